// `explainTest`: the textbook test for each pairing, worked with the geometry's numbers. The sign in the last
// comparison is always the exact relation, never a comparison of rounded numbers.
#include "core/lab/Topics.h"

#include "core/geometry/Working.h"

namespace graze::topics {
namespace {

using Sentences = std::array<Text, 3>; ///< For apart, touching and overlapping.

class Explainer {
public:
    Explainer(const Scene& scene, Explanation& into) : m_scene(scene), m_into(into) {}

    void explain(std::optional<std::size_t> stage)
    {
        const auto is = [](const LabShape& shape, Hitbox::Type type) { return shape.hitbox.type() == type; };
        const auto either = [&](auto test) {
            return test(m_scene.first(), m_a, m_scene.second(), m_b) ||
                   test(m_scene.second(), m_b, m_scene.first(), m_a);
        };
        const double reach = m_a.radius() + m_b.radius() + m_margin;
        const bool pointAndPolygon =
            either([](const LabShape&, const Shape& point, const LabShape&, const Shape& polygon) {
                return point.core().size() == 1 && polygon.core().size() > 2;
            });
        const bool circleAndBox = either([&](const LabShape& circle, const Shape&, const LabShape& box, const Shape&) {
            return is(circle, Hitbox::Type::Circle) && is(box, Hitbox::Type::Box);
        });
        if (m_scene.shows(LabLayer::Shadows) || reach < 0)
            return axes(stage);
        if (is(m_scene.first(), Hitbox::Type::Circle) && is(m_scene.second(), Hitbox::Type::Circle))
            return circles();
        if (is(m_scene.first(), Hitbox::Type::Box) && is(m_scene.second(), Hitbox::Type::Box) && m_margin == 0)
            return boxes();
        if (pointAndPolygon && reach == 0 && m_margin == 0)
            return point();
        if (reach > 0 && m_a.radius() + m_b.radius() > 0)
            return circleAndBox ? circleInBox() : rounded();
        axes(stage);
    }

private:
    Line number(Ink ink, double value) const { return inked(ink, value, m_decimals); }
    std::string text(double value) const { return shortNumber(value, m_decimals); }
    static const char* sign(Relation relation)
    {
        return std::array{" > ", " = ", " < "}[static_cast<std::size_t>(relation)];
    }

    void say(const Sentences& sentences, std::vector<Message::Argument> arguments) const
    {
        m_into.why = {sentences[static_cast<std::size_t>(m_relation)], std::move(arguments)};
    }

    /// The sentences of the tests that compare a distance with radii would be false with a margin in the sum.
    void sayOfReach(const Sentences& sentences) const
    {
        constexpr Sentences withMargin{
            translate("Lab", "The distance of %1 is more than the radii and the margin together, %2."),
            translate("Lab", "The distance of %1 is exactly the radii and the margin together."),
            translate("Lab", "The distance of %1 is less than the radii and the margin together, %2.")};
        say(m_margin == 0 ? sentences : withMargin, {text(m_into.measured), text(m_into.threshold)});
    }

    void sayOfOneCircle() const
    {
        sayOfReach(
            {translate("Lab", "The nearest point is %1 from the circle's centre, and the circle reaches only %2."),
             translate("Lab", "The nearest point is %1 from the circle's centre: exactly on the circle."),
             m_into.measured == 0
                 ? translate("Lab", "The circle's centre is in the other shape, so it is its own nearest point.")
                 : translate("Lab",
                             "The nearest point is only %1 from the circle's centre, and the circle reaches %2.")});
    }

