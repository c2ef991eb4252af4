// For the engine alone: a body's actions have their values drawn at its birth, and run before each of its moves.
#pragma once

#include "core/sim/Engine.h"

namespace graze::engine {

/// Slots from `first`, a multiple of `Columns::padding`, up to `end`. Different stretches may be worked on at once.
struct Stretch {
    Group& group;
    std::size_t first = 0;
    std::size_t end = 0;
};

/// What an action asks of the world. Actions may run on any core, so it is done once they all have.
struct ActionEvent {
    enum class Type { Emit, Vanish, TooFast };

    Type type = Type::Emit;
    std::uint32_t slot = 0;
    std::size_t action = 0;
};

/// All that an action knows beyond its own body.
struct Situation {
    Step step = 0;
    Vec2 player;
    double topSpeed = 0;     ///< In pixels per step.
    bool showsTurns = false; ///< Only a body that faces its heading needs `Quantity::Turn`.
};

/// `draws` are the body's own.
void drawActions(const Draws& draws, std::size_t kind, Group& group, std::size_t i);

/// Runs the actions that are due. One body's events come in the order of its actions.
void runActions(const Stretch& stretch, std::span<const Action> actions, const Situation& situation,
                std::vector<ActionEvent>& events);

} // namespace graze::engine
