// Outlines of straight lines and cubic Bézier curves, which every painter can draw as they are.
#pragma once

#include "core/geometry/Shape.h"

#include <cstdint>

namespace graze::render {

/// A scale about the origin, and then a shift.
struct Placement {
    Vec2 shift{};
    double scale = 1;

    Vec2 operator()(Vec2 point) const { return point * scale + shift; }
    Bounds operator()(const Bounds& box) const { return {(*this)(box.min), (*this)(box.max)}; }
    Vec2 inverse(Vec2 point) const { return (point - shift) / scale; }
};

struct Contour {
    /// A move and a line take one point, a curve three, and a close none.
    enum class Verb : std::uint8_t { Move, Line, Curve, Close };

    std::vector<Verb> verbs;
    std::vector<Vec2> points;

    Contour& moveTo(Vec2 to) { return add(Verb::Move, {to}); }
    Contour& lineTo(Vec2 to) { return add(Verb::Line, {to}); }
    Contour& curveTo(Vec2 first, Vec2 second, Vec2 to) { return add(Verb::Curve, {first, second, to}); }
    Contour& close() { return add(Verb::Close, {}); }
    Contour& add(Verb verb, std::initializer_list<Vec2> its);
    Contour& add(const Contour& other);
    void reserve(std::size_t verbCount, std::size_t pointCount)
    {
        verbs.reserve(verbCount);
        points.reserve(pointCount);
    }
    Contour placed(const Placement& placement) const;
};

/// The exact outline of a core grown by a radius. A shape of no size gives a speck, so that it can be seen.
Contour contourOf(std::span<const Vec2> core, double radius);

inline Contour contourOf(const Shape& shape)
{
    return contourOf(shape.core(), shape.radius());
}

/// All of them, each placed so. Filled, it is their union.
Contour contourOf(std::span<const Shape> shapes, Vec2 position = {});
Contour circle(Vec2 centre, double radius);
Contour roundedBox(const Bounds& box, double radius = 0);
Contour segment(Vec2 from, Vec2 to);
Contour polygon(std::span<const Vec2> corners);
/// Clockwise between two headings, as short straight lines.
Contour arc(Vec2 centre, double radius, double from, double to);
/// A line with an open head of that length.
Contour arrow(Vec2 from, Vec2 to, double head);

inline Bounds boxAt(Vec2 corner, Vec2 size)
{
    return {corner, corner + size};
}

} // namespace graze::render
