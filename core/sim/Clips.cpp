// When clips begin, and when they are cleared.
#include "core/sim/Engine.h"

#include <algorithm>

namespace graze::engine {

void scheduleClip(World& world, std::uint32_t clip)
{
    const RunSetup::ClipPlan& plan = world.setup->clips[clip];
    Firing& firing = world.clips[clip];
    firing.first = world.step + plan.delay + 1;
    firing.end = std::min(never, firing.first + plan.duration);
    firing.next = plan.emitter && !world.profile().timeline[clip].muted ? firing.first : never;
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
    for (const std::uint32_t clip : world.unclearedClips) {
        Firing& firing = world.clips[clip];
        firing.isCleared =
            firing.enemies == 0 && std::max(firing.next, world.step + 1) >= firing.end &&
            std::ranges::none_of(world.lingering, [&](const Lingering& each) {
                return each.firing.clip == clip &&
                       world.setup->bodies[world.setup->emitters[each.firing.emitter].body].role.isTarget;
            });
        if (!firing.isCleared)
            continue;
        for (const std::uint32_t follower : world.setup->clips[clip].followers) {
            scheduleClip(world, follower);
            coming.push_back(follower);
        }
    }
    std::erase_if(world.unclearedClips, [&](std::uint32_t clip) { return world.clips[clip].isCleared; });
    if (coming.size() != before)
        std::ranges::sort(coming, std::greater(), [&](std::uint32_t clip) { return world.clips[clip].first; });
}

} // namespace graze::engine
