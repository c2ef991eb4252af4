// For the engine alone: when a body's actions are sampled, start, repeat and end.
#pragma once

#include "core/sim/Engine.h"

namespace graze::engine {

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

/// The same action in the plans of two kinds.
struct Handover {
    std::size_t from = 0;
    std::size_t to = 0;
};

/// The actions that go on moving a body when it becomes one of that kind. They do if that kind has no motion of its
/// own, or if they are that kind's own and have not ended.
std::vector<Handover> motionHandedOver(World& world, BodyRef body, std::size_t successor);
/// Lets the action go on from where it is.
void handOver(World& world, BodyRef from, BodyRef to, Handover action);

} // namespace graze::engine
