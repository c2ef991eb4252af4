// `explainPointInBox` and `explainSegments`.
#include "core/lab/Topics.h"

namespace graze::topics {
namespace {

bool isPoint(const LabShape& shape)
{
    return shape.hitbox.form == Hitbox::Form(Hitbox::Circle{0});
}

bool isSegment(const LabShape& shape)
{
    return shape.hitbox.type() == Hitbox::Type::Capsule && *shape.hitbox.radius() == 0 &&
           shape.shape().core().size() == 2;
}

/// `low < value < high`, with the signs that are true.
Line between(double low, Line name, double value, double high, Ink ink, Ink boxInk)
{
    const Figures figures{std::max(decimalsFor((value - low) / 2), decimalsFor((high - value) / 2))};
    const auto sign = [](double left, double right) {
        return left < right ? "  <  " : left > right ? "  >  " : "  =  ";
    };
    return std::move(name) + Line(translate("Lab", ": ")) + figures.number(boxInk, low) + sign(low, value) +
           figures.number(ink, value) + sign(value, high) + figures.number(boxInk, high);
}

/// The cross products that tell on which side of one segment's line each end of the other lies.
struct Straddle {
    Line line;
    double product = 0; ///< Negative if the ends are on opposite sides.
    bool isAlong = false;
};

Straddle straddleOf(const Shape& of, const Shape& other, Ink ink, const std::array<const char*, 2>& names)
{
    const Vec2 start = of.core()[0];
    std::array<double, 2> sides{};
    Line line = heading(ink == Ink::A ? translate("Lab", "B's ends from A") : translate("Lab", "A's ends from B"), ink);
    for (std::size_t end = 0; end < 2; ++end) {
        sides[end] = cross(of.core()[1] - start, other.core()[end] - start);
        line = line + inked(ink, names[end]) + Figures{decimalsFor(sides[end])}.result(ink, sides[end]) + "     ";
    }
    const double product = sides[0] * sides[1];
    return {line + Line(product < 0   ? translate("Lab", "opposite sides")
                        : product > 0 ? translate("Lab", "the same side")
                                      : translate("Lab", "on the line")),
            product, sides[0] == 0 && sides[1] == 0};
}

} // namespace

bool explainPointInBox(const Scene& scene, Explanation& into)
{
    const bool boxIsA = scene.first().hitbox.type() == Hitbox::Type::Box;
    const LabShape& boxShape = boxIsA ? scene.first() : scene.second();
    const LabShape& pointShape = boxIsA ? scene.second() : scene.first();
    if (boxShape.hitbox.type() != Hitbox::Type::Box || !isPoint(pointShape) || scene.hitMargin != 0)
        return false;
    const Bounds box = boxShape.shape().bounds();
    const Vec2 point = pointShape.shape().core()[0];
    const Ink boxInk = boxIsA ? Ink::A : Ink::B;
    const double outX = std::max(box.min.x - point.x, point.x - box.max.x);
    const double outY = std::max(box.min.y - point.y, point.y - box.max.y);
    into.measured = std::max(outX, outY);
    into.formula = {
        between(box.min.x, Line(translate("Lab", "left, x, right"), Ink::Across), point.x, box.max.x, Ink::Across,
                boxInk),
        between(box.min.y, Line(translate("Lab", "top, y, bottom"), Ink::Down), point.y, box.max.y, Ink::Down, boxInk)};
    const Bounds& view = scene.view;
    into.marks.insert(into.marks.end(), {{Mark::Kind::Guide, {box.min.x, view.min.y}, {box.min.x, view.max.y}, boxInk},
                                         {Mark::Kind::Guide, {box.max.x, view.min.y}, {box.max.x, view.max.y}, boxInk},
                                         {Mark::Kind::Guide, {view.min.x, box.min.y}, {view.max.x, box.min.y}, boxInk},
                                         {Mark::Kind::Guide, {view.min.x, box.max.y}, {view.max.x, box.max.y}, boxInk},
                                         {Mark::Kind::Segment, {view.min.x, point.y}, point, Ink::Across, "x"},
                                         {Mark::Kind::Segment, {point.x, view.min.y}, point, Ink::Down, "y"}});
    into.why = {
        outX > 0
            ? translate("Lab", "x is not between the left and the right side, and one failed comparison is enough.")
        : outY > 0 ? translate("Lab", "y is not between the top and the bottom, and one failed comparison is enough.")
        : into.measured == 0
            ? translate("Lab", "No comparison fails, but one is an equality: the point is on the border.")
            : translate("Lab", "x is between the sides, and y between the top and the bottom.")};
    into.code = "point-box";
    into.decidingLine = outX > 0 || (outX == 0 && !scene.touchingHits) ? "across" : "down";
    into.arguments = {{boxShape}, {pointShape}};
    return true;
}

bool explainSegments(const Scene& scene, Explanation& into)
{
    if (!isSegment(scene.first()) || !isSegment(scene.second()) || scene.hitMargin != 0)
        return false;
    const Shape a = scene.first().shape();
    const Shape b = scene.second().shape();
    const Straddle fromA = straddleOf(a, b, Ink::A, {"c1", "c2"});
    const Straddle fromB = straddleOf(b, a, Ink::B, {"c3", "c4"});
    const Relation exact = relation(a, b);
    const double worst = std::max(fromA.product, fromB.product);
    if (!fromA.isAlong && exact != (worst > 0   ? Relation::Apart
                                    : worst < 0 ? Relation::Overlapping
                                                : Relation::Touching))
        return false; // Within rounding of the border, the signs would not tell the truth.
    into.measured = fromA.isAlong ? separation(a, b).distance : worst;
    into.formula = {fromA.line, fromB.line};
    const double far = length(scene.view.size());
    const auto mark = [&](const Shape& line, const Shape& other, Ink ink, const std::array<const char*, 2>& names) {
        const Vec2 way = normalized(line.core()[1] - line.core()[0]);
        into.marks.push_back({Mark::Kind::Guide, line.core()[0] - way * far, line.core()[0] + way * far, ink});
        for (std::size_t end = 0; end < 2; ++end) {
            const Vec2 foot = line.core()[0] + way * dot(other.core()[end] - line.core()[0], way);
            into.marks.push_back({Mark::Kind::Guide, foot, other.core()[end], ink, names[end]});
        }
    };
    mark(a, b, Ink::A, {"c1", "c2"});
    mark(b, a, Ink::B, {"c3", "c4"});
    constexpr std::array sentences{
        translate("Lab", "Both ends of one segment are on the same side of the other's line, so it never gets there."),
        translate("Lab", "An end of one segment lies exactly on the other."),
        translate("Lab", "Each segment has its ends on opposite sides of the other's line, so they cross.")};
    into.why = {
        fromA.isAlong && exact == Relation::Apart
            ? translate("Lab", "They lie on one line, so the sides tell nothing; their bounding boxes are apart.")
            : sentences[static_cast<std::size_t>(exact)]};
    into.code = "segments";
    into.decidingLine = fromA.isAlong && exact == Relation::Apart ? "along" : "sides";
    return true;
}

} // namespace graze::topics
