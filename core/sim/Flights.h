// What the step tests for hits: which bodies, and along which paths. The analysis asks the same functions.
// They hold from the bodies' move until their removal, as in the `onHits` of `step`.
#pragma once

#include "core/sim/World.h"

namespace graze {

inline bool canBeHit(const World& world)
{
    return world.step > std::max(world.stage->options.invincibleUntil, world.recoversUntil);
}

/// A body that is not is tested only where it stands.
inline bool isSwept(const World& world, std::size_t kind, std::size_t i)
{
    return world.profile().rules.swept && i < world.groups[kind].notes.moved;
}

/// Null unless the body bounced or wrapped in this step. `findings` must be those that its move went into.
const Group::Detour* detourOf(const Group::Findings& findings, std::size_t i);

/// Of a swept body's hitbox.
Flight flightOf(const World& world, std::size_t kind, std::size_t i, const Group::Detour* detour);

inline Flight flightOf(const World& world, std::size_t kind, std::size_t i)
{
    return flightOf(world, kind, i, detourOf(world.groups[kind].notes.findings, i));
}

/// Whether a swept body made one straight move, with no turn that changes its hitbox.
bool fliesPlainly(const World& world, std::size_t kind, std::size_t i, const Group::Detour* detour);

inline bool fliesPlainly(const World& world, std::size_t kind, std::size_t i)
{
    return !world.stage->bodies[kind].winds ||
           fliesPlainly(world, kind, i, detourOf(world.groups[kind].notes.findings, i));
}

} // namespace graze