    /// Compares the distance `d` between two points with the radii, and marks all three.
    void compareWithRadii(Vec2 onA, Vec2 onB, double distance) const
    {
        Line names;
        Line numbers;
        std::size_t terms = 0;
        const auto add = [&](Ink ink, const char* name, double value) {
            const char* plus = terms++ == 0 ? "" : " + ";
            names = names + plus + inked(ink, name);
            numbers = numbers + plus + operand(ink, value, m_decimals);
        };
        // The radii lean away from the line between the points, so that no label covers another.
        const double heading = headingOf(onB - onA);
        const double lean = (onB.x - onA.x) * (onB.y - onA.y) > 0 ? 1 : -1;
        const auto addRadius = [&](const Shape& shape, Vec2 from, Ink ink, const char* name, double way) {
            add(ink, name, shape.radius());
            const Vec2 axis =
                shape.core().size() == 2 ? direction(headingOf(shape.core()[1] - shape.core()[0]) + 90) : Vec2{};
            const Vec2 out = shape.core().size() == 1 ? direction(way) : dot(axis, direction(way)) < 0 ? -axis : axis;
            m_into.marks.push_back({Mark::Kind::Segment, from, from + out * shape.radius(), ink, name});
        };
        if (m_a.radius() > 0 || m_b.radius() == 0)
            addRadius(m_a, onA, Ink::A, "rA", heading + lean * 130);
        if (m_b.radius() > 0)
            addRadius(m_b, onB, Ink::B, "rB", heading + lean * 50);
        if (m_margin != 0)
            add(Ink::Plain, "m", m_margin);
        m_into.measured = distance;
        m_into.threshold = m_a.radius() + m_b.radius() + m_margin;
        m_into.formula.push_back(inked(Ink::Measure, "d") + " = " + number(Ink::Measure, distance) + "  " +
                                 sign(m_relation) + "  " + names + " = " + numbers +
                                 (terms > 1 ? " = " + number(Ink::Plain, m_into.threshold) : Line()));
        m_into.marks.insert(m_into.marks.end(), {{Mark::Kind::Segment, onA, onB, Ink::Measure, "d"},
                                                 {Mark::Kind::Dot, onA, {}, Ink::A},
                                                 {Mark::Kind::Dot, onB, {}, Ink::B}});
    }

    void byPythagoras(Vec2 onA, Vec2 onB) const
    {
        const Vec2 way = onB - onA;
        const bool isRounded = text(length(way)) != shortNumber(length(way), std::max(m_decimals, 9));
        m_into.formula.push_back(addLegs(m_into, onA, Ink::A, onB, Ink::B, m_decimals));
        m_into.formula.push_back(inked(Ink::Measure, "d") + " = √(" + operand(Ink::Across, way.x, m_decimals) + "² + " +
                                 operand(Ink::Down, way.y, m_decimals) + (isRounded ? "²) ≈ " : "²) = ") +
                                 number(Ink::Measure, length(way)));
        compareWithRadii(onA, onB, length(way));
        m_into.decidingLine = "compare";
    }

    void circles() const
    {
        byPythagoras(m_a.core()[0], m_b.core()[0]);
        sayOfReach({translate("Lab", "The centres are %1 apart, and the circles together reach only %2."),
                    translate("Lab", "The centres are %1 apart, exactly as far as the circles reach together."),
                    translate("Lab", "The centres are only %1 apart, and the circles together reach %2.")});
        m_into.code = "circles";
    }

    void circleInBox() const
    {
        const bool boxIsA = m_scene.first().hitbox.type() == Hitbox::Type::Box;
        const Vec2 centre = (boxIsA ? m_b : m_a).core()[0];
        const Vec2 nearest = (boxIsA ? m_a : m_b).bounds().nearest(centre);
        byPythagoras(boxIsA ? nearest : centre, boxIsA ? centre : nearest);
        sayOfOneCircle();
        m_into.code = "circle-box";
    }

    void rounded() const
    {
        m_into.code = "rounded";
        if (m_working.coreDistance < 0) {
            compareWithRadii(m_working.coreA, m_working.coreB, m_working.coreDistance);
            m_into.why = {translate("Lab", "Even without their radii the shapes overlap, by %1."),
                          {text(-m_working.coreDistance)}};
            m_into.decidingLine = "cores";
            return;
        }
        byPythagoras(m_working.coreA, m_working.coreB);
        if ((m_a.core().size() == 1 && m_b.radius() == 0) || (m_b.core().size() == 1 && m_a.radius() == 0))
            return sayOfOneCircle();
        sayOfReach({translate("Lab", "Without their radii the shapes are %1 apart, and the radii reach only %2."),
                    translate("Lab", "Without their radii the shapes are %1 apart, exactly as far as the radii reach."),
                    translate("Lab", "Without their radii the shapes are only %1 apart, and the radii reach %2.")});
    }

