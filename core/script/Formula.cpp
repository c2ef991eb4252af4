#include "core/script/Formula.h"

#include "core/base/Limits.h"
#include "core/geometry/PortableMath.h"

#include <limits>

namespace graze {
namespace {

using Operation = Formula::Operation;

constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();

Reckoning applyToOne(Operation operation, Reckoning operand)
{
    const double x = operand.value;
    const auto giving = [&](double value) { return Reckoning{value, operand.endExcluded}; };
    switch (operation) {
    case Operation::Sin:
        return giving(sinCos(x).sin);
    case Operation::Cos:
        return giving(sinCos(x).cos);
    case Operation::Tan: {
        const SinCos turn = sinCos(x);
        return giving(turn.sin / turn.cos);
    }
    case Operation::Abs:
        return giving(std::abs(x));
    case Operation::Floor:
        return {operand.roundedDown()};
    case Operation::Ceil:
        return {0.0 - giving(-x).roundedDown()};
    case Operation::Round: { // Halves go away from 0, so that a symmetric pattern stays so.
        const double below = std::floor(std::abs(x));
        const bool up = operand.endExcluded ? std::abs(x) - below >= 0.5 : reaches(std::abs(x) - below, 0.5);
        return {std::copysign(below + (up ? 1 : 0), x) + 0.0};
    }
    case Operation::Sqrt:
        return giving(std::sqrt(x));
    default:
        return giving(-x);
    }
}

double flooredModulo(Reckoning a, double b)
{
    const double remainder = std::fmod(a.value, b);
    const double floored = remainder != 0 && (remainder < 0) != (b < 0) ? remainder + b : remainder;
    return !a.endExcluded && reaches(floored / b, 1) ? 0 : floored;
}

/// Neither this nor `greater` may hide an argument that is not a number.
double lesser(double a, double b)
{
    return std::isnan(b) || b < a ? b : a;
}

double greater(double a, double b)
{
    return std::isnan(b) || b > a ? b : a;
}

bool isComparing(Operation operation)
{
    return operation >= Operation::Less && operation <= Operation::Or;
}

double compare(Operation operation, Reckoning first, double b)
{
    const double a = first.value;
    if (std::isnan(a) || std::isnan(b))
        return noNumber;
    const bool equal =
        a == b || (!first.endExcluded && std::abs(a - b) <= toleranceAt(std::min(std::abs(a), std::abs(b))));
    const bool holds = equal   ? operation != Operation::Less && operation != Operation::Greater
                       : a < b ? operation == Operation::Less || operation == Operation::AtMost
                               : operation == Operation::Greater || operation == Operation::AtLeast;
    return holds ? 1 : 0;
}

double applyToTwo(Operation operation, Reckoning first, double b)
{
    const double a = first.value;
    switch (operation) {
    case Operation::Add:
        return a + b;
    case Operation::Subtract:
        return a - b;
    case Operation::Multiply:
        return a * b;
    case Operation::Divide:
        return a / b;
    case Operation::Modulo:
        return flooredModulo(first, b);
    case Operation::Power:
        return power(a, b);
    case Operation::Min:
        return lesser(a, b);
    case Operation::Max:
        return greater(a, b);
    case Operation::Bearing:
        return std::isfinite(a) && std::isfinite(b) ? headingOf({a, b}) : noNumber;
    case Operation::And:
        return (1 - compare(Operation::Equal, {a}, 0)) * (1 - compare(Operation::Equal, {b}, 0));
    case Operation::Or:
        return 1 - compare(Operation::Equal, {a}, 0) * compare(Operation::Equal, {b}, 0);
    default:
        return compare(operation, first, b);
    }
}

/// Each half is measured from its own end, so that both ends are exact.
double interpolated(double a, double b, double share)
{
    return share < 0.5 ? a + (b - a) * share : b - (b - a) * (1 - share);
}

Reckoning applyToThree(Operation operation, Reckoning a, Reckoning b, Reckoning c)
{
    if (operation == Operation::If)
        return std::isnan(a.value) ? a : compare(Operation::Equal, a, 0) == 0 ? b : c;
    const bool endExcluded = a.endExcluded || b.endExcluded || c.endExcluded;
    if (operation == Operation::Clamp)
        return {lesser(greater(a.value, b.value), c.value), endExcluded};
    return {interpolated(a.value, b.value, c.value), endExcluded};
}

/// `points` has an x and a y for each. The line is level before the first and after the last, and it jumps to a point
/// that is not to the right of the one before.
double heightOfCurve(double x, std::span<const double> points)
{
    if (std::isnan(x) || std::ranges::any_of(points, [](double number) { return std::isnan(number); }))
        return noNumber;
    if (x < points[0])
        return points[1];
    for (; points.size() > 2; points = points.subspan(2)) {
        if (x < points[2])
            return interpolated(points[1], points[3], (x - points[0]) / (points[2] - points[0]));
    }
    return points[1];
}

} // namespace

bool Formula::reads(double Variables::*variable) const
{
    return std::ranges::any_of(m_compiled->code, [&](const Instruction& step) { return step.variable == variable; });
}

bool Formula::reads(RunValue value) const
{
    return std::ranges::any_of(m_compiled->code, [&](const Instruction& step) {
        return step.operation == Operation::State && static_cast<RunValue>(step.index) == value;
    });
}

bool Formula::isComparison() const
{
    return isComparing(m_compiled->code.back().operation);
}

bool Formula::isFixedForARun() const
{
    return !readsState() && std::ranges::none_of(m_compiled->code, [](const Instruction& step) {
        return step.operation == Operation::Rand || (step.variable && step.variable != &Variables::rank);
    });
}

ConstantValues Formula::constants() const
{
    return names().constants;
}

FormulaNames Formula::names() const
{
    FormulaNames used;
    auto constant = m_compiled->constants.begin();
    auto variable = m_compiled->variables.begin();
    for (const Instruction& step : m_compiled->code) {
        if (step.operation == Operation::Constant)
            used.constants.emplace(*constant++, step.number);
        else if (step.operation == Operation::Declared)
            used.variables.emplace(*variable++, FormulaNames::Declared{step.index, step.number});
    }
    return used;
}

Formula Formula::withConstants(const ConstantValues& values) const
{
    Compiled compiled = *m_compiled;
    auto name = compiled.constants.begin();
    for (Instruction& step : compiled.code) {
        if (step.operation != Operation::Constant)
            continue;
        if (const auto found = values.find(*name++); found != values.end())
            step.number = found->second;
    }
    return Formula(std::move(compiled));
}

Reckoning Formula::reckon(const Variables& variables, const Dice& dice, const GameState* state) const
{
    // Operands are at least two characters apart, so the stack cannot outgrow this.
    constexpr std::size_t depth = limits::formulaLength / 2 + 2;
    // The top of the stack is kept apart, where it can stay in registers.
    Reckoning top;
    std::array<double, depth> values;
    std::array<bool, depth> endsExcluded;
    std::size_t below = 0;
    const auto push = [&](double value) {
        values[below] = top.value;
        endsExcluded[below++] = top.endExcluded;
        top = {value};
    };
    const auto takeFromBelow = [&] {
        --below;
        return Reckoning{values[below], endsExcluded[below]};
    };
    std::uint64_t samples = 0;
    for (const Instruction& step : m_compiled->code) {
        if (step.operation == Operation::Number || step.operation == Operation::Constant) {
            push(step.number);
        } else if (step.operation == Operation::Variable) {
            push(variables.*step.variable);
        } else if (step.operation == Operation::Parameter) {
            const auto index = static_cast<std::size_t>(step.number);
            push(index < variables.parameters.size() ? variables.parameters[index] : 1);
        } else if (step.operation == Operation::State) {
            push(state ? state->read(static_cast<RunValue>(step.index)) : step.number);
        } else if (step.operation == Operation::Declared) {
            push(state ? state->variable(step.index) : step.number);
        } else if (step.operation < Operation::Add) {
            top = applyToOne(step.operation, top);
        } else if (step.operation < Operation::Clamp) {
            Reckoning a = takeFromBelow();
            a.endExcluded = a.endExcluded || top.endExcluded;
            if (step.operation == Operation::Rand) {
                const bool atEnd = a.value != top.value && dice.isAtEnd(samples);
                top = {dice.between(a.value, top.value, samples++), a.endExcluded || atEnd};
            } else {
                top = {applyToTwo(step.operation, a, top.value), a.endExcluded && !isComparing(step.operation)};
            }
        } else if (step.operation == Operation::Curve) {
            push(0);
            below -= 2 * std::size_t{step.index} + 1;
            top = {heightOfCurve(values[below], std::span(values).subspan(below + 1, 2 * std::size_t{step.index}))};
        } else {
            const Reckoning b = takeFromBelow();
            top = applyToThree(step.operation, takeFromBelow(), b, top);
        }
    }
    return top;
}

} // namespace graze
