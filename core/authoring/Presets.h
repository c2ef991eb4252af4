// Ready-made settings for an emitter: starting points that stay fully editable.
#pragma once

#include "core/profile/Place.h"
#include "core/profile/Wording.h"

namespace graze {

enum class Pattern { Ring, Fan, Spiral, AimedStream, Rain, AllEdges };

/// Sets the emitter's shape and rhythm and keeps its body and speed. One that follows the rank still does. Clips of it
/// that sit off the canvas move onto it if the pattern needs that.
void applyPattern(Profile& profile, std::size_t emitter, Pattern pattern);

/// The pattern that the emitter's settings amount to, if any.
std::optional<Pattern> patternOf(const Emitter& emitter);

/// Follows a change of the canvas's size from `before`: the player, clips, origin lines and the places that bodies
/// move to keep their distance from the nearest edge, or from the middle.
void followCanvas(Profile& profile, const Canvas& before);

/// Moves copies of clips off their originals, all by the same amount, so that both can be seen: after the originals if
/// those all have an end, and otherwise aside.
void setApart(Profile& profile, const std::vector<Place>& copies);

/// Each body of a volley gets its own colour of the rainbow.
void makeRainbow(Profile& profile, std::size_t emitter);
/// Each is fired several times, ever faster.
void makeStacked(Profile& profile, std::size_t emitter);
/// Its body gets a tail, and bends as it flies.
void makeCurvedLaser(Profile& profile, std::size_t emitter);

/// Adds an emitter that fires a ring of the body `body`, and a clip that runs it.
Place addRunningEmitter(Profile& profile, std::string_view name, std::string body, double start);

} // namespace graze
