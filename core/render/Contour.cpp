#include "core/render/Contour.h"

namespace graze::render {
namespace {

/// Clockwise from the heading `from`, where the contour already is, in curves of at most a quarter turn.
void addArc(Contour& contour, Vec2 centre, double radius, double from, double turn)
{
    const int pieces = static_cast<int>(std::ceil(turn / 90 - 1e-9));
    if (pieces < 1)
        return;
    const SinCos quarter = sinCos(turn / pieces / 4);
    const double handle = 4.0 / 3 * quarter.sin / quarter.cos;
    const auto across = [](Vec2 ray) { return Vec2{-ray.y, ray.x}; };
    Vec2 start = direction(from) * radius;
    for (int piece = 1; piece <= pieces; ++piece) {
        const Vec2 end = direction(from + turn * piece / pieces) * radius;
        contour.curveTo(centre + start + across(start) * handle, centre + end - across(end) * handle, centre + end);
        start = end;
    }
}

} // namespace

Contour& Contour::add(Verb verb, std::initializer_list<Vec2> its)
{
    verbs.push_back(verb);
    for (const Vec2 point : its)
        points.push_back(point);
    return *this;
}

Contour& Contour::add(const Contour& other)
{
    verbs.insert(verbs.end(), other.verbs.begin(), other.verbs.end());
    points.insert(points.end(), other.points.begin(), other.points.end());
    return *this;
}

Contour Contour::placed(const Placement& placement) const
{
    Contour moved = *this;
    for (Vec2& point : moved.points)
        point = placement(point);
    return moved;
}

Contour contourOf(std::span<const Vec2> core, double radius)
{
    radius = core.size() < 3 && radius == 0 ? 0.5 : radius;
    if (core.size() == 1)
        return circle(core[0], radius);
    const auto outward = [&](std::size_t edge) { return headingOf(core[(edge + 1) % core.size()] - core[edge]) - 90; };
    Contour contour;
    for (std::size_t i = 0; i < core.size(); ++i) {
        const double arriving = outward((i + core.size() - 1) % core.size());
        contour.add(i == 0 ? Contour::Verb::Move : Contour::Verb::Line, {core[i] + direction(arriving) * radius});
        if (radius > 0)
            addArc(contour, core[i], radius, arriving, std::abs(shortestTurn(arriving, outward(i))));
    }
    return contour.close();
}

Contour circle(Vec2 centre, double radius)
{
    Contour contour;
    contour.reserve(6, 13);
    addArc(contour.moveTo(centre + Vec2{radius, 0}), centre, radius, 90, 360);
    return contour.close();
}

Contour roundedBox(const Bounds& box, double radius)
{
    const Bounds core = box.grown(-std::min({radius, box.size().x * 0.499, box.size().y * 0.499}));
    return contourOf(std::array{core.min, Vec2{core.max.x, core.min.y}, core.max, Vec2{core.min.x, core.max.y}},
                     core.min.x - box.min.x);
}

Contour polygon(std::span<const Vec2> corners)
{
    Contour contour;
    for (const Vec2 corner : corners)
        contour.add(contour.verbs.empty() ? Contour::Verb::Move : Contour::Verb::Line, {corner});
    return contour.close();
}

Contour arc(Vec2 centre, double radius, double from, double to)
{
    const int lines = std::max(1, static_cast<int>((to - from) / 4));
    Contour contour = Contour().moveTo(centre + direction(from) * radius);
    for (int line = 1; line <= lines; ++line)
        contour.lineTo(centre + direction(from + (to - from) * line / lines) * radius);
    return contour;
}

Contour segment(Vec2 from, Vec2 to)
{
    return Contour().moveTo(from).lineTo(to);
}

Contour arrow(Vec2 from, Vec2 to, double head)
{
    Contour contour = segment(from, to);
    for (const double side : {-25.0, 25.0})
        contour.moveTo(to).lineTo(to + direction(headingOf(from - to) + side) * std::min(head, length(to - from) / 2));
    return contour;
}

Contour contourOf(std::span<const Shape> shapes, Vec2 position)
{
    Contour all;
    for (const Shape& shape : shapes)
        all.add(contourOf(shape.placed(position)));
    return all;
}

} // namespace graze::render
