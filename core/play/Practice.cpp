#include "core/play/Practice.h"

#include "core/profile/Campaign.h"
#include "core/sim/Bosses.h"
#include "core/sim/Steering.h"

namespace graze {
namespace {

/// It fires, and slides along the line on which it started to get in front of each kind of enemy in turn.
Keys huntingKeys(const World& world)
{
    constexpr double secondsForEach = 3;
    std::vector<Vec2> enemies;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        if (const Group& group = world.groups[kind]; group.size() > 0 && world.setup->bodies[kind].role.isTarget)
            enemies.push_back(group.position(group.oldest()));
    }
    const Vec2 home = playerStart(world.profile());
    const Vec2 aside = home - world.profile().canvas.bounds().centre();
    const Vec2 enemy =
        enemies.empty() ? home : enemies[static_cast<std::size_t>(world.seconds() / secondsForEach) % enemies.size()];
    const Keys move =
        keysToward(world, std::abs(aside.x) > std::abs(aside.y) ? Vec2{home.x, enemy.y} : Vec2{enemy.x, home.y});
    // Only a new press skips a line of dialogue.
    return world.speeches.empty() || !world.keys.has(Key::Fire) ? move | Keys{Key::Fire} : move;
}

} // namespace

Checkpoint checkpointOf(const World& world)
{
    Checkpoint checkpoint{world.setup->options.stage};
    if (const std::optional<RunningPhase> boss = oldestPhase(world))
        checkpoint.phase = {boss->kind, boss->memory->phase};
    return checkpoint;
}

bool exists(const Profile& game, const Checkpoint& checkpoint)
{
    if (checkpoint.stage >= stageCountOf(game))
        return false;
    const std::vector<Body>& bodies = stageAt(game, checkpoint.stage).bodies;
    const std::optional<Checkpoint::BossPhase>& phase = checkpoint.phase;
    return !phase || (phase->kind < bodies.size() && phase->index < bodies[phase->kind].phases.size());
}

Recording Practice::start(const std::shared_ptr<const Profile>& game, RunOptions options,
                          const std::function<bool()>& isSuperseded) const
{
    constexpr double longestSearch = 900;
    options.stage = checkpoint.stage;
    const World usual(game, options);
    options.carried = {.bombs = usual.bombs, .power = std::max(power, usual.power)};
    std::vector<Keys> inputs;
    if (checkpoint.phase) {
        options.invincibleUntil = never;
        World world(game, options);
        while (world.isRunning() && checkpointOf(world) != checkpoint && world.seconds() < longestSearch &&
               !isSuperseded())
            step(world, inputs.emplace_back(huntingKeys(world)));
        const bool isThere = world.isRunning() && checkpointOf(world) == checkpoint;
        options.invincibleUntil = isThere ? world.step + world.setup->steps(1) : 0;
        inputs.resize(isThere ? inputs.size() : 0);
    }
    Recording run(World(game, options));
    for (auto keys = inputs.begin(); keys != inputs.end() && !isSuperseded(); ++keys)
        run.step(*keys);
    return run;
}

bool Practice::isDoneIn(const Recording& run) const
{
    const World& world = run.world();
    if (world.setup->options.stage != checkpoint.stage)
        return true;
    // A practice that had to begin with the stage has no shield, and runs to the stage's end.
    return checkpoint.phase && run.options().invincibleUntil > 0 && checkpointOf(world) != checkpoint;
}

} // namespace graze
