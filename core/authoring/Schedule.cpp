#include "core/authoring/Schedule.h"

#include <algorithm>
#include <utility>

namespace graze {
namespace {

constexpr std::size_t mostVolleys = 20'000;
constexpr std::size_t mostSpans = 256;

} // namespace

Schedule::Schedule(const World& start)
    : clips(start.clips.size()), births(start.groups.size()), m_volleys(start.clips.size())
{
    for (const Firing& firing : start.clips) {
        if (firing.first == never)
            continue;
        clips[firing.clip].first = firing.first;
        if (start.setup->clips[firing.clip].isAwaited)
            m_uncleared.push_back(firing.clip);
    }
}

void Schedule::note(const World& world)
{
    known = world.step;
    hasEnded = !world.isRunning();
    noteClips(world);
    noteBirths(world);
    if (!world.stopped)
        notePhases(world);
}

void Schedule::noteClips(const World& world)
{
    for (const std::uint32_t clip : world.runningClips) {
        const Firing& firing = world.clips[clip];
        const bool hasFired = std::exchange(m_volleys[clip], firing.volley) != firing.volley;
        if (hasFired && !world.profile().emitters[firing.emitter].bulletml && m_volleysKept++ < mostVolleys)
            clips[clip].volleys.push_back(world.step);
        if (firing.next == never)
            clips[clip].last = world.step;
    }

    for (std::size_t k = 0; k < m_uncleared.size();) {
        const std::uint32_t clip = m_uncleared[k];
        if (!world.clips[clip].isCleared) {
            ++k;
            continue;
        }
        clips[clip].cleared = world.step;
        m_uncleared[k] = m_uncleared.back();
        m_uncleared.pop_back();
        for (const std::uint32_t follower : world.setup->clips[clip].followers) {
            clips[follower].first = world.clips[follower].first;
            if (world.setup->clips[follower].isAwaited)
                m_uncleared.push_back(follower);
        }
    }
}

void Schedule::noteBirths(const World& world)
{
    for (std::size_t kind = 0; kind < births.size(); ++kind) {
        if (!births[kind] && world.groups[kind].size() > 0)
            births[kind] = world.step;
    }
}

void Schedule::notePhases(const World& world)
{
    for (Span& span : spans) {
        if (span.end != Span::End::Open)
            continue;
        span.last = world.step;
        const Group& group = world.groups[span.phase.index];
        const std::optional<std::size_t> i = group.find(span.serial);
        if (i && group.memories[*i].phase == span.phase.phase)
            continue;
        const bool hasEndedItself =
            i || std::ranges::any_of(world.events, [&](const Event& event) {
                return event.type == Event::Type::PhaseEnded && event.step == world.step && event.serial == span.serial;
            });
        span.end = world.step >= span.timeout ? Span::End::Timeout
                   : hasEndedItself           ? Span::End::Damage
                                              : Span::End::Other;
    }
    for (const std::uint32_t kind : world.setup->phasedKinds) {
        const Group& group = world.groups[kind];
        for (const std::uint32_t i : group.living()) {
            const Memory& memory = group.memories[i];
            const Place phase = phasePlace(kind, memory.phase);
            if (memory.phaseFirst == world.step + 1 &&
                (spans.size() < mostSpans || std::ranges::find(spans, phase, &Span::phase) == spans.end()))
                spans.push_back({group.tags[i].serial, phase, group.tags[i].clip, memory.phaseFirst, memory.phaseFirst,
                                 memory.phaseLast});
        }
    }
}

Step Schedule::horizon(const RunSetup& setup) const
{
    const Step aWhile = setup.steps(5);
    const Step patience = setup.steps(30);
    Step last = 0;
    for (std::size_t clip = 0; clip < clips.size(); ++clip) {
        const RunSetup::ClipPlan& plan = setup.clips[clip];
        if (clips[clip].first && (plan.waits || plan.isAwaited))
            last =
                std::max(last, clips[clip].cleared ? *clips[clip].cleared + aWhile
                                                   : *clips[clip].first + (plan.duration == never ? 0 : plan.duration) +
                                                         (plan.isAwaited ? patience : aWhile));
    }
    for (const Span& span : spans)
        last = std::max(last, span.end != Span::End::Open ? span.last + aWhile
                              : span.timeout == never     ? span.first + patience
                                                          : span.timeout + aWhile);
    return hasEnded ? std::min(last, known + setup.steps(1)) : last;
}

} // namespace graze
