#include "core/analysis/LeadIn.h"

#include "core/analysis/ModelledPlayer.h"

namespace graze {
namespace {

struct Arrival {
    std::vector<Keys> keys; ///< Up to the phase's start.
    Step last = 0;          ///< Of the phase, if nobody fires in it.
};

enum class Escort { Nobody, Model };

std::optional<Arrival> arrivalAt(Place phase, World world, Escort escort, const Progress& progress)
{
    const RunSetup& setup = *world.setup;
    const Step limit = setup.steps(setup.profile.rules.survive.value_or(Question::secondsToClear));
    ModelledPlayer player(world, skills.back(), 1);
    Schedule schedule(world);
    Arrival arrival;
    for (const Schedule::Span* span = nullptr; world.isRunning(); span = spanOf(schedule, phase)) {
        if (!progress(0) || (!span && world.step >= limit))
            return std::nullopt;
        if (span &&
            (span->end != Schedule::Span::End::Open ||
             world.step >= span->first - 1 +
                               setup.steps(span->timeout == never ? Question::usualSeconds : Question::secondsToClear)))
            break;
        step(world, span ? Keys{} : arrival.keys.emplace_back(escort == Escort::Model ? player.play(world) : Keys{}));
        schedule.note(world);
    }
    arrival.last = world.step;
    return arrival.last > std::ssize(arrival.keys) ? std::optional(arrival) : std::nullopt;
}

/// Enough for the player to get to any place.
Step stepsToCross(const RunSetup& setup)
{
    return setup.steps(
        std::min(10.0, length(setup.playerRange.size()) * 1.1 / std::max(1.0, setup.profile.player.speed)));
}

} // namespace

std::optional<Question> questionAbout(const Profile& profile, RunOptions options, const Stretch& stretch,
                                      const Progress& progress)
{
    if (!stretch.phase && stretch.from == 0)
        return Question(profile, options, stretch.to);
    const int stepRate = profile.rules.stepRate;
    Step after = stepsIn(stretch.from, stepRate);
    std::optional<double> end = stretch.to;
    Arrival arrival;
    if (stretch.phase) {
        options.invincibleUntil = never;
        const World start(profile, options);
        std::optional<Arrival> found = arrivalAt(*stretch.phase, start, Escort::Nobody, progress);
        if (!found && profile.player.weapon)
            found = arrivalAt(*stretch.phase, start, Escort::Model, progress);
        if (!found)
            return std::nullopt;
        arrival = std::move(*found);
        const Step before = std::ssize(arrival.keys);
        after += before;
        end =
            start.setup->seconds(std::min(arrival.last, stretch.to ? before + stepsIn(*stretch.to, stepRate) : never));
    } else if (!end && !profile.rules.survive && !profile.rules.clear) {
        end = stretch.from + Question::usualSeconds;
    }
    options.invincibleUntil = after;
    Question question(profile, options, end);
    question.leadIn = std::move(arrival.keys);
    if (after >= question.goal)
        return std::nullopt;
    if (!question.leadInFires() && !question.fires)
        question.leadIn.resize(std::max<Step>(0, after - stepsToCross(*question.start.setup)));
    return question;
}

} // namespace graze
