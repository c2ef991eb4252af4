#include "core/analysis/Question.h"

#include "core/analysis/Timeout.h"
#include "core/profile/Stage.h"

#include <chrono>
#include <ctime>

namespace graze {
namespace {

double secondsOn(Clock clock)
{
#ifdef CLOCK_THREAD_CPUTIME_ID // Or what other threads do meanwhile, such as rating, would count too.
    if (timespec spent{}; clock == Clock::Processor && clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent) == 0)
        return static_cast<double>(spent.tv_sec) + static_cast<double>(spent.tv_nsec) / 1e9;
#endif
    return clock == Clock::Wall
               ? std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count()
               : static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

Profile withGoal(Profile profile, std::optional<double> seconds)
{
    profile.rules.survive = seconds.value_or(profile.rules.survive.value_or(Question::usualSeconds));
    return profile;
}

RunOptions untouchable(RunOptions options)
{
    options.invincibleUntil = never;
    return options;
}

/// How long a route may take to clear the stage. It follows from a run in which nothing touches the player, who stays
/// under the enemies and `fires`.
double secondsToClear(const World& start, bool fires, const Progress& progress)
{
    constexpr Step slowerForDodging = 3;
    World world(start.setup->sharedProfile, untouchable(start.setup->options));
    const RunSetup& setup = *world.setup;
    Schedule schedule(world);
    for (Step timeout = 0; world.isRunning() && (!progress || progress(0));) {
        if (world.step >= timeout)
            timeout = timeoutAfter(setup, lastScheduledStep(setup, schedule));
        if (world.step >= timeout)
            break;
        Keys keys;
        if (fires) {
            keys = keysToward(world, {quarryOf(world).value_or(world.player.x), world.player.y});
            keys.add(Key::Fire);
        }
        step(world, keys);
        schedule.note(world);
    }
    const Step last =
        std::max(lastScheduledStep(setup, schedule) * (fires ? slowerForDodging : 1),
                 std::max(start.setup->options.invincibleUntil, setup.steps(plannedSeconds(setup.profile))));
    return setup.seconds(timeoutAfter(setup, last));
}

} // namespace

Question::Question(Profile profile, const RunOptions& options, std::optional<double> seconds, const Progress& progress)
    : mustClear(!seconds && !profile.rules.survive && profile.rules.clear),
      start(mustClear ? std::move(profile) : withGoal(std::move(profile), seconds), options),
      fires(mustClear && canShoot(*start.setup) && isPacedByKills(start.profile())),
      scout(withGoal(start.profile(), mustClear ? std::optional(secondsToClear(start, fires, progress)) : std::nullopt),
            untouchable(options)),
      goal(std::max<Step>(1, start.setup->steps(*scout.profile().rules.survive)))
{
}

Question Question::about(const Profile& profile, std::optional<double> seconds)
{
    return {profile, {.seed = profile.seed.value_or(1)}, seconds};
}

double plannedSeconds(const Profile& profile)
{
    double end = Question::usualSeconds;
    const std::vector<double> starts = earliestStarts(profile);
    for (std::size_t clip = 0; clip < starts.size(); ++clip)
        end = std::max(end, std::ceil((starts[clip] + profile.timeline[clip].duration.value_or(5)) / 5) * 5);
    return profile.rules.survive.value_or(end);
}

std::optional<double> secondsBeyondTheUsual(const Profile& profile)
{
    const double planned = plannedSeconds(profile);
    return !profile.rules.survive && !profile.rules.clear && planned > Question::usualSeconds ? std::optional(planned)
                                                                                              : std::nullopt;
}

Progress within(double seconds, Progress progress, Clock clock)
{
    return
        [=, progress = std::move(progress), start = secondsOn(clock), calls = 0U, spent = 0.0](double share) mutable {
            if (clock == Clock::Wall || calls++ % 16 == 0) // Reading the processor's costs more than a small step.
                spent = secondsOn(clock) - start;
            return spent < seconds && (!progress || progress(std::max(share, spent / seconds)));
        };
}

bool canShoot(const RunSetup& setup)
{
    const auto strikes = [](const RunSetup::BodyPlan& plan) { return plan.role.strikes; };
    return setup.weapon ||
           (setup.playersOptions && setup.kindsLeadingTo(strikes)[setup.emitters[*setup.playersOptions].body]);
}

std::optional<double> quarryOf(const World& world)
{
    const Bounds canvas = world.profile().canvas.bounds();
    std::optional<std::pair<std::uint64_t, double>> oldest;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        for (const std::uint32_t i : group.living(world.setup->bodies[kind].role.isTarget ? 0 : group.slotCount())) {
            if (group.extras[i].hp == infinity || !canvas.contains(group.position(i)))
                continue;
            const std::pair own(group.tags[i].serial, group.position(i).x);
            oldest = std::min(own, oldest.value_or(own));
            break;
        }
    }
    return oldest ? std::optional(oldest->second) : std::nullopt;
}

} // namespace graze
