// For `explain` alone: one function for each topic, and what they share.
#pragma once

#include "core/lab/Explanation.h"

namespace graze::topics {

/// The test that suits the pair: its sentence, formula, marks and code.
void explainTest(const Scene& scene, std::optional<std::size_t> stage, Explanation& into);

void explainCrowd(const Scene& scene, Explanation& into);
void explainAim(const Scene& scene, Explanation& into);
void explainPool(const Scene& scene, std::optional<std::size_t> stage, Explanation& into);

inline Line inked(Ink ink, std::string text)
{
    return {std::move(text), ink};
}
inline Line inked(Ink ink, double number, int decimals = 2)
{
    return inked(ink, shortNumber(number, decimals));
}

/// In brackets if negative, for after a minus sign or before a power.
inline Line operand(Ink ink, double number, int decimals = 2)
{
    return number < 0 ? "(" + inked(ink, number, decimals) + ")" : inked(ink, number, decimals);
}

/// Two decimals, or as many as it takes to show that a difference is not zero.
int decimalsFor(double difference);

/// The marks and the line for the two legs of the way from one point to another.
Line addLegs(Explanation& into, Vec2 from, Ink fromInk, Vec2 to, Ink toInk, int decimals = 2);

} // namespace graze::topics
