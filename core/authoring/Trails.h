// Where an emitter's bodies will go, found by running a copy of the world ahead.
#pragma once

#include "core/authoring/Track.h"

namespace graze {

using Trail = std::vector<Vec2>;

/// The next `seconds` of the youngest live bodies of the emitter and of those that it is about to fire, a few hundred
/// at most. A wrap starts a new trail.
std::vector<Trail> trailsOf(World world, const KeyPlan& keys, std::size_t emitter, double seconds,
                            const Track::KeepGoing& keepGoing = {});

} // namespace graze