    void boxes() const
    {
        const Bounds a = m_a.bounds();
        const Bounds b = m_b.bounds();
        const Bounds both = a.united(b);
        const auto side = [&](Ink ink, const char* name, double Vec2::*axis, double Vec2::*other) {
            const bool bAhead = b.min.*axis - a.max.*axis >= a.min.*axis - b.max.*axis;
            const Bounds& ahead = bAhead ? b : a;
            const Bounds& behind = bAhead ? a : b;
            const Ink aheadInk = bAhead ? Ink::B : Ink::A;
            const Ink behindInk = bAhead ? Ink::A : Ink::B;
            const bool across = axis == &Vec2::x;
            const double gap = ahead.min.*axis - behind.max.*axis;
            const auto edge = [&](Ink who, const char* which) {
                return inked(who, std::string(who == Ink::A ? "A." : "B.").append(which));
            };
            m_into.formula.push_back(inked(ink, name) + " = " + edge(aheadInk, across ? "left" : "top") + " − " +
                                     edge(behindInk, across ? "right" : "bottom") + " = " +
                                     number(aheadInk, ahead.min.*axis) + " − " +
                                     operand(behindInk, behind.max.*axis, m_decimals) + " = " + number(ink, gap));
            Vec2 from = behind.max;
            Vec2 to = ahead.min;
            from.*other = to.*other = std::min(both.max.*other + m_scene.gridSize() * 1.5,
                                               m_scene.view.max.*other - m_scene.gridSize());
            Vec2 fromBox = from;
            Vec2 toBox = to;
            fromBox.*other = behind.max.*other;
            toBox.*other = ahead.max.*other;
            m_into.marks.insert(m_into.marks.end(), {{Mark::Kind::Guide, fromBox, from, behindInk},
                                                     {Mark::Kind::Guide, toBox, to, aheadInk},
                                                     {Mark::Kind::Bar, from, to, ink, name}});
            return gap;
        };
        const double gapX = side(Ink::Across, "gx", &Vec2::x, &Vec2::y);
        const double gapY = side(Ink::Down, "gy", &Vec2::y, &Vec2::x);
        m_into.measured = std::max(gapX, gapY);
        m_into.formula.push_back("max(" + inked(Ink::Across, "gx") + ", " + inked(Ink::Down, "gy") +
                                 ") = " + number(gapX >= gapY ? Ink::Across : Ink::Down, m_into.measured) +
                                 (m_relation == Relation::Touching ? Line() : Line("  ") + sign(m_relation) + "  0"));
        say({gapX >= gapY ? translate("Lab", "There is a gap of %1 from side to side, and one gap is enough.")
                          : translate("Lab", "There is a gap of %1 from top to bottom, and one gap is enough."),
             translate("Lab", "One gap is exactly 0 and neither is positive: the boxes share only a border."),
             translate("Lab", "There is no gap either way: both are negative.")},
            {text(m_into.measured)});
        m_into.code = "boxes";
        const auto parts = [&](double gap) { return gap > 0 || (gap == 0 && !m_scene.touchingHits); };
        m_into.decidingLine = parts(gapX) ? "across" : parts(gapY) ? "down" : "hit";
    }

