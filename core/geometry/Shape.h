// Every shape is a convex outline (its core) grown by a radius: a circle's core is one point, a capsule's two.
#pragma once

#include "core/geometry/PortableMath.h"

#include <array>
#include <span>
#include <vector>

namespace graze {

/// Room for points that is not cleared first: most shapes use little of it, and the engine makes thousands in a step.
template <std::size_t Count>
union Corners {
    Corners() {} // NOLINT(modernize-use-equals-default): that would clear them.
    Vec2& operator[](std::size_t i) { return points[i]; }
    const Vec2& operator[](std::size_t i) const { return points[i]; }

    std::array<Vec2, Count> points;
};

class Shape {
public:
    static constexpr std::size_t maxPoints = 32;

    /// A point at the origin.
    Shape() { m_points[0] = {}; }

    /// The convex hull of 1 to `maxPoints` points in any order, grown by `radius`.
    explicit Shape(std::span<const Vec2> points, double radius = 0);

    static Shape box(const Bounds& bounds);
    static Shape circle(Vec2 centre, double radius);
    static Shape capsule(Vec2 from, Vec2 to, double radius);

    /// The core's corners, clockwise on the screen.
    std::span<const Vec2> core() const { return {&m_points[0], m_count}; }
    double radius() const { return m_radius; }
    Bounds bounds() const;

    /// The distance from the origin to the shape's farthest point.
    double reach() const;

    /// The shape turned about the origin and then moved.
    Shape placed(Vec2 position, SinCos turn = {}) const;

private:
    Corners<maxPoints> m_points;
    std::size_t m_count = 1;
    double m_radius = 0;
};

/// The corners of the convex hull, clockwise on the screen, with no repeated or collinear point. Exact.
std::vector<Vec2> convexHull(std::span<const Vec2> points);

/// Whether the points, in this order, trace a convex outline. Either winding, repeats and collinear points pass,
/// and so does a dent as small as the rounding of typed decimals.
bool isConvexOutline(std::span<const Vec2> points);

/// The bounding box of at least one point.
Bounds boundsOf(std::span<const Vec2> points);

} // namespace graze
