// For the engine alone: what a body's actions do before each of its moves.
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
    enum class Type { Emit, Vanish, Detach, Become, TooFast };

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
    double halfTurnTolerance = 0;
    const Enemies* enemies = nullptr; ///< Null if the body's target is the player.
};

/// What a body keeps for one of its actions. Lengths are in pixels and times in steps.
struct Sampled {
    double amount = 0;
    double second = 0;
};

/// What turns a profile's numbers into a body's.
struct Setting {
    double stepRate = 0;
    double side = 1;         ///< -1 in a mirror: it multiplies whatever has a left and a right.
    double mirrorsWidth = 0; ///< A place at x is at this less x in the mirror.
};

Sampled sampleEffect(const Action& action, const Sampler& sampler, Setting setting);
/// What a `follow` goes along. The path of a clip takes the place of its own for the bodies that the clip fires.
const Curve* pathOf(const RunSetup& setup, const RunSetup::ActionPlan& planned, const Tag& tag);
/// Runs the actions that are due. One body's events come in the order of its actions.
void runActions(const Stretch& stretch, const RunSetup& setup, std::size_t kind, const Situation& situation,
                std::vector<ActionEvent>& events);

} // namespace graze::engine
