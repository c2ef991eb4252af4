// For the engine alone: what the two kinds of hit share.
#pragma once

#include "core/geometry/Sweep.h"
#include "core/sim/Engine.h"
#include "core/sim/Flights.h"

namespace graze::engine {

/// Added to every quick rejection, so that rounding can never hide a pair from the exact test.
constexpr double slack = 1e-3;

/// Times of contact are first found to this many bits, which is much quicker; only ties need the rest.
constexpr int roughBits = 16;

struct Contact {
    double time = 0;
    BodyRef body;
    BodyRef target{}; ///< The enemy, where `body` is a shot; else `body` again.
};

inline Tag& tagOf(World& world, BodyRef body)
{
    return world.groups[body.kind].tags[body.i];
}

inline Vec2 positionOf(const World& world, BodyRef body)
{
    return world.groups[body.kind].position(body.i);
}

/// None for a body that is not swept.
inline std::optional<Vec2> sweptMove(const World& world, BodyRef body)
{
    return isSwept(world, body.kind, body.i) ? std::optional(world.groups[body.kind].move(body.i)) : std::nullopt;
}

/// These two are for those that are all of one piece.
inline Mover moverOf(const World& world, BodyRef body)
{
    const Piece& piece = world.setup->bodies[body.kind].pieces.front();
    return {piece.shape, flightOf(world, body.kind, body.i, piece)};
}

inline Mover playersMover(const World& world)
{
    return {world.setup->playerShapes.front(), world.playerFlight};
}

/// For pairs that do not both fly plainly. Its work counts against the step's limit, on any core.
std::optional<double> windingContact(const World& world, const Mover& a, const Mover& b, HitRule rule, int bits);

/// Stops the run, in the name of that kind of body, if the limit has been passed.
void checkSweeps(World& world, std::size_t kind);

/// A body's path as seen from something else that moved. It ends at t = 0, where both now stand.
inline LinearMotion motionBetween(std::optional<Vec2> move, std::optional<Vec2> otherMove)
{
    return move && otherMove ? LinearMotion{*move - *otherMove, -1, 0} : LinearMotion{{}, 0, 0};
}

/// Puts contacts whose times are rough in the order of their exact times, then of the ages of body and target.
void sortContacts(World& world, std::vector<Contact>& contacts, const std::function<double(const Contact&)>& exactTime);

/// Takes the body out of further hits, and out of the world at the end of the step.
void spendBody(World& world, BodyRef body);

void noteEvent(World& world, Event::Type type, Vec2 where, BodyRef body);
void noteCancellation(World& world, BodyRef body);

} // namespace graze::engine
