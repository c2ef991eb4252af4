// The bodies that are in one of their phases, for whatever shows them.
#pragma once

#include "core/sim/World.h"

namespace graze {

struct RunningPhase {
    std::size_t kind = 0;
    std::size_t slot = 0;
    const Phase* phase = nullptr;
    const Memory* memory = nullptr;
};

/// That of the oldest body that has phases.
inline std::optional<RunningPhase> oldestPhase(const World& world)
{
    std::optional<RunningPhase> oldest;
    for (const std::uint32_t kind : world.setup->phasedKinds) {
        const Group& group = world.groups[kind];
        const std::size_t i = group.oldest();
        if (group.size() > 0 &&
            (!oldest || group.tags[i].serial < world.groups[oldest->kind].tags[oldest->slot].serial))
            oldest = {kind, i, &world.profile().bodies[kind].phases[group.memories[i].phase], &group.memories[i]};
    }
    return oldest;
}

} // namespace graze
