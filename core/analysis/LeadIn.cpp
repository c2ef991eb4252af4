#include "core/analysis/LeadIn.h"

#include "core/analysis/ModelledPlayer.h"
#include "core/analysis/Timeout.h"
#include "core/base/Limits.h"

namespace graze {
namespace {

struct Arrival {
    std::vector<Keys> keys; ///< Up to the phase's start.
    Step last = 0;          ///< Of the phase, if nobody fires in it.
};

enum class Escort { Nobody, Model };

tl::expected<Arrival, Problem> arrivalAt(Place phase, World world, Escort escort, const Progress& progress)
{
    const RunSetup& setup = *world.setup;
    ModelledPlayer player(world, skills.back(), 1);
    Schedule schedule(world);
    Arrival arrival;
    const Schedule::Span* span = nullptr;
    for (Step timeout = setup.profile.rules.survive ? never : 0; !span; span = spanOf(schedule, phase)) {
        if (!world.isRunning() || !progress(0))
            return tl::unexpected(world.stopped.value_or(neverReached()));
        if (world.step >= timeout)
            timeout = timeoutAfter(setup, lastScheduledStep(setup, schedule));
        if (world.step >= timeout)
            return tl::unexpected(notReachedBy(world.seconds()));
        step(world, arrival.keys.emplace_back(escort == Escort::Model ? player.play(world) : Keys{}));
        schedule.note(world);
    }
    const Step last =
        std::min(span->timeout == never ? world.step + setup.steps(Question::usualSeconds) : span->timeout,
                 Step{limits::replaySteps});
    while (world.isRunning() && world.step < last && spanOf(schedule, phase)->end == Schedule::Span::End::Open &&
           progress(0)) {
        step(world, {});
        schedule.note(world);
    }
    arrival.last = world.step;
    if (arrival.last == std::ssize(arrival.keys))
        return tl::unexpected(world.stopped.value_or(neverReached()));
    return arrival;
}

/// Enough for the player to get to any place.
Step stepsToCross(const RunSetup& setup)
{
    return setup.steps(
        std::min(10.0, length(setup.playerRange.size()) * 1.1 / std::max(1.0, setup.profile.player.speed)));
}

} // namespace

tl::expected<Question, Problem> questionAbout(const Profile& profile, RunOptions options, const Stretch& stretch,
                                              const Progress& progress)
{
    if (!stretch.phase && stretch.from == 0)
        return Question(profile, options, stretch.to, progress);
    const int stepRate = profile.rules.stepRate;
    Step after = stepsIn(stretch.from, stepRate);
    std::optional<double> end = stretch.to;
    Arrival arrival;
    if (stretch.phase) {
        options.invincibleUntil = never;
        const World start(profile, options);
        tl::expected<Arrival, Problem> found = arrivalAt(*stretch.phase, start, Escort::Nobody, progress);
        if (!found && canShoot(*start.setup))
            found = arrivalAt(*stretch.phase, start, Escort::Model, progress);
        if (!found)
            return tl::unexpected(found.error());
        arrival = std::move(*found);
        const Step before = std::ssize(arrival.keys);
        after += before;
        end =
            start.setup->seconds(std::min(arrival.last, stretch.to ? before + stepsIn(*stretch.to, stepRate) : never));
    } else if (!end && !profile.rules.survive && !profile.rules.clear) {
        end = stretch.from + Question::usualSeconds;
    }
    options.invincibleUntil = after;
    Question question(profile, options, end, progress);
    question.leadIn = std::move(arrival.keys);
    if (after >= question.goal)
        return tl::unexpected(neverReached());
    if (!question.leadInFires() && !question.fires)
        question.leadIn.resize(std::max<Step>(0, after - stepsToCross(*question.start.setup)));
    return question;
}

} // namespace graze
