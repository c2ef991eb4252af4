// An arithmetic formula: its text as typed, and the same compiled for a small stack machine.
#pragma once

#include "core/profile/Message.h"
#include "core/profile/Random.h"
#include "core/profile/Rounding.h"

#include <tl/expected.hpp>

#include <array>
#include <map>
#include <memory>
#include <span>

namespace graze {

struct Variables {
    double t = 0;
    double volley = 0;
    double i = 0;
    double n = 1;
    double layer = 0;
    double layers = 1;
    double distance = 0;
    double rank = 0.5;
    double power = 0;
    double focus = 0;
    std::span<const double> parameters{}; ///< BulletML's $1 to $9; a missing one is 1.

    static constexpr std::size_t mostParameters = 9;
};

/// By name, in lower case.
using ConstantValues = std::map<std::string, double>;

class Formula {
public:
    enum class Operation {
        Number,
        Variable,
        Constant,  ///< A named one, whose present value is `number`.
        Parameter, ///< The one at `number`, from 0.
        // With one operand:
        Negate,
        Sin,
        Cos,
        Tan,
        Abs,
        Floor,
        Ceil,
        Round,
        Sqrt,
        // With two:
        Add,
        Subtract,
        Multiply,
        Divide,
        Modulo,
        Power,
        Min,
        Max,
        Bearing,
        Rand,
        Less,
        AtMost,
        Greater,
        AtLeast,
        Equal,
        // With three:
        Clamp,
        Lerp,
        If
    };

    struct Instruction {
        Operation operation = Operation::Number;
        double number = 0;
        double Variables::*variable = nullptr;
    };

    /// BulletML has `$rank`, `$rand` and `$1` to `$9` for names, and no functions.
    enum class Dialect { Native, BulletMl };

    /// The formula, or a message that names the column of the fault.
    static tl::expected<Formula, Message> parse(std::string_view text, Dialect dialect = Dialect::Native,
                                                const ConstantValues& constants = {});
    /// The names that formulas know, for completing them.
    struct FunctionName {
        std::string_view name;
        Text meaning;
    };
    static std::vector<FunctionName> functionNames();

    /// What keeps a name from being a constant's.
    static std::optional<Message> constantNameFault(std::string_view name);

    const std::string& text() const { return m_compiled->text; }
    bool reads(double Variables::*variable) const;
    /// Whether a comparison is the last thing that it does.
    bool isComparison() const;
    /// Whether it depends on nothing but the rank and constants.
    bool isFixedForARun() const;
    /// Those that it uses, with the values that it has for them.
    ConstantValues constants() const;
    Formula withConstants(const ConstantValues& values) const;

    /// May be infinite or not a number.
    Reckoning reckon(const Variables& variables, const Dice& dice) const;
    double evaluate(const Variables& variables, const Dice& dice) const { return reckon(variables, dice).value; }

    friend bool operator==(const Formula& a, const Formula& b) { return a.text() == b.text(); }

private:
    struct Compiled {
        std::string text;
        std::vector<Instruction> code;        ///< In postfix order.
        std::vector<std::string> constants{}; ///< The name for each `Operation::Constant`, in order.
    };

    explicit Formula(Compiled compiled) : m_compiled(std::make_shared<const Compiled>(std::move(compiled))) {}

    std::shared_ptr<const Compiled> m_compiled;
};

} // namespace graze
