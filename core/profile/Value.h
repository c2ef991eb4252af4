// A number that may differ from body to body: a constant, a random range or a formula.
#pragma once

#include "core/geometry/Vec2.h"
#include "core/script/Formula.h"

namespace graze {

struct Range {
    double min = 0;
    double max = 0;

    bool operator==(const Range&) const = default;
};

using Value = std::variant<double, Range, Formula>;

struct ValuePair {
    Value x = 0.0;
    Value y = 0.0;

    bool operator==(const ValuePair&) const = default;
};

/// A helper for `std::visit`.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

inline Reckoning reckon(const Value& value, const Variables& variables, const Dice& dice,
                        const GameState* state = nullptr)
{
    return std::visit(
        Overloaded{
            [](double number) { return Reckoning{number}; },
            [&](const Range& range) {
                return Reckoning{dice.between(range.min, range.max, 0), range.min != range.max && dice.isAtEnd(0)};
            },
            [&](const Formula& formula) { return formula.reckon(variables, dice, state); }},
        value);
}

inline double evaluate(const Value& value, const Variables& variables, const Dice& dice)
{
    return reckon(value, variables, dice).value;
}

inline bool readsState(const Value& value)
{
    const Formula* formula = std::get_if<Formula>(&value);
    return formula && formula->readsState();
}

/// The nearest whole number of steps, halves up.
inline std::int64_t stepsIn(double seconds, int stepRate)
{
    return static_cast<std::int64_t>(roundedDown(std::max(0.0, seconds) * stepRate + 0.5));
}

/// One finite number that stands for the value: every sample falls in the middle of its range.
inline double typical(const Value& value, const Variables& variables = {})
{
    const double number = evaluate(value, variables, {.fixed = 0.5});
    return std::isfinite(number) ? number : 0;
}

} // namespace graze
