// What the topics share for writing numbers down.
#include "core/lab/Topics.h"

namespace graze::topics {

double Figures::operator()(double number) const
{
    const double unit = std::pow(10.0, decimals);
    return std::abs(number) * unit < 1e15 ? std::round(number * unit) / unit + 0.0 : number;
}

Line Figures::operand(Ink ink, double value) const
{
    return (*this)(value) < 0 ? "(" + number(ink, value) + ")" : number(ink, value);
}

Line Figures::result(Ink ink, double value) const
{
    return (Figures{decimals + 6}(value) == (*this)(value) ? " = " : " ≈ ") + number(ink, value);
}

Line Figures::result(Ink ink, Vec2 value) const
{
    return (Figures{decimals + 6}(value) == (*this)(value) ? " = " : " ≈ ") + pair(ink, value);
}

void withEnoughDecimals(Relation relation, Explanation& into, const std::function<double(Figures, const char*)>& write)
{
    const Explanation before = into;
    const auto bearsOut = [&](int decimals, const char* sign) {
        into = before;
        const double excess = Figures{2 * decimals}(write({decimals}, sign));
        return relation == (excess > 0 ? Relation::Apart : excess < 0 ? Relation::Overlapping : Relation::Touching);
    };
    const bool touches = relation == Relation::Touching;
    for (int decimals = 2; decimals <= (touches ? 5 : 15); ++decimals) {
        if (bearsOut(decimals, std::array{"  >  ", "  =  ", "  <  "}[static_cast<std::size_t>(relation)]))
            return;
    }
    if (touches) // No number of decimals may be enough for that.
        bearsOut(2, "  ≈  ");
}

int decimalsFor(double difference)
{
    int decimals = 2;
    for (double visible = 0.01; difference != 0 && std::abs(difference) < visible && decimals < 15; visible /= 10)
        ++decimals;
    return decimals;
}

Line addLegs(Explanation& into, Vec2 from, Ink fromInk, Vec2 to, Ink toInk, Figures figures)
{
    if (from.x != to.x && from.y != to.y) { // Otherwise the one leg is the distance itself.
        into.marks.push_back({Mark::Kind::Segment, from, {to.x, from.y}, Ink::Across, "dx"});
        into.marks.push_back({Mark::Kind::Segment, {to.x, from.y}, to, Ink::Down, "dy"});
    }
    const auto leg = [&](Ink ink, const char* name, double Vec2::*axis) {
        return inked(ink, name) + " = " + figures.number(toInk, to.*axis) + " − " +
               figures.operand(fromInk, from.*axis) + " = " +
               figures.number(ink, figures(to.*axis) - figures(from.*axis));
    };
    return leg(Ink::Across, "dx", &Vec2::x) + "      " + leg(Ink::Down, "dy", &Vec2::y);
}

void setRelation(Explanation& into, Relation relation)
{
    constexpr std::array verdicts{translate("Lab", "Apart"), translate("Lab", "Touching"),
                                  translate("Lab", "Overlapping")};
    into.relation = relation;
    into.verdict = {verdicts[static_cast<std::size_t>(relation)]};
}

} // namespace graze::topics
