// Where a run's music has come to. `currentMusic` says which sound it is.
#pragma once

#include "core/sim/World.h"

namespace graze {

/// For how long the current music had played when the last step began. A clip that names the music that is already
/// playing does not start it again.
inline double musicSeconds(const World& world)
{
    const SoundPlan& plan = world.setup->sounds;
    const SoundPlan::Index current = currentMusic(world);
    const Step now = std::max<Step>(world.step, 1);
    Step lastOther = plan.music == current ? 0 : 1;
    for (const auto& [clip, sound] : plan.musicChanges) {
        if (sound != current && world.clips[clip].first <= now)
            lastOther = std::max(lastOther, world.clips[clip].first);
    }
    Step began = lastOther == 0 ? 1 : now;
    for (const auto& [clip, sound] : plan.musicChanges) {
        if (sound == current && world.clips[clip].first >= lastOther)
            began = std::min(began, world.clips[clip].first);
    }
    return world.setup->seconds(now - began);
}

/// The music of the clip that is likely to change it next.
inline SoundPlan::Index nextMusic(const World& world)
{
    SoundPlan::Index next;
    Step soonest = never;
    for (const auto& [clip, sound] : world.setup->sounds.musicChanges) {
        if (const Step first = world.clips[clip].first; first > world.step && (!next || first < soonest)) {
            soonest = first;
            next = sound;
        }
    }
    return next;
}

} // namespace graze
