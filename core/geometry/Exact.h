// Decisions in rational arithmetic, for the few cases that floating point cannot call.
#pragma once

#include "core/geometry/Collision.h"

namespace graze {

/// 1 when a, b, c turn clockwise on the screen, -1 when anticlockwise, 0 when they are on one line.
int orientation(Vec2 a, Vec2 b, Vec2 c);

/// The relation of `a` to the region that `b` sweeps, with no rounding at all.
Relation exactRelation(const Shape& a, const Shape& b, const LinearMotion& motion, double margin);

} // namespace graze
