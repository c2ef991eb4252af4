// For `explain` alone: one function for each topic, and what they share.
#pragma once

#include "core/lab/Explanation.h"

#include <functional>

namespace graze::topics {

/// The test that suits the pair: its sentence, formula, marks and code.
void explainTest(const Scene& scene, std::optional<std::size_t> stage, Explanation& into);
void explainAxes(const Scene& scene, std::optional<std::size_t> stage, Explanation& into);
/// Each of these is false, and does nothing, unless the pair is of its kind.
bool explainPointInBox(const Scene& scene, Explanation& into);
bool explainSegments(const Scene& scene, Explanation& into);

void explainCrowd(const Scene& scene, Explanation& into);
void explainBroadPhases(const Scene& scene, std::optional<std::size_t> stage, Explanation& into);
void explainAim(const Scene& scene, Explanation& into);
void explainPool(const Scene& scene, std::optional<std::size_t> stage, Explanation& into);
void explainRay(const Scene& scene, Explanation& into);
void explainResponse(const Scene& scene, Explanation& into);
void explainCompound(const Scene& scene, Explanation& into);
void explainMasks(const Scene& scene, Explanation& into);
void explainMinkowski(const Scene& scene, Explanation& into);
void explainGjk(const Scene& scene, std::optional<std::size_t> stage, Explanation& into);

/// With the verdict's word for it.
void setRelation(Explanation& into, Relation relation);

inline Line inked(Ink ink, std::string text)
{
    return {std::move(text), ink};
}
inline Line inked(Ink ink, double number, int decimals = 2)
{
    return inked(ink, shortNumber(number, decimals));
}
inline Line counted(Ink ink, std::size_t count)
{
    return inked(ink, std::to_string(count));
}
/// Words with a colon after them.
inline Line heading(Text words, Ink ink = Ink::Plain)
{
    return Line(words, ink) + Line(translate("Lab", ": "));
}
inline Mark given(Mark mark)
{
    mark.isGiven = true;
    return mark;
}
inline Mark regionOf(std::vector<Vec2> corners, double radius, Ink ink)
{
    return {
        .kind = Mark::Kind::Region, .from = {}, .to = {}, .ink = ink, .corners = std::move(corners), .radius = radius};
}

/// Numbers as they are written down. Whatever is worked out from one uses it as it stands there, so that sums add up.
struct Figures {
    int decimals = 2;

    double operator()(double number) const;
    Vec2 operator()(Vec2 v) const { return {(*this)(v.x), (*this)(v.y)}; }

    std::string text(double number) const { return shortNumber((*this)(number), decimals); }
    Line number(Ink ink, double value) const { return inked(ink, text(value)); }
    /// In brackets if negative, for after a sign or before a power.
    Line operand(Ink ink, double value) const;
    Line pair(Ink ink, Vec2 v) const { return "(" + number(ink, v.x) + ", " + number(ink, v.y) + ")"; }
    /// After "=", or after "≈" if it had to be rounded.
    Line result(Ink ink, double value) const;
    Line result(Ink ink, Vec2 value) const;
    /// For products of two such numbers.
    Figures doubled() const { return {2 * decimals}; }
};

/// Has `write` work the test with ever more decimals, until the numbers that it shows bear out the exact relation. It
/// returns by how much they are apart, and gets the sign to put between them.
void withEnoughDecimals(Relation relation, Explanation& into,
                        const std::function<double(Figures, const char* sign)>& write);

/// Two decimals, or as many as it takes to show that a difference is not zero.
int decimalsFor(double difference);

/// The marks and the line for the two legs of the way from one point to another.
Line addLegs(Explanation& into, Vec2 from, Ink fromInk, Vec2 to, Ink toInk, Figures figures = {});

} // namespace graze::topics
