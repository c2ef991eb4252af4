#include "core/geometry/Shape.h"

#include "core/geometry/Exact.h"

#include <cassert>
#include <tuple>

namespace graze {

Shape::Shape(std::span<const Vec2> points, double radius) : m_radius(radius)
{
    assert(!points.empty() && points.size() <= maxPoints);
    const std::vector<Vec2> hull = convexHull(points);
    m_count = hull.size();
    std::ranges::copy(hull, &m_points[0]);
}

Shape Shape::box(const Bounds& bounds)
{
    return Shape(
        std::array{bounds.min, Vec2{bounds.max.x, bounds.min.y}, bounds.max, Vec2{bounds.min.x, bounds.max.y}});
}

Shape Shape::circle(Vec2 centre, double radius)
{
    return Shape(std::array{centre}, radius);
}

Shape Shape::capsule(Vec2 from, Vec2 to, double radius)
{
    return Shape(std::array{from, to}, radius);
}

Bounds Shape::bounds() const
{
    return boundsOf(core()).grown(m_radius);
}

double Shape::reach() const
{
    double farthest = 0;
    for (const Vec2 point : core())
        farthest = std::max(farthest, length(point));
    return farthest + m_radius;
}

Shape Shape::placed(Vec2 position, SinCos turn) const
{
    Shape result;
    result.m_count = m_count;
    result.m_radius = m_radius;
    for (std::size_t i = 0; i < m_count; ++i)
        result.m_points[i] = rotated(m_points[i], turn) + position;
    return result;
}

// Andrew's monotone chain.
std::vector<Vec2> convexHull(std::span<const Vec2> points)
{
    std::vector<Vec2> sorted(points.begin(), points.end());
    std::ranges::sort(sorted, [](Vec2 a, Vec2 b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    if (sorted.size() < 3)
        return sorted;

    std::vector<Vec2> hull;
    for (int side = 0; side < 2; ++side) {
        const std::size_t settled = hull.size();
        for (const Vec2 point : sorted) {
            while (hull.size() >= settled + 2 && orientation(hull[hull.size() - 2], hull.back(), point) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back(); // The other side starts with it.
        std::ranges::reverse(sorted);
    }
    return hull;
}

bool isConvexOutline(std::span<const Vec2> points)
{
    if (points.empty())
        return false;
    const Bounds bounds = boundsOf(points);
    const double magnitude = std::max(largestComponent(bounds.min), largestComponent(bounds.max));
    const double roundingDent = 1e-14 * magnitude * largestComponent(bounds.size());

    // An outline is convex when every edge has all points on the same side.
    bool left = false;
    bool right = false;
    Vec2 from = points.back();
    for (const Vec2 to : points) {
        for (const Vec2 point : points) {
            const double side = cross(to - from, point - from);
            left = left || side < -roundingDent;
            right = right || side > roundingDent;
        }
        if (left && right)
            return false;
        from = to;
    }
    return true;
}

Bounds boundsOf(std::span<const Vec2> points)
{
    Bounds bounds{points.front(), points.front()};
    for (const Vec2 point : points)
        bounds = bounds.united({point, point});
    return bounds;
}

} // namespace graze
