// For the engine alone: what has become of the enemies that each running emitter has fired.
#pragma once

#include "core/sim/Engine.h"

namespace graze::engine {

/// Null if the body belongs to none, or if the profile never asks.
Wave* waveOf(World& world, BodyRef body);

/// Counts a new body of an emitter that fires waves. One that is attached to another body is a part of that, and of no
/// wave.
void joinWave(World& world, BodyRef body, const Parent& parent);

/// Whether that was the last of its wave: all the others have been shot down too, and no more will come.
bool endsWave(World& world, BodyRef body, const Event& kill);

/// Drops the waves that have no enemy left, and none to come.
void forgetWaves(World& world);

} // namespace graze::engine
