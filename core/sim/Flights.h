// What the step tests for hits: which bodies, and along which paths. The analysis asks the same functions.
// They hold from the bodies' move until their removal, as in the `onHits` of `step`.
#pragma once

#include "core/sim/World.h"

namespace graze {

inline bool canBeHit(const World& world)
{
    return world.step > std::max(world.setup->options.invincibleUntil, world.recoversUntil);
}

/// An item is collected whether the player is shielded or not.
inline bool canCollect(const World& world)
{
    return world.step > world.setup->options.invincibleUntil && !world.isPlayerAway;
}

/// Whether bodies of that kind are tested against the player at some age.
inline bool canHurtPlayer(const RunSetup::BodyPlan& plan)
{
    return plan.role.hurtsPlayer && plan.warmup <= plan.life;
}

/// Whether that body of such a kind is tested now.
inline bool isArmed(const World& world, std::size_t kind, std::size_t i)
{
    return !world.groups[kind].tags[i].spent && !isWarmingUp(world, kind, i);
}

/// How near two centres come before anything can be a hit: the player's reach, the body's, and the margin.
inline double hitReachOf(const RunSetup& setup, std::size_t kind)
{
    return setup.playerHull.reach() + setup.bodies[kind].reach + std::max(0.0, setup.hitRule.margin);
}

/// A body that is not is tested only where it stands.
inline bool isSwept(const World& world, std::size_t kind, std::size_t i)
{
    return world.profile().rules.swept && i < world.groups[kind].notes.moved;
}

/// Null unless the body bounced or wrapped in this step. `findings` must be those that its move went into.
const Group::Detour* detourOf(const Group::Findings& findings, std::size_t i);

/// Of a piece of a swept body.
Flight flightOf(const World& world, std::size_t kind, std::size_t i, const Piece& piece, const Group::Detour* detour);
inline Flight flightOf(const World& world, std::size_t kind, std::size_t i, const Piece& piece)
{
    return flightOf(world, kind, i, piece, detourOf(world.groups[kind].notes.findings, i));
}

/// Whether a swept body made one straight move, with no turn that changes its hitbox.
bool fliesPlainly(const World& world, std::size_t kind, std::size_t i, const Group::Detour* detour);

inline bool fliesPlainly(const World& world, std::size_t kind, std::size_t i)
{
    return !world.setup->bodies[kind].winds ||
           fliesPlainly(world, kind, i, detourOf(world.groups[kind].notes.findings, i));
}

} // namespace graze
