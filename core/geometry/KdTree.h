// Finds the nearest of many points.
#pragma once

#include "core/geometry/Vec2.h"

#include <cstdint>
#include <span>
#include <vector>

namespace graze {

class KdTree {
public:
    struct Point {
        Vec2 at;
        std::uint64_t id = 0;
    };

    explicit KdTree(std::vector<Point> points);

    /// Of those equally near, the one with the lowest id. Null if there is none but `except`.
    const Point* nearest(Vec2 to, std::uint64_t except) const;

private:
    /// The middle point of each range splits it along the axis on which the range is longer.
    void arrange(std::size_t first, std::size_t end);
    struct Search;
    void search(std::size_t first, std::size_t end, Search& found) const;

    std::vector<Point> m_points;
    std::vector<Bounds> m_bounds; ///< Of the range that each point is the middle of.
};

} // namespace graze
