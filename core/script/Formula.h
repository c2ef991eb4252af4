// An arithmetic formula keeps its text as typed, and the same compiled for a small stack machine.
#pragma once

#include "core/base/Message.h"
#include "core/base/Random.h"
#include "core/base/Rounding.h"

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
    std::span<const double> parameters{}; ///< These are BulletML's $1 to $9. A missing one is 1.

    static constexpr std::size_t mostParameters = 9;
};

/// The keys are the names of the constants, in lower case.
using ConstantValues = std::map<std::string, double>;

/// What a formula can read of a run. Those from `X` on belong to the body in reach.
enum class RunValue : std::uint8_t {
    Score,
    Lives,
    Bombs,
    Grazes,
    PlayerX,
    PlayerY,
    PlayerSpeed,
    Firing,
    Time,
    StepTime,
    X,
    Y,
    PlayerDistance,
    Age,
    Health,
    WaveKills,
    WaveEscapes,
    Children
};

/// Answers for a run. It is asked only for what a formula names, so that other formulas cost no more.
class GameState {
public:
    virtual double read(RunValue value) const = 0;
    /// `index` is a position among the profile's variables.
    virtual double variable(std::size_t index) const = 0;

protected:
    GameState() = default;
    GameState(const GameState&) = default;
    GameState& operator=(const GameState&) = default;
    ~GameState() = default;
};

/// The names that a profile adds to those that every formula knows. The keys are in lower case.
struct FormulaNames {
    struct Declared {
        std::size_t index = 0;
        double initial = 0;
    };

    ConstantValues constants{};
    std::map<std::string, Declared> variables{};
};

class Formula {
public:
    enum class Operation {
        Number,
        Variable,
        Constant,  ///< The present value of this named constant is `number`.
        Parameter, ///< `number` says which parameter, counting from 0.
        State,     ///< `index` is a `RunValue`. Outside a run it is `number`.
        Declared,  ///< `index` says which of the profile's variables. Outside a run it is `number`.
        // These take one operand.
        Negate,
        Sin,
        Cos,
        Tan,
        Abs,
        Floor,
        Ceil,
        Round,
        Sqrt,
        // These take two operands.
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
        And,
        Or,
        // These take three operands.
        Clamp,
        Lerp,
        If,
        Curve ///< It takes a value, and then an x and a y for each of `index` points.
    };

    struct Instruction {
        Operation operation = Operation::Number;
        double number = 0;
        double Variables::*variable = nullptr;
        std::uint32_t index = 0;
    };

    /// BulletML has `$rank`, `$rand` and `$1` to `$9` for names, and no functions.
    enum class Dialect { Native, BulletMl };

    /// Returns the formula, or a message that names the column of the fault.
    static tl::expected<Formula, Message> parse(std::string_view text, Dialect dialect = Dialect::Native,
                                                const FormulaNames& names = {});
    /// The editor offers the names that formulas know as completions.
    struct FunctionName {
        std::string_view name;
        Text meaning;
    };
    static std::vector<FunctionName> functionNames();
    /// In the order of `RunValue`.
    static std::vector<FunctionName> runValueNames();

    /// Says why a constant cannot have this name, if it cannot.
    static std::optional<Message> constantNameFault(std::string_view name);
    static std::optional<Message> variableNameFault(std::string_view name);

    const std::string& text() const { return m_compiled->text; }
    bool reads(double Variables::*variable) const;
    bool reads(RunValue value) const;
    /// Says whether it reads any value of a run, or any of the profile's variables.
    bool readsState() const { return m_compiled->readsState; }
    /// Says whether the last operation of the formula is a comparison, `and` or `or`.
    bool isComparison() const;
    /// Says whether the formula depends on nothing but the rank and constants.
    bool isFixedForARun() const;
    /// Returns the constants that the formula uses, with their present values.
    ConstantValues constants() const;
    /// Returns the constants and the variables that it uses.
    FormulaNames names() const;
    Formula withConstants(const ConstantValues& values) const;

    /// The result may be infinite or not a number. With no `state`, it is as at the start of a run.
    Reckoning reckon(const Variables& variables, const Dice& dice, const GameState* state = nullptr) const;
    double evaluate(const Variables& variables, const Dice& dice) const { return reckon(variables, dice).value; }

    friend bool operator==(const Formula& a, const Formula& b) { return a.text() == b.text(); }

private:
    struct Compiled {
        std::string text;
        std::vector<Instruction> code;        ///< The instructions are in postfix order.
        std::vector<std::string> constants{}; ///< Each `Operation::Constant` has its name here, in order.
        std::vector<std::string> variables{}; ///< Likewise each `Operation::Declared`.
        bool readsState = false;
    };

    explicit Formula(Compiled compiled) : m_compiled(std::make_shared<const Compiled>(std::move(compiled))) {}

    std::shared_ptr<const Compiled> m_compiled;
};

} // namespace graze
