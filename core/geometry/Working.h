// The steps behind a verdict, as data for a lesson to draw. They come from the same axes as the verdict itself.
#pragma once

#include "core/geometry/Collision.h"

namespace graze {

struct AxisWorking {
    enum class Source { EdgeOfA, EdgeOfB, NearestCorners };
    struct Shadow {
        double low = 0;
        double high = 0;
    };

    Source source = Source::EdgeOfA;
    Vec2 normal; ///< A unit vector, turned so that the second shape lies ahead.
    Shadow a;    ///< Radii included.
    Shadow b;

    double gap() const { return b.low - a.high; }
};

struct Working {
    Separation separation;
    std::vector<AxisWorking> axes; ///< No two parallel; the first shape's edges, the second's, then the corner axis.
    double coreDistance = 0;       ///< Between the cores; minus their depth if they overlap.
    Vec2 coreA;                    ///< The points of the cores that are that far apart.
    Vec2 coreB;
    Vec2 nearestA; ///< The same on the shapes' outlines.
    Vec2 nearestB;
};

Working workingOf(const Shape& a, const Shape& b);

/// The core of the set of all differences `a - b`; its radius is the sum of theirs. The shapes share a point exactly
/// when that set holds the origin.
std::vector<Vec2> minkowskiDifference(const Shape& a, const Shape& b);

/// For each edge of a core, the cross product of the edge with the way from its start to `point`: positive inside.
std::vector<double> edgeSides(const Shape& polygon, Vec2 point);

} // namespace graze
