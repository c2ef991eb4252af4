// For the engine alone: a body's actions have their values sampled at its birth, and run before each of its moves.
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

/// What sets the samples of an action in a phase, or in a later round, apart from those at its body's birth.
inline std::uint64_t keyOfRound(std::uint64_t bodysKey, const Place& action, double round)
{
    const std::uint64_t key = action.phase ? mix(bodysKey, *action.phase) : bodysKey;
    return round > 0 ? mix(mix(key, FieldKey("every").key), static_cast<std::uint64_t>(round)) : key;
}

/// Samples the actions from `first` up to `end` of the body's plan, which count from the next step.
/// The sampler must be the body's own.
void sampleActions(const Sampler& sampler, BodyRef body, std::size_t first, std::size_t end);
/// Those of a body that remembers, for what begins after that step: as at its birth, but with the time gone on.
Sampler laterSampler(World& world, BodyRef body, Step after);
/// Those actions do not run again, and a body that one of them has on its way stops.
void endActions(World& world, BodyRef body, std::size_t first, std::size_t end);
/// Samples anew the actions of a kind whose `every` has come round, and starts those that waited if their `when` holds.
void repeatActions(World& world, std::size_t kind);
/// Runs the actions that are due. One body's events come in the order of its actions.
void runActions(const Stretch& stretch, const RunSetup& setup, std::size_t kind, const Situation& situation,
                std::vector<ActionEvent>& events);

} // namespace graze::engine
