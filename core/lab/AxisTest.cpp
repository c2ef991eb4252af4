// `explainAxes`: the shadows on one separating axis at a time.
#include "core/lab/Topics.h"

#include "core/geometry/Working.h"

namespace graze::topics {
namespace {

class Shadows {
public:
    Shadows(const Scene& scene, Explanation& into) : m_scene(scene), m_into(into) {}

    void explain(std::optional<std::size_t> stage) const
    {
        std::vector<AxisWorking> all = workingOf(m_a, m_b).axes;
        // Between two true polygons the edges' axes decide by themselves, unless a margin rounds the corners.
        const bool edgesDecide = m_a.core().size() > 2 && m_b.core().size() > 2 && m_margin <= 0;
        if (edgesDecide)
            std::erase_if(all,
                          [](const AxisWorking& axis) { return axis.source == AxisWorking::Source::NearestCorners; });
        const auto widest =
            static_cast<std::size_t>(std::ranges::max_element(all, {}, &AxisWorking::gap) - all.begin());
        m_into.stages = all.size();
        m_into.stage = stage.value_or(widest) % all.size();
        m_into.stageName = {translate("Lab", "Axis %1/%2"),
                            {std::to_string(m_into.stage + 1), std::to_string(all.size())}};
        m_into.measured = all[widest].gap();
        m_into.threshold = m_margin;
        const AxisWorking& axis = all[m_into.stage];
        const bool decides = m_into.stage == widest;
        Relation onAxis = relation(m_a, m_b, m_margin);
        if (!decides && axis.gap() < all[widest].gap() - 1e-9)
            onAxis = axis.gap() > m_margin + 1e-9   ? Relation::Apart
                     : axis.gap() < m_margin - 1e-9 ? Relation::Overlapping
                                                    : Relation::Touching;
        markShadows(axis);
        withEnoughDecimals(onAxis, m_into, [&](Figures figures, const char* sign) {
            const double gap = write(axis, figures, sign);
            say(onAxis, decides, figures.text(m_margin == 0 ? std::abs(gap) : gap));
            return gap - figures(m_margin);
        });
        const bool parts = onAxis == Relation::Apart || (onAxis == Relation::Touching && !m_scene.touchingHits);
        m_into.code = edgesDecide ? "axes" : "all-axes";
        m_into.decidingLine = parts ? "gap" : decides ? "hit" : "next";
    }

private:
    /// Shadows are read from left to right, or downward, so that on an upright axis they match the grid.
    static bool isBackward(const AxisWorking& axis)
    {
        return std::abs(axis.normal.x) > 1e-9 ? axis.normal.x < 0 : axis.normal.y < 0;
    }

    /// How far along `side` the axis lies: as near to `wanted` as keeps both shadows whole in the view, if any place
    /// does.
    double keptInView(const AxisWorking& axis, Vec2 side, double wanted) const
    {
        const double lanes = 0.8 * m_scene.gridSize();
        const Bounds view = m_scene.view.grown(-lanes / 4);
        double least = -infinity;
        double most = infinity;
        for (const double end : {std::min(axis.a.low, axis.b.low), std::max(axis.a.high, axis.b.high)}) {
            for (double Vec2::*way : {&Vec2::x, &Vec2::y}) {
                if (std::abs(side.*way) < 1e-9)
                    continue;
                const double one = (view.min.*way - axis.normal.*way * end) / side.*way;
                const double other = (view.max.*way - axis.normal.*way * end) / side.*way;
                least = std::max(least, std::min(one, other));
                most = std::min(most, std::max(one, other) - lanes);
            }
        }
        return least <= most ? std::clamp(wanted, least, most) : wanted;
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
        const double offset = keptInView(axis, side, dot(anchor, side));
        const auto at = [&](double along, double lane) {
            return axis.normal * along + side * (offset + lane * cell * 0.4);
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

    /// Returns the gap as it is shown.
    double write(const AxisWorking& axis, Figures figures, std::string_view sign) const
    {
        constexpr std::array sources{translate("Lab", "at right angles to an edge of A"),
                                     translate("Lab", "at right angles to an edge of B"),
                                     translate("Lab", "through the nearest two corners or centres")};
        const auto shadow = [&](Ink ink, const char* name, AxisWorking::Shadow span) {
            return inked(ink, name + (isBackward(axis) ? figures.text(-span.high) + " … " + figures.text(-span.low)
                                                       : figures.text(span.low) + " … " + figures.text(span.high)));
        };
        const double gap = figures(axis.b.low) - figures(axis.a.high);
        const Line difference =
            isBackward(axis) ? figures.number(Ink::A, -axis.a.high) + " − " + figures.operand(Ink::B, -axis.b.low)
                             : figures.number(Ink::B, axis.b.low) + " − " + figures.operand(Ink::A, axis.a.high);
        const Line comparison = m_margin != 0 ? Line(std::string(sign)) + "m = " + figures.number(Ink::Plain, m_margin)
                                : sign == "  =  " ? Line()
                                                  : Line(std::string(sign)) + "0";
        m_into.formula = {
            Line(translate("Lab", "Axis")) +
                inked(Ink::Plain, ' ' + std::to_string(m_into.stage + 1) + '/' + std::to_string(m_into.stages)) +
                Line(translate("Lab", ", ")) + Line(sources[static_cast<std::size_t>(axis.source)]),
            shadow(Ink::A, "A: ", axis.a) + "      " + shadow(Ink::B, "B: ", axis.b),
            inked(Ink::Measure, "g") + " = " + difference + " = " + figures.number(Ink::Measure, gap) + comparison};
        return gap;
    }

    void say(Relation onAxis, bool decides, const std::string& gap) const
    {
        constexpr std::array withMargin{
            translate("Lab", "On this axis the gap between the shadows, %1, is more than the margin."),
            translate("Lab", "The widest gap on any axis, %1, is exactly the margin."),
            translate("Lab", "Even the widest gap on any axis, %1, is less than the margin.")};
        constexpr std::array without{
            translate("Lab", "On this axis the shadows are %1 apart, and one gap is enough."),
            translate("Lab", "No axis shows a gap, but on this one the shadows only meet end to end."),
            translate("Lab", "The shadows overlap on every axis; on this one least, by %1.")};
        if (!decides && onAxis != Relation::Apart)
            m_into.why = {
                translate("Lab", "This axis shows no gap, which proves nothing yet: the others must be tried too.")};
        else
            m_into.why = {(m_margin != 0 ? withMargin : without)[static_cast<std::size_t>(onAxis)], {gap}};
    }

    const Scene& m_scene;
    Explanation& m_into;
    const double m_margin = m_scene.hitMargin;
    const Shape m_a = m_scene.first().shape();
    const Shape m_b = m_scene.second().shape();
};

} // namespace

void explainAxes(const Scene& scene, std::optional<std::size_t> stage, Explanation& into)
{
    Shadows(scene, into).explain(stage);
}

} // namespace graze::topics
