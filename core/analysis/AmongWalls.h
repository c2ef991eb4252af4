// What the analysis asks about a profile's walls.
#pragma once

#include "core/sim/RunSetup.h"

namespace graze {

/// Whether a player with its centre there would overlap a wall.
bool isInAWall(const RunSetup& setup, Vec2 player);

/// The first wall that shapes around a centre meet if that goes by `move` from `start`.
std::optional<Walls::Meeting> firstWallOnTheWay(const Walls& walls, std::span<const Shape> shapes, Vec2 start,
                                                Vec2 move);

} // namespace graze