    void point() const
    {
        const bool polygonIsA = m_a.core().size() > 2;
        const Shape& polygon = polygonIsA ? m_a : m_b;
        const Vec2 point = (polygonIsA ? m_b : m_a).core()[0];
        const std::vector<double> sides = edgeSides(polygon, point);
        const auto worst = static_cast<std::size_t>(std::ranges::min_element(sides) - sides.begin());
        const std::span<const Vec2> core = polygon.core();
        Line all;
        for (std::size_t i = 0; i < sides.size(); ++i) {
            const Ink ink = i == worst ? Ink::Measure : polygonIsA ? Ink::A : Ink::B;
            const std::string name = 'c' + std::to_string(i + 1);
            m_into.marks.push_back({Mark::Kind::Arrow, core[i], core[(i + 1) % core.size()], ink, name});
            if (sides.size() <= 5 || i == worst)
                all = all + inked(ink, name) + " = " + number(ink, sides[i]) + "     ";
        }
        const Vec2 edge = core[(worst + 1) % core.size()] - core[worst];
        const Vec2 way = point - core[worst];
        m_into.marks.push_back({Mark::Kind::Arrow, core[worst], point, Ink::Across, "p"});
        m_into.measured = -sides[worst];
        const auto times = [&](double first, double second) {
            return operand(Ink::Measure, first, m_decimals) + "·" + operand(Ink::Across, second, m_decimals);
        };
        constexpr std::array signs{"  <  0", "", "  >  0"};
        m_into.formula = {all, inked(Ink::Measure, 'c' + std::to_string(worst + 1)) + " = " +
                                   Line(translate("Lab", "edge"), Ink::Measure) + " × " + inked(Ink::Across, "p") +
                                   " = " + times(edge.x, way.y) + " − " + times(edge.y, way.x) + " = " +
                                   number(Ink::Measure, sides[worst]) + signs[static_cast<std::size_t>(m_relation)]};
        say({translate("Lab", "One cross product is negative, so the point is on the outer side of that edge."),
             translate("Lab", "No cross product is negative but one is 0, so the point is on that edge."),
             translate("Lab", "Every cross product is positive, so the point is on the inner side of every edge.")},
            {});
        m_into.code = "point";
        m_into.decidingLine = hits(m_a, m_b, m_scene.rule()) ? "hit" : "outside";
    }

    /// Shadows are read from left to right, or downward, so that on an upright axis they match the grid.
    static bool isBackward(const AxisWorking& axis)
    {
        return std::abs(axis.normal.x) > 1e-9 ? axis.normal.x < 0 : axis.normal.y < 0;
    }

    void markShadows(const AxisWorking& axis) const
    {
        // The axis runs beside the pair, on the side where the view has more room.
        Vec2 side{-axis.normal.y, axis.normal.x};
        if (dot(m_scene.view.centre() - m_a.bounds().united(m_b.bounds()).centre() + Vec2{0.01, 0.02}, side) < 0)
            side = -side;
        const auto farthest = [](const Shape& shape, Vec2 way) {
            return *std::ranges::max_element(shape.core(), {}, [&](Vec2 p) { return dot(p, way); }) +
                   way * shape.radius();
        };
        const double cell = m_scene.gridSize();
        const double beside = std::max(dot(farthest(m_a, side), side), dot(farthest(m_b, side), side)) + cell;
        const double middle = (axis.a.high + axis.b.low) / 2;
        const Vec2 anchor = m_scene.view.grown(-3 * cell).nearest(axis.normal * middle + side * beside);
        const auto at = [&](double along, double lane) {
            return axis.normal * along + side * (dot(anchor, side) + lane * cell * 0.4);
        };
        const double span = length(m_scene.view.size());
        m_into.marks.push_back({Mark::Kind::Segment, at(middle - span, 0), at(middle + span, 0), Ink::Faint});
        const double tip = isBackward(axis) ? std::min(axis.a.low, axis.b.low) : std::max(axis.a.high, axis.b.high);
        m_into.marks.push_back(
            {Mark::Kind::Arrow, at(tip, 0), at(tip + (isBackward(axis) ? -2 : 2) * cell, 0), Ink::Faint});
        const auto cast = [&](const Shape& shape, AxisWorking::Shadow shadow, Ink ink, double lane) {
            m_into.marks.insert(m_into.marks.end(),
                                {{Mark::Kind::Guide, farthest(shape, -axis.normal), at(shadow.low, lane), ink},
                                 {Mark::Kind::Guide, farthest(shape, axis.normal), at(shadow.high, lane), ink},
                                 {Mark::Kind::Bar, at(shadow.low, lane), at(shadow.high, lane), ink}});
        };
        cast(m_a, axis.a, Ink::A, 0);
        cast(m_b, axis.b, Ink::B, 1);
        m_into.marks.push_back({Mark::Kind::Bar, at(axis.a.high, 2), at(axis.b.low, 2), Ink::Measure, "g"});
    }

