// `step`: the five parts in order, with the two short ones (the player's move and the goals).
#include "core/sim/Engine.h"

#include "core/machine/Machine.h"

#include <numbers>
#include <utility>

namespace graze {
namespace {

void steerPlayer(World& world, Keys keys)
{
    const Vec2 before = world.player;
    world.playerFlight = playerFlightFrom(*world.setup, before, strideOf(*world.setup, keys));
    world.player = world.playerFlight.end();
    world.playerMove = world.player - before;
}

/// It follows the player's move sideways, and takes a moment over that.
void lean(World& world)
{
    constexpr double secondsToLean = 0.12;
    const double stride = world.profile().player.speed / world.setup->stepRate;
    const double wanted = stride > 0 ? std::clamp(std::numbers::sqrt2 * world.playerMove.x / stride, -1.0, 1.0) : 0;
    const double most = 1 / (secondsToLean * world.setup->stepRate);
    world.bank += std::clamp(wanted - world.bank, -most, most);
}

void forgetOldEvents(World& world)
{
    constexpr std::ptrdiff_t mostKept = 96;
    std::vector<Event>& events = world.events;
    const auto kept =
        std::find_if(events.end() - std::min(mostKept, std::ssize(events)), events.end(),
                     [&](const Event& e) { return world.step - e.step <= world.profile().rules.stepRate; });
    events.erase(events.begin(), kept);
    if (!world.cancellations.empty() &&
        world.step - world.cancellations.back().step > world.profile().rules.stepRate / 2)
        world.cancellations = {};
}

Outcome outcomeOf(const World& world)
{
    const Rules& rules = world.profile().rules;
    if (rules.lives > 0 && world.lives == 0)
        return Outcome::Lost;
    const bool survived = rules.survive && world.step >= world.setup->steps(*rules.survive);
    const bool scored = rules.targetScore && reaches(world.score, *rules.targetScore);
    const bool cleared = world.setup->clipToClear && world.clips[*world.setup->clipToClear].isCleared;
    return survived || scored || cleared ? Outcome::Won : Outcome::Playing;
}

} // namespace

Vec2 strideOf(const RunSetup& setup, Keys keys)
{
    const Player& player = setup.profile.player;
    const auto axis = [&](Key back, Key forward) {
        return (keys.has(forward) ? 1.0 : 0.0) - (keys.has(back) ? 1.0 : 0.0);
    };
    const Vec2 wish{axis(Key::Left, Key::Right), player.moves == Player::Moves::Both ? axis(Key::Up, Key::Down) : 0};
    double stride = (keys.has(Key::Focus) ? focusSpeedOf(player) : player.speed) / setup.stepRate;
    if (wish.x != 0 && wish.y != 0 && player.diagonal == Player::Diagonal::Normalized)
        stride /= std::numbers::sqrt2;
    return wish * stride;
}

Problem outOfMemory()
{
    return {{translate("Run", "there is not enough memory to go on")}};
}

void step(World& world, Keys keys, const HitObserver& onHits)
{
    engine::runStep(
        world, [&] { steerPlayer(world, keys); }, keys, onHits);
}

void engine::runStep(World& world, const std::function<void()>& movePlayer, Keys keys, const HitObserver& onHits)
{
    if (!world.isRunning())
        return;
    if (world.step == world.setup->options.takeOver)
        world.recoversUntil = std::max(world.recoversUntil, world.step + world.setup->steps(1));
    ++world.step;
    world.commands = 0;
    world.sweepPieces = 0;
    world.tally = {};
    world.cues.clear();
    const std::size_t firstEvent = world.events.size();
    const Keys held = std::exchange(world.keys, keys);
    const bool fitted = fitsInMemory([&] {
        movePlayer();
        lean(world);
        moveBodies(world);
        if (!world.stopped)
            fireEmitters(world);
        if (!world.stopped && keys.has(Key::Bomb) && !held.has(Key::Bomb))
            useBomb(world);
        if (!world.stopped)
            resolveHits(world, onHits);
        if (world.stopped)
            return;
        const std::vector<Escape> escapes = noteEscapes(world);
        if (!world.setup->triggers.empty())
            runTriggers(world, firstEvent, escapes, true);
        if (world.stopped)
            return;
        removeBodies(world);
        world.score -= world.profile().rules.escapePenalty * static_cast<double>(escapes.size());
        speak(world, keys.has(Key::Fire) && !held.has(Key::Fire));
        clearClips(world);
        world.outcome = outcomeOf(world);
    });
    if (!fitted)
        world.stopped = outOfMemory();
    forgetOldEvents(world);
}

} // namespace graze
