#include "core/geometry/Working.h"

#include "core/geometry/SeparatingAxes.h"

#include <limits>

namespace graze {
namespace {

constexpr double parallel = 1e-12;

AxisWorking::Shadow shadowOf(std::span<const Vec2> points, Vec2 axis, double radius)
{
    AxisWorking::Shadow shadow{infinity, -infinity};
    for (const Vec2 point : points)
        shadow = {std::min(shadow.low, dot(point, axis) - radius), std::max(shadow.high, dot(point, axis) + radius)};
    return shadow;
}

/// The corner or the edge of a core that lies farthest along `way`.
std::vector<Vec2> frontOf(const Shape& shape, Vec2 way)
{
    const double farthest = shadowOf(shape.core(), way, 0).high;
    std::vector<Vec2> front;
    std::ranges::copy_if(shape.core(), std::back_inserter(front),
                         [&](Vec2 point) { return dot(point, way) >= farthest - 1e-9; });
    return front;
}

std::size_t edgesOf(const Shape& shape)
{
    return shape.core().size() > 2 ? shape.core().size() : shape.core().size() - 1;
}

} // namespace

Working workingOf(const Shape& a, const Shape& b)
{
    Working working;
    working.separation = separation(a, b);
    std::size_t offered = 0;
    CorePair<Vec2>{a.core(), b.core(), {}, {}}.forEachAxis([&](Vec2 axis) {
        using enum AxisWorking::Source;
        const AxisWorking::Source source = offered < edgesOf(a)                ? EdgeOfA
                                           : offered < edgesOf(a) + edgesOf(b) ? EdgeOfB
                                                                               : NearestCorners;
        ++offered;
        const auto along = [&](Vec2 normal) {
            return AxisWorking{source, normal, shadowOf(a.core(), normal, a.radius()),
                               shadowOf(b.core(), normal, b.radius())};
        };
        const Vec2 normal = normalized(axis);
        if (std::ranges::none_of(
                working.axes, [&](const AxisWorking& seen) { return std::abs(cross(seen.normal, normal)) < parallel; }))
            working.axes.push_back(std::ranges::max({along(normal), along(Vec2{} - normal)}, {}, &AxisWorking::gap));
    });

    // The two fronts face each other across the normal; the nearest points are in the middle of what they share.
    const Vec2 normal = working.separation.normal;
    const Vec2 sideways{-normal.y, normal.x};
    const AxisWorking::Shadow frontA = shadowOf(frontOf(a, normal), sideways, 0);
    const AxisWorking::Shadow frontB = shadowOf(frontOf(b, -normal), sideways, 0);
    const double middle = (std::max(frontA.low, frontB.low) + std::min(frontA.high, frontB.high)) / 2;
    working.coreDistance = working.separation.distance + a.radius() + b.radius();
    working.coreA = normal * shadowOf(a.core(), normal, 0).high + sideways * middle;
    working.coreB = working.coreA + normal * working.coreDistance;
    working.nearestA = working.coreA + normal * a.radius();
    working.nearestB = working.coreB - normal * b.radius();
    return working;
}

std::vector<Vec2> minkowskiDifference(const Shape& a, const Shape& b)
{
    std::vector<Vec2> differences;
    for (const Vec2 first : a.core()) {
        for (const Vec2 second : b.core())
            differences.push_back(first - second);
    }
    return convexHull(differences);
}

std::vector<double> edgeSides(const Shape& polygon, Vec2 point)
{
    const std::span<const Vec2> core = polygon.core();
    std::vector<double> sides(core.size());
    for (std::size_t i = 0; i < core.size(); ++i)
        sides[i] = cross(core[(i + 1) % core.size()] - core[i], point - core[i]);
    return sides;
}

} // namespace graze