    void axes(std::optional<std::size_t> stage) const
    {
        std::vector<AxisWorking> all = m_working.axes;
        // Between two true polygons the edges' axes decide by themselves, unless a margin rounds the corners.
        if (m_a.core().size() > 2 && m_b.core().size() > 2 && m_margin <= 0)
            std::erase_if(all,
                          [](const AxisWorking& axis) { return axis.source == AxisWorking::Source::NearestCorners; });
        const auto widest =
            static_cast<std::size_t>(std::ranges::max_element(all, {}, &AxisWorking::gap) - all.begin());
        m_into.stages = all.size();
        m_into.stage = stage.value_or(widest) % all.size();
        m_into.measured = all[widest].gap();
        m_into.threshold = m_margin;
        const AxisWorking& axis = all[m_into.stage];
        const bool decides = m_into.stage == widest;
        Relation onAxis = m_relation;
        if (!decides && axis.gap() < all[widest].gap() - 1e-9)
            onAxis = axis.gap() > m_margin + 1e-9   ? Relation::Apart
                     : axis.gap() < m_margin - 1e-9 ? Relation::Overlapping
                                                    : Relation::Touching;
        markShadows(axis);

        constexpr std::array sources{translate("Lab", "at right angles to an edge of A"),
                                     translate("Lab", "at right angles to an edge of B"),
                                     translate("Lab", "through the nearest two corners or centres")};
        const auto shadow = [&](Ink ink, const char* name, AxisWorking::Shadow span) {
            return inked(ink, name + (isBackward(axis) ? text(-span.high) + " … " + text(-span.low)
                                                       : text(span.low) + " … " + text(span.high)));
        };
        const Line difference = isBackward(axis)
                                    ? number(Ink::A, -axis.a.high) + " − " + operand(Ink::B, -axis.b.low, m_decimals)
                                    : number(Ink::B, axis.b.low) + " − " + operand(Ink::A, axis.a.high, m_decimals);
        const Line comparison =
            Line("  ") + sign(onAxis) + "  " + (m_margin == 0 ? Line("0") : "m = " + number(Ink::Plain, m_margin));
        m_into.formula = {
            Line(translate("Lab", "Axis")) +
                inked(Ink::Plain, ' ' + std::to_string(m_into.stage + 1) + '/' + std::to_string(all.size())) +
                Line(translate("Lab", ", ")) + Line(sources[static_cast<std::size_t>(axis.source)]),
            shadow(Ink::A, "A: ", axis.a) + "      " + shadow(Ink::B, "B: ", axis.b),
            inked(Ink::Measure, "g") + " = " + difference + " = " + number(Ink::Measure, axis.gap()) +
                (onAxis == Relation::Touching && m_margin == 0 ? Line() : comparison)};
        if (!decides && onAxis != Relation::Apart)
            m_into.why = {
                translate("Lab", "This axis shows no gap, which proves nothing yet: the others must be tried too.")};
        else if (m_margin != 0)
            say({translate("Lab", "On this axis the gap between the shadows, %1, is more than the margin."),
                 translate("Lab", "The widest gap on any axis, %1, is exactly the margin."),
                 translate("Lab", "Even the widest gap on any axis, %1, is less than the margin.")},
                {text(axis.gap())});
        else
            say({translate("Lab", "On this axis the shadows are %1 apart, and one gap is enough."),
                 translate("Lab", "No axis shows a gap, but on this one the shadows only meet end to end."),
                 translate("Lab", "The shadows overlap on every axis; on this one least, by %1.")},
                {text(std::abs(axis.gap()))});
        const bool parts = onAxis == Relation::Apart || (onAxis == Relation::Touching && !m_scene.touchingHits);
        m_into.code = "axes";
        m_into.decidingLine = parts ? "gap" : decides ? "hit" : "next";
    }

    const Scene& m_scene;
    Explanation& m_into;
    const double m_margin = m_scene.hitMargin;
    const Shape m_a = m_scene.first().shape();
    const Shape m_b = m_scene.second().shape();
    const Working m_working = workingOf(m_a, m_b);
    const Relation m_relation = relation(m_a, m_b, m_margin);
    const int m_decimals = m_relation == Relation::Touching ? 2 : decimalsFor(m_working.separation.distance - m_margin);
};

} // namespace

void explainTest(const Scene& scene, std::optional<std::size_t> stage, Explanation& into)
{
    Explainer(scene, into).explain(stage);
}

} // namespace graze::topics
