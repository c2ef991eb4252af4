// Points, vectors and bounding boxes, in pixels with y down.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace graze {

constexpr double infinity = std::numeric_limits<double>::infinity();

struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.y * k}; }
    friend constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
};

constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}
inline double length(Vec2 v)
{
    return std::sqrt(dot(v, v));
}
inline double largestComponent(Vec2 v)
{
    return std::max(std::abs(v.x), std::abs(v.y));
}

/// The unit vector along `v`, which must not be zero. Scaling first keeps tiny vectors from underflowing.
inline Vec2 normalized(Vec2 v)
{
    const Vec2 scaled = v / largestComponent(v);
    return scaled / length(scaled);
}

struct Bounds {
    Vec2 min;
    Vec2 max;

    friend constexpr bool operator==(const Bounds&, const Bounds&) = default;
    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) / 2; }
    constexpr Bounds grown(double by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
    constexpr Bounds moved(Vec2 by) const { return {min + by, max + by}; }
    constexpr bool contains(Vec2 p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
    constexpr Vec2 nearest(Vec2 p) const { return {std::clamp(p.x, min.x, max.x), std::clamp(p.y, min.y, max.y)}; }

    /// True when the two share a point, if only on the border.
    constexpr bool meets(const Bounds& o) const
    {
        return min.x <= o.max.x && o.min.x <= max.x && min.y <= o.max.y && o.min.y <= max.y;
    }

    constexpr Bounds united(const Bounds& o) const
    {
        return {{std::min(min.x, o.min.x), std::min(min.y, o.min.y)},
                {std::max(max.x, o.max.x), std::max(max.y, o.max.y)}};
    }
};

} // namespace graze
