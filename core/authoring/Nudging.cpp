#include "core/authoring/Nudging.h"

#include <charconv>
#include <cmath>

namespace graze {
namespace {

Value shiftedFormula(const Formula& formula, double amount)
{
    const auto parsed = [&](std::string_view text) {
        return Formula::parse(text, Formula::Dialect::Native, formula.names());
    };
    // A number after a last " + " or " - " is a term of the whole sum, if what precedes it is a formula by itself.
    const bool needsBrackets = parsed(formula.text() + " + 0").value_or(formula).isComparison();
    const std::string whole = needsBrackets ? '(' + formula.text() + ')' : formula.text();
    std::string_view head = whole;
    const std::size_t space = head.rfind(' ');
    if (space != std::string_view::npos && space >= 2 && (head[space - 1] == '+' || head[space - 1] == '-')) {
        double term = 0;
        const auto [end, error] = std::from_chars(head.data() + space + 1, head.data() + head.size(), term);
        if (error == std::errc{} && end == head.data() + head.size() && head[space - 2] == ' ' &&
            parsed(head.substr(0, space - 2))) {
            amount = tidy(amount + (head[space - 1] == '-' ? -term : term));
            head = head.substr(0, space - 2);
        }
    }
    std::string text(head);
    if (amount != 0)
        text += (amount < 0 ? " - " : " + ") + numberText(std::abs(amount));
    return parsed(text).value_or(formula);
}

} // namespace

Value shifted(const Value& value, double amount)
{
    if (amount == 0)
        return value;
    return std::visit(Overloaded{[&](double number) -> Value { return tidy(number + amount); },
                                 [&](const Range& range) -> Value {
                                     return Range{tidy(range.min + amount), tidy(range.max + amount)};
                                 },
                                 [&](const Formula& formula) { return shiftedFormula(formula, tidy(amount)); }},
                      value);
}

double snapped(double number, double grain)
{
    return tidy(std::round(number / grain) * grain);
}

double tidy(double number)
{
    return std::round(number * 1e6) / 1e6 + 0.0;
}

} // namespace graze
