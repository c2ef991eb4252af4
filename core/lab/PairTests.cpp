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
        const bool twoCircles = is(m_scene.first(), Hitbox::Type::Circle) && is(m_scene.second(), Hitbox::Type::Circle);
        m_into.arguments = {{m_scene.first()}, {m_scene.second()}};
        if (m_scene.shows(LabLayer::Shadows) || (reach < 0 && !twoCircles))
            return explainAxes(m_scene, stage, m_into);
        if (twoCircles)
            return work(&Explainer::circles);
        if (is(m_scene.first(), Hitbox::Type::Box) && is(m_scene.second(), Hitbox::Type::Box) && m_margin == 0)
            return work(&Explainer::boxes);
        if (explainPointInBox(m_scene, m_into) || explainSegments(m_scene, m_into))
            return;
        if (pointAndPolygon && reach == 0 && m_margin == 0)
            return work(&Explainer::point);
        if (reach > 0 && m_a.radius() + m_b.radius() > 0)
            return work(circleAndBox ? &Explainer::circleInBox : &Explainer::rounded);
        explainAxes(m_scene, stage, m_into);
    }

private:
    void work(void (Explainer::*test)())
    {
        withEnoughDecimals(m_relation, m_into, [&](Figures figures, const char* sign) {
            m_figures = figures;
            m_sign = sign;
            (this->*test)();
            return m_shownMeasure - m_shownThreshold;
        });
    }

    Line number(Ink ink, double value) const { return m_figures.number(ink, value); }
    Line operand(Ink ink, double value) const { return m_figures.operand(ink, value); }
    std::string text(double value) const { return m_figures.text(value); }

    /// After a number that is 0 when the shapes touch. With `inside` it is positive when they overlap.
    Line againstZero(bool inside = false) const
    {
        if (m_relation == Relation::Touching)
            return m_sign == "  =  " ? Line() : Line(std::string(m_sign)) + "0";
        return (m_relation == Relation::Apart) != inside ? "  >  0" : "  <  0";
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
        say(m_margin == 0 ? sentences : withMargin, {text(m_shownMeasure), text(m_shownThreshold)});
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
    void compareWithRadii(Vec2 onA, Vec2 onB, double distance, double shown)
    {
        m_shownMeasure = m_figures(shown);
        m_shownThreshold = 0;
        Line names;
        Line numbers;
        std::size_t terms = 0;
        const auto add = [&](Ink ink, const char* name, double value) {
            const char* plus = terms++ == 0 ? "" : " + ";
            names = names + plus + inked(ink, name);
            numbers = numbers + plus + operand(ink, value);
            m_shownThreshold += m_figures(value);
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
        m_into.formula.push_back(inked(Ink::Measure, "d") + " = " + number(Ink::Measure, shown) +
                                 Line(std::string(m_sign)) + names + " = " + numbers +
                                 (terms > 1 ? " = " + number(Ink::Plain, m_shownThreshold) : Line()));
        m_into.marks.insert(m_into.marks.end(), {{Mark::Kind::Segment, onA, onB, Ink::Measure, "d"},
                                                 {Mark::Kind::Dot, onA, {}, Ink::A},
                                                 {Mark::Kind::Dot, onB, {}, Ink::B}});
    }

    void byPythagoras(Vec2 onA, Vec2 onB)
    {
        const Vec2 way = m_figures(onB) - m_figures(onA);
        m_into.formula.push_back(addLegs(m_into, onA, Ink::A, onB, Ink::B, m_figures));
        m_into.formula.push_back(inked(Ink::Measure, "d") + " = √(" + operand(Ink::Across, way.x) + "² + " +
                                 operand(Ink::Down, way.y) + "²)" + m_figures.result(Ink::Measure, length(way)));
        compareWithRadii(onA, onB, length(onB - onA), length(way));
        m_into.decidingLine = "compare";
    }

    void circles()
    {
        byPythagoras(m_a.core()[0], m_b.core()[0]);
        sayOfReach({translate("Lab", "The centres are %1 apart, and the circles together reach only %2."),
                    translate("Lab", "The centres are %1 apart, exactly as far as the circles reach together."),
                    translate("Lab", "The centres are only %1 apart, and the circles together reach %2.")});
        m_into.code = "circles";
    }

    void circleInBox()
    {
        const bool boxIsA = m_scene.first().hitbox.type() == Hitbox::Type::Box;
        const Vec2 centre = (boxIsA ? m_b : m_a).core()[0];
        const Vec2 nearest = (boxIsA ? m_a : m_b).bounds().nearest(centre);
        byPythagoras(boxIsA ? nearest : centre, boxIsA ? centre : nearest);
        sayOfOneCircle();
        m_into.code = "circle-box";
        if (!boxIsA)
            std::swap(m_into.arguments[0], m_into.arguments[1]);
    }

    void rounded()
    {
        m_into.code = "rounded";
        if (m_working.coreDistance < 0) {
            compareWithRadii(m_working.coreA, m_working.coreB, m_working.coreDistance, m_working.coreDistance);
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

    void boxes()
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
            const double shown = m_figures(ahead.min.*axis) - m_figures(behind.max.*axis);
            m_shownMeasure = across ? shown : std::max(m_shownMeasure, shown);
            const auto edge = [&](Ink who, const char* which) {
                return inked(who, std::string(who == Ink::A ? "A." : "B.").append(which));
            };
            m_into.formula.push_back(inked(ink, name) + " = " + edge(aheadInk, across ? "left" : "top") + " − " +
                                     edge(behindInk, across ? "right" : "bottom") + " = " +
                                     number(aheadInk, ahead.min.*axis) + " − " + operand(behindInk, behind.max.*axis) +
                                     " = " + number(ink, shown));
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
        m_into.formula.push_back("max(" + inked(Ink::Across, "gx") + ", " + inked(Ink::Down, "gy") + ") = " +
                                 number(gapX >= gapY ? Ink::Across : Ink::Down, m_shownMeasure) + againstZero());
        say({gapX >= gapY ? translate("Lab", "There is a gap of %1 from side to side, and one gap is enough.")
                          : translate("Lab", "There is a gap of %1 from top to bottom, and one gap is enough."),
             translate("Lab", "One gap is exactly 0 and neither is positive: the boxes share only a border."),
             translate("Lab", "There is no gap either way: both are negative.")},
            {text(m_shownMeasure)});
        m_into.code = "boxes";
        m_into.decidingLine = "compare";
    }

    void point()
    {
        const bool polygonIsA = m_a.core().size() > 2;
        const Shape& polygon = polygonIsA ? m_a : m_b;
        const Vec2 point = (polygonIsA ? m_b : m_a).core()[0];
        const std::vector<double> sides = edgeSides(polygon, point);
        const auto worst = static_cast<std::size_t>(std::ranges::min_element(sides) - sides.begin());
        const std::span<const Vec2> core = polygon.core();
        const auto edgeAt = [&](std::size_t i) { return m_figures(core[(i + 1) % core.size()] - core[i]); };
        const auto crossAt = [&](std::size_t i) { return cross(edgeAt(i), m_figures(point - core[i])); };
        Line all;
        for (std::size_t i = 0; i < sides.size(); ++i) {
            const Ink ink = i == worst ? Ink::Measure : polygonIsA ? Ink::A : Ink::B;
            const std::string name = 'c' + std::to_string(i + 1);
            m_into.marks.push_back({Mark::Kind::Arrow, core[i], core[(i + 1) % core.size()], ink, name});
            if (sides.size() <= 5 || i == worst)
                all = all + inked(ink, name) + " = " + m_figures.doubled().number(ink, crossAt(i)) + "     ";
        }
        const Vec2 edge = edgeAt(worst);
        const Vec2 way = point - core[worst];
        m_into.marks.push_back({Mark::Kind::Arrow, core[worst], point, Ink::Across, "p"});
        m_into.measured = -sides[worst];
        m_shownMeasure = -crossAt(worst);
        const auto times = [&](double first, double second) {
            return operand(Ink::Measure, first) + "·" + operand(Ink::Across, second);
        };

        m_into.formula = {all, inked(Ink::Measure, 'c' + std::to_string(worst + 1)) + " = " +
                                   Line(translate("Lab", "edge"), Ink::Measure) + " × " + inked(Ink::Across, "p") +
                                   " = " + times(edge.x, way.y) + " − " + times(edge.y, way.x) + " = " +
                                   m_figures.doubled().number(Ink::Measure, crossAt(worst)) + againstZero(true)};
        say({translate("Lab", "One cross product is negative, so the point is on the outer side of that edge."),
             translate("Lab", "No cross product is negative but one is 0, so the point is on that edge."),
             translate("Lab", "Every cross product is positive, so the point is on the inner side of every edge.")},
            {});
        m_into.code = "point";
        if (!polygonIsA)
            std::swap(m_into.arguments[0], m_into.arguments[1]);
        m_into.decidingLine = hits(m_a, m_b, m_scene.rule()) ? "hit" : "outside";
    }

    const Scene& m_scene;
    Explanation& m_into;
    const double m_margin = m_scene.hitMargin;
    const Shape m_a = m_scene.first().shape();
    const Shape m_b = m_scene.second().shape();
    const Working m_working = workingOf(m_a, m_b);
    const Relation m_relation = relation(m_a, m_b, m_margin);
    Figures m_figures;
    std::string_view m_sign;
    double m_shownMeasure = 0;
    double m_shownThreshold = 0;
};

} // namespace

void explainTest(const Scene& scene, std::optional<std::size_t> stage, Explanation& into)
{
    Explainer(scene, into).explain(stage);
}

} // namespace graze::topics
