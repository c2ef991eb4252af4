// Where the player's centre is sure to be hit by one body: the body's shape grown by the player's, turned about.
#pragma once

#include "core/geometry/Shape.h"

#include <optional>

namespace graze {

class Obstacle {
public:
    struct Span {
        double low = 0;
        double high = 0;
    };

    /// Relative to the body's centre. `margin` is added to its reach and may be negative.
    Obstacle(const Shape& body, const Shape& player, double margin);

    /// What it covers of one level line; `low` is above `high` where that is nothing.
    Span spanAt(double y) const;

    /// At least all of it.
    const Bounds& bounds() const { return m_bounds; }

private:
    Span grownSpanAt(double y) const;
    Span shrunkSpanAt(double y) const;

    std::vector<Vec2> m_corners;
    std::vector<Vec2> m_normals; ///< Of the side from each corner to the next, outward.
    double m_radius;
    Bounds m_bounds;
};

} // namespace graze
