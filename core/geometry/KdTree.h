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
    /// Of the range of points that one point is the middle of.
    struct Node {
        Bounds bounds;
        std::uint64_t lowestId = 0;
    };
    struct Search;

    /// The middle point splits the range along the longer side of the cell that it lies in.
    Node arrange(std::size_t first, std::size_t end, const Bounds& cell);
    Node nodeOf(std::size_t first, std::size_t end) const;
    void search(std::size_t first, std::size_t end, Search& found) const;

    std::vector<Point> m_points;
    std::vector<Node> m_nodes;
};

} // namespace graze
