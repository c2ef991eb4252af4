#include "core/picture/RunState.h"

#include "core/sim/World.h"

namespace graze {

RunOptions freshOptions(const Profile& profile, double chance)
{
    return {.seed = profile.seed.value_or(1 + static_cast<std::uint64_t>(chance * 999'999'999))};
}

RunOptions whileWaiting(RunOptions options)
{
    options.invincibleUntil = never;
    return options;
}

RunOptions afterWaiting(const Profile& profile, const World& waiting)
{
    return {.seed = profile.seed.value_or(waiting.setup->options.seed)};
}

Sequel sequelOf(RunState state, const World& world)
{
    constexpr double waitingSeconds = 30; // So that an edit never has much to catch up on.
    if (state != RunState::Ready)
        return world.isRunning() ? Sequel::GoesOn : Sequel::Ends;
    if (world.stopped)
        return Sequel::Ends;
    return !world.isRunning() || world.seconds() >= waitingSeconds ? Sequel::WaitsAnew : Sequel::GoesOn;
}

bool hasRun(RunState state, const World& world)
{
    return state != RunState::Ready && !world.stopped;
}

Records recordsAfter(const World& run, std::optional<Records> before)
{
    const Records reached{run.seconds(), run.score};
    return {std::max(before.value_or(reached).seconds, reached.seconds),
            std::max(before.value_or(reached).score, reached.score)};
}

} // namespace graze
