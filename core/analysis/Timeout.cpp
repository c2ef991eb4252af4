#include "core/analysis/Timeout.h"

#include "core/base/Limits.h"

namespace graze {
namespace {

constexpr Step longestRun = limits::replaySteps;

/// The longest that a body waits before it brings enemies, such as a gate before its boss.
Step longestWaitForEnemies(const RunSetup& setup)
{
    Step longest = 0;
    for (const RunSetup::BodyPlan& body : setup.bodies) {
        for (const RunSetup::ActionPlan& action : body.actions) {
            if (!(action.emitter && setup.emitters[*action.emitter].bringsEnemies) &&
                !(action.becomes && setup.bodies[*action.becomes].leadsToEnemies))
                continue;
            const double wait = typical(action.action->at, {.rank = setup.rank});
            if (wait < setup.seconds(longestRun))
                longest = std::max(longest, setup.steps(wait));
        }
    }
    return longest;
}

/// Roughly how long a clip fires.
Step firingStepsOf(const RunSetup& setup, const RunSetup::ClipPlan& clip)
{
    const Emitter* emitter = clip.emitter ? &setup.profile.emitters[*clip.emitter] : nullptr;
    if (!emitter || !emitter->volleys)
        return clip.duration;
    const Variables variables{.rank = setup.rank};
    const double seconds = typical(*emitter->volleys, variables) * typical(emitter->interval, variables);
    return std::min(clip.duration, setup.steps(std::min(seconds, limits::magnitude)));
}

Step speakingStepsOf(const RunSetup& setup, std::size_t clip)
{
    Step steps = 0;
    for (const DialogueLine& line : setup.profile.timeline[clip].say)
        steps += setup.steps(line.seconds);
    return steps;
}

} // namespace

Step lastScheduledStep(const RunSetup& setup, const Schedule& run)
{
    Step last = 0;
    const auto note = [&](Step step) { last = step < longestRun ? std::max(last, step) : last; };
    for (std::size_t clip = 0; clip < run.clips.size(); ++clip) {
        const Schedule::ClipTimes& times = run.clips[clip];
        if (!times.first)
            continue;
        note(*times.first - 1);
        note(*times.first - 1 + speakingStepsOf(setup, clip));
        if (setup.clips[clip].duration != never)
            note(*times.first - 1 + setup.clips[clip].duration);
        if (setup.clips[clip].isAwaited)
            note(times.cleared.value_or(*times.first - 1 + firingStepsOf(setup, setup.clips[clip])));
    }
    for (const Schedule::Span& span : run.spans) {
        note(span.first - 1);
        note(span.end == Schedule::Span::End::Open ? span.timeout : span.last);
    }
    return last;
}

Step timeoutAfter(const RunSetup& setup, Step lastScheduled)
{
    return std::min(longestRun, lastScheduled + longestWaitForEnemies(setup) + setup.steps(timeoutSeconds));
}

Problem leftOutAfter(double seconds)
{
    return {
        .message = {translate(
                        "Run",
                        "the game had not ended after %1 s, where the analysis gave up, so the rest of it is left out"),
                    {numberText(std::floor(seconds))}},
        .severity = Problem::Severity::Warning};
}

Problem notReachedBy(double seconds)
{
    return {{translate("Run", "the part that is asked about had not come after %1 s, where the analysis gave up"),
             {numberText(std::floor(seconds))}}};
}

} // namespace graze
