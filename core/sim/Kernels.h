// For the engine alone: SIMD forms of the loops that touch every body in every step. They use the best
// instructions that the processor has, and the tests hold them to the bits of the scalar forms.
#pragma once

#include "core/sim/Actions.h"

namespace graze::engine {

/// The quick test that picks the few bodies which need a close look after their move.
struct BroadPhase {
    Bounds inside;
    Vec2 player;
    double reach = 0; ///< A body is near the player within this and its own move, along each axis.
};

/// As `runActions`. False, with nothing done, if one of the actions has no SIMD form.
bool runActionsInLanes(const Stretch& stretch, std::span<const Action> actions, const Situation& situation,
                       std::vector<ActionEvent>& events);

/// As `direction` for each of `count` headings. The arrays must have room up to a multiple of `Columns::padding`.
void directionsInLanes(const double* headings, std::size_t count, double* x, double* y);

/// Adds each velocity to its position, and lists the bodies that end near the player or not inside.
void moveInLanes(const Stretch& stretch, const BroadPhase& broadPhase, Group::Slots& seen);

} // namespace graze::engine
