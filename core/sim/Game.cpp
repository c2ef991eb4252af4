#include "core/sim/Game.h"

#include "core/profile/Campaign.h"

#include <utility>

namespace graze {
namespace {

/// The formula by which a trigger with no event is known again in the next stage.
std::optional<std::string> conditionOf(const Trigger& trigger)
{
    const Formula* formula = trigger.when && !trigger.on ? std::get_if<Formula>(&*trigger.when) : nullptr;
    return formula ? std::optional(formula->text()) : std::nullopt;
}

World nextStageAfter(const World& world)
{
    RunOptions options = optionsOf(world);
    ++options.stage;
    options.carried = carryOverOf(world);
    options.playerStart.reset();
    options.takeOver.reset();
    if (options.invincibleUntil != never)
        options.invincibleUntil = std::max<Step>(0, options.invincibleUntil - world.step);
    World next(world.setup->game, options);
    next.keys = world.keys; // A key that is still held neither bombs nor skips a line.
    return next;
}

} // namespace

void useContinue(World& world)
{
    constexpr double secondsShielded = 2;
    const Profile& profile = world.profile();
    ++world.continuesUsed;
    world.outcome = Outcome::Playing;
    world.score = 0;
    world.lives = profile.rules.lives;
    world.bombs = std::max(world.bombs, profile.player.bombs);
    world.recoversUntil = std::max(world.recoversUntil, world.step + world.setup->steps(secondsShielded));
}

RunOptions optionsOf(const World& world)
{
    RunOptions options = world.setup->options;
    options.seed = world.setup->gameSeed;
    return options;
}

CarryOver carryOverOf(const World& world)
{
    const Profile& profile = world.profile();
    const CarryOver earlier = world.setup->options.carried.value_or(CarryOver());
    CarryOver carried{.score = world.score,
                      .lives = profile.rules.lives > 0 ? world.lives : earlier.lives,
                      .bombs = world.bombs,
                      .power = world.power,
                      .grazes = world.grazes,
                      .variables = earlier.variables,
                      .continuesUsed = world.continuesUsed,
                      .steps = stepsOfGame(world)};
    for (std::size_t index = 0; index < world.variables.size(); ++index)
        carried.variables[lowerCase(profile.variables[index].name)] = world.variables[index];
    for (std::size_t index = 0; index < world.conditions.size(); ++index) {
        if (std::optional<std::string> condition = conditionOf(profile.triggers[index]);
            condition && world.conditions[index])
            carried.conditions.push_back(std::move(*condition));
    }
    return carried;
}

void carryInto(World& world, const CarryOver& carried)
{
    const Profile& profile = world.profile();
    world.score = carried.score;
    if (profile.rules.lives > 0 && carried.lives > 0)
        world.lives = carried.lives;
    world.bombs = carried.bombs;
    world.power = std::min(carried.power, profile.player.maxPower.value_or(infinity));
    world.grazes = carried.grazes;
    world.continuesUsed = carried.continuesUsed;
    for (std::size_t index = 0; index < world.variables.size(); ++index) {
        if (const auto found = carried.variables.find(lowerCase(profile.variables[index].name));
            found != carried.variables.end())
            world.variables[index] = found->second;
    }
    for (std::size_t index = 0; index < world.conditions.size(); ++index)
        world.conditions[index] = std::ranges::count(carried.conditions, conditionOf(profile.triggers[index])) > 0;
}

std::optional<World> stepGame(World& world, Keys keys, const HitObserver& onHits)
{
    if (canContinue(world))
        useContinue(world);
    step(world, keys, onHits);
    if (world.outcome != Outcome::Won || world.setup->options.stage + 1 >= stageCountOf(*world.setup->game))
        return std::nullopt;
    return std::exchange(world, nextStageAfter(world));
}

} // namespace graze
