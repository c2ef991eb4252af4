#include "core/profile/Formula.h"

#include "core/geometry/PortableMath.h"
#include "core/profile/Limits.h"

#include <bitset>

namespace graze {
namespace {

using Operation = Formula::Operation;

double apply(Operation operation, Reckoning operand)
{
    const double x = operand.value;
    switch (operation) {
    case Operation::Sin:
        return sinCos(x).sin;
    case Operation::Cos:
        return sinCos(x).cos;
    case Operation::Abs:
        return std::abs(x);
    case Operation::Floor:
        return operand.roundedDown();
    case Operation::Sqrt:
        return std::sqrt(x);
    default:
        return -x;
    }
}

double flooredModulo(Reckoning a, double b)
{
    const double remainder = std::fmod(a.value, b);
    const double floored = remainder != 0 && (remainder < 0) != (b < 0) ? remainder + b : remainder;
    return !a.endExcluded && reaches(floored / b, 1) ? 0 : floored;
}

double apply(Operation operation, Reckoning first, double b)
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
    case Operation::Min: // Neither this nor Max may hide an argument that is not a number.
        return std::isnan(b) || b < a ? b : a;
    default:
        return std::isnan(b) || b > a ? b : a;
    }
}

} // namespace

bool Formula::reads(double Variables::*variable) const
{
    return std::ranges::any_of(m_compiled->code, [&](const Instruction& step) { return step.variable == variable; });
}

bool Formula::isFixedForARun() const
{
    return std::ranges::none_of(m_compiled->code, [](const Instruction& step) {
        return step.operation == Operation::Rand || (step.variable && step.variable != &Variables::rank);
    });
}

ConstantValues Formula::constants() const
{
    ConstantValues used;
    auto name = m_compiled->constants.begin();
    for (const Instruction& step : m_compiled->code) {
        if (step.operation == Operation::Constant)
            used.emplace(*name++, step.number);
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

Reckoning Formula::reckon(const Variables& variables, const Dice& dice) const
{
    // Operands are at least two characters apart, so the stack cannot outgrow this.
    constexpr std::size_t depth = limits::formulaLength / 2 + 2;
    std::array<double, depth> stack;
    std::size_t top = 0;
    stack[top] = 0;
    std::uint64_t draws = 0;
    std::bitset<depth> endExcluded;
    for (const Instruction& step : m_compiled->code) {
        if (step.operation == Operation::Number || step.operation == Operation::Constant) {
            stack[++top] = step.number;
        } else if (step.operation == Operation::Variable) {
            stack[++top] = variables.*step.variable;
        } else if (step.operation == Operation::Parameter) {
            const auto index = static_cast<std::size_t>(step.number);
            stack[++top] = index < variables.parameters.size() ? variables.parameters[index] : 1;
        } else if (step.operation < Operation::Add) {
            stack[top] = apply(step.operation, {stack[top], endExcluded[top]});
            if (step.operation == Operation::Floor)
                endExcluded[top] = false;
        } else {
            const double b = stack[top--];
            const bool draw = step.operation == Operation::Rand;
            if (endExcluded[top + 1] || (draw && stack[top] != b && dice.isAtEnd(draws))) {
                endExcluded[top] = true;
                endExcluded[top + 1] = false;
            }
            stack[top] =
                draw ? dice.between(stack[top], b, draws++) : apply(step.operation, {stack[top], endExcluded[top]}, b);
        }
    }
    return {stack[top], endExcluded[top]};
}

} // namespace graze
