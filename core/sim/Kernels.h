// For the engine alone: the loops that touch every body in every step. They use the best vector instructions that the
// processor has, and give the same bits with any.
#pragma once

#include "core/sim/Group.h"

namespace graze::phases {

/// Slots from `first`, a multiple of `Columns::padding`, up to `end`. Different stretches may be worked on at once.
struct Stretch {
    Group& group;
    std::size_t first = 0;
    std::size_t end = 0;
};

/// An action of a body that needs more than arithmetic.
struct Cue {
    enum class Type { Emit, Vanish, TooFast };

    Type type = Type::Emit;
    std::uint32_t slot = 0;
    std::size_t action = 0;
};

struct Situation {
    Step step = 0;
    Vec2 player;
    double topSpeed = 0;     ///< In pixels per step.
    bool showsTurns = false; ///< Only a body that faces its heading needs `Quantity::Turn`.
};

/// Runs the actions that are due. One body's cues come in the order of its actions.
void runActions(const Stretch& stretch, std::span<const Action> actions, const Situation& situation,
                std::vector<Cue>& cues);

/// What a move looks out for.
struct Watch {
    Bounds inside;
    Vec2 player;
    double reach = 0; ///< A body is near the player within this and its own move, along each axis.
};

/// Adds each velocity to its position, and lists the bodies that end near the player or not inside.
void moveAndLook(const Stretch& stretch, const Watch& watch, Group::Slots& seen);

} // namespace graze::phases
