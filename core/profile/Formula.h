// An arithmetic formula: its text as typed, and the same compiled for a small stack machine.
#pragma once

#include "core/profile/Message.h"
#include "core/profile/Random.h"
#include "core/profile/Rounding.h"

#include <tl/expected.hpp>

#include <array>
#include <memory>
#include <span>

namespace graze {

struct Variables {
    double t = 0;
    double volley = 0;
    double i = 0;
    double n = 1;
    double rank = 0.5;
    std::span<const double> parameters{}; ///< BulletML's $1 to $9; a missing one is 1.

    static constexpr std::size_t mostParameters = 9;
};

class Formula {
public:
    enum class Operation {
        Number,
        Variable,
        Parameter, ///< The one at `number`, from 0.
        Negate,
        Sin,
        Cos,
        Abs,
        Floor,
        Sqrt,
        Add,
        Subtract,
        Multiply,
        Divide,
        Modulo,
        Power,
        Min,
        Max,
        Rand
    };

    struct Instruction {
        Operation operation = Operation::Number;
        double number = 0;
        double Variables::*variable = nullptr;
    };

    /// BulletML has `$rank`, `$rand` and `$1` to `$9` for names, and no functions.
    enum class Dialect { Native, BulletMl };

    /// The formula, or a message that names the column of the fault.
    static tl::expected<Formula, Message> parse(std::string_view text, Dialect dialect = Dialect::Native);

    const std::string& text() const { return m_compiled->text; }
    bool reads(double Variables::*variable) const;

    /// May be infinite or not a number.
    Reckoning reckon(const Variables& variables, const Dice& dice) const;
    double evaluate(const Variables& variables, const Dice& dice) const { return reckon(variables, dice).value; }

    friend bool operator==(const Formula& a, const Formula& b) { return a.text() == b.text(); }

private:
    struct Compiled {
        std::string text;
        std::vector<Instruction> code; ///< In postfix order.
    };

    explicit Formula(Compiled compiled) : m_compiled(std::make_shared<const Compiled>(std::move(compiled))) {}

    std::shared_ptr<const Compiled> m_compiled;
};

} // namespace graze
