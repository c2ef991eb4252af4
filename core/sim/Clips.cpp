// When clips begin, and when they are cleared.
#include "core/sim/Engine.h"

#include "core/base/Sorting.h"

#include <algorithm>

namespace graze::engine {
namespace {

bool willBringEnemies(const World& world, const Firing& firing)
{
    return world.setup->emitters[firing.emitter].bringsEnemies && firesAgain(world, firing);
}

/// Whether a body has yet to start an emitter that brings enemies, by an action or in a phase.
bool willStartEnemies(World& world, std::size_t kind, std::size_t i)
{
    const RunSetup::BodyPlan& plan = world.setup->bodies[kind];
    Group& group = world.groups[kind];
    const auto brings = [&](std::optional<std::size_t> emitter) {
        return emitter && world.setup->emitters[*emitter].bringsEnemies;
    };
    const auto isAhead = [&](double step) {
        return step > static_cast<double>(world.step) && step < static_cast<double>(never);
    };
    const std::span phasesLeft = std::span(plan.phases).subspan(plan.phases.empty() ? 0 : group.memories[i].phase);
    for (std::size_t index = 0; index < plan.actions.size(); ++index) {
        const bool isInLaterPhase = !phasesLeft.empty() && index >= phasesLeft.front().endAction;
        const std::optional<std::size_t> becomes = plan.actions[index].becomes;
        if ((brings(plan.actions[index].emitter) || (becomes && world.setup->bodies[*becomes].leadsToEnemies)) &&
            (isInLaterPhase || isAhead(group.column(index, ActionQuantity::Start)[i]) ||
             (plan.repeats && group.column(index, RepeatQuantity::Again)[i] < static_cast<double>(never))))
            return true;
    }
    return std::ranges::any_of(phasesLeft, brings, &RunSetup::PhasePlan::onEnd);
}

/// The clips from which more enemies can come without the clip's own emitter or one of its enemies, in rising order.
std::vector<std::uint32_t> clipsWithEnemiesToCome(World& world)
{
    std::vector<std::uint32_t> clips;
    for (const Lingering& each : world.lingering) {
        if (willBringEnemies(world, each.firing))
            clips.push_back(each.firing.clip);
    }
    for (const Carried& each : world.carried) {
        if (willBringEnemies(world, each.firing) && world.groups[each.kind].find(each.carrier))
            clips.push_back(each.firing.clip);
    }
    for (const std::uint32_t kind : world.setup->spawnerKinds) {
        const Group& group = world.groups[kind];
        for (const std::uint32_t i : group.living()) {
            if (willStartEnemies(world, kind, i))
                clips.push_back(group.tags[i].clip);
        }
        for (const BulletScript& script : group.scripts) { // BulletML fires more bodies of the same kind.
            if (!script.thread.isDone() && !group.isGap(script.slot))
                clips.push_back(group.tags[script.slot].clip);
        }
    }
    std::ranges::sort(clips);
    return clips;
}

} // namespace

void scheduleClip(World& world, std::uint32_t clip)
{
    const RunSetup::ClipPlan& plan = world.setup->clips[clip];
    Firing& firing = world.clips[clip];
    firing.first = world.step + plan.delay + 1;
    firing.end = std::min(never, firing.first + plan.duration);
    firing.next = plan.emitter && !world.profile().timeline[clip].muted ? firing.first : never;
}

void scroll(World& world)
{
    ScrollChange& change = world.scrollChange;
    for (const std::uint32_t clip : world.setup->scrollingClips) {
        if (const Step duration = world.setup->clips[clip].duration; world.clips[clip].first == world.step)
            change = {world.scrollSpeed, *world.profile().timeline[clip].scroll / world.setup->stepRate, world.step,
                      duration == never ? 1 : std::max<Step>(1, duration)};
    }
    const Step done = world.step - change.first + 1;
    world.scrollSpeed = done >= change.length
                            ? change.to
                            : change.from + (change.to - change.from) *
                                                (static_cast<double>(done) / static_cast<double>(change.length));
    world.scrolled += world.scrollSpeed;
}

void speak(World& world, bool skips)
{
    for (const std::uint32_t clip : world.setup->speakingClips) {
        if (world.clips[clip].first == world.step)
            world.speeches.push_back({clip, 0, world.step});
    }
    const auto linesOf = [&](const Speech& speech) { return std::span(world.profile().timeline[speech.clip].say); };
    for (Speech& speech : world.speeches) {
        if (skips || world.step + 1 - speech.first >= world.setup->steps(linesOf(speech)[speech.line].seconds))
            speech = {speech.clip, speech.line + 1, world.step + 1};
    }
    std::erase_if(world.speeches, [&](const Speech& speech) { return speech.line == linesOf(speech).size(); });
}

void updateRunningClips(World& world)
{
    const RunSetup& setup = *world.setup;
    std::vector<std::uint32_t>& running = world.runningClips;
    const std::size_t before = running.size();
    const auto begins = [&](std::uint32_t clip) {
        if (world.clips[clip].first > world.step)
            return false;
        running.push_back(clip);
        if (setup.clips[clip].isAwaited)
            world.unclearedClips.push_back(clip);
        return true;
    };
    while (world.clipsBegun < setup.clipsByStart.size() && begins(setup.clipsByStart[world.clipsBegun]))
        ++world.clipsBegun;
    while (!world.comingClips.empty() && begins(world.comingClips.back()))
        world.comingClips.pop_back();
    if (running.size() != before)
        std::ranges::sort(running);
    std::erase_if(running, [&](std::uint32_t clip) {
        return world.clips[clip].next == never || world.step >= world.clips[clip].end;
    });
}

void clearClips(World& world)
{
    std::vector<std::uint32_t>& coming = world.comingClips;
    const std::size_t before = coming.size();
    std::optional<std::vector<std::uint32_t>> withEnemiesToCome;
    for (const std::uint32_t clip : world.unclearedClips) {
        Firing& firing = world.clips[clip];
        const bool isScrolling =
            world.profile().timeline[clip].scroll && firing.end < never && world.step + 1 < firing.end;
        if (firing.enemies > 0 || firesAgain(world, firing) || isScrolling ||
            std::ranges::count(world.speeches, clip, &Speech::clip) > 0)
            continue;
        if (!withEnemiesToCome)
            withEnemiesToCome = clipsWithEnemiesToCome(world);
        if (std::ranges::binary_search(*withEnemiesToCome, clip))
            continue;
        firing.isCleared = true;
        for (const std::uint32_t follower : world.setup->clips[clip].followers) {
            scheduleClip(world, follower);
            coming.push_back(follower);
        }
    }
    std::erase_if(world.unclearedClips, [&](std::uint32_t clip) { return world.clips[clip].isCleared; });
    if (coming.size() != before)
        sortBy(coming, [&](std::uint32_t clip) { return -world.clips[clip].first; });
}

} // namespace graze::engine
