// The frames and tags of a packed sheet, as a profile keeps them.
#pragma once

#include "core/format/Node.h"

namespace graze {

constexpr Interval atlasPlaces{0, limits::pictureSide};
constexpr Interval atlasLengths{1, limits::pictureSide};
constexpr Interval atlasSeconds{0.001, limits::magnitude};
constexpr Interval atlasFrames{0, limits::sheetFrames - 1};

Atlas readAtlas(const Node& node);
Json atlasJson(const Atlas& atlas);

} // namespace graze
