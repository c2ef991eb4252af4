// `Formula::parse` reads this grammar by recursive descent:
//   expression = both {or both}    both = comparison {and comparison}    comparison = sum [(<|<=|>|>=|==|!=) sum]
//   sum = product {(+|-) product}    product = signed {(*|/|%) signed}
//   signed = (+|-) signed | operand [^ signed]    operand = number | name | name(expression {, expression}) |
//   (expression)
#include "core/script/Formula.h"

#include "core/base/Limits.h"
#include "core/base/LookAlikes.h"

#include <algorithm>
#include <charconv>

namespace graze {
namespace {

using Operation = Formula::Operation;

struct Function {
    std::string_view name;
    Operation operation;
    int arguments;
    Text meaning;

    /// Further pairs of arguments may follow. A constant may have such a function's name.
    constexpr bool takesPoints() const { return operation == Operation::Curve; }
};

constexpr std::array functions{
    Function{"sin", Operation::Sin, 1, translate("Formula", "sin(a): the sine of a degrees")},
    Function{"cos", Operation::Cos, 1, translate("Formula", "cos(a): the cosine of a degrees")},
    Function{"tan", Operation::Tan, 1, translate("Formula", "tan(a): the tangent of a degrees")},
    Function{"abs", Operation::Abs, 1, translate("Formula", "abs(x): x without its sign")},
    Function{"min", Operation::Min, 2, translate("Formula", "min(a, b): the smaller")},
    Function{"max", Operation::Max, 2, translate("Formula", "max(a, b): the larger")},
    Function{"floor", Operation::Floor, 1, translate("Formula", "floor(x): rounded down")},
    Function{"ceil", Operation::Ceil, 1, translate("Formula", "ceil(x): rounded up")},
    Function{"round", Operation::Round, 1, translate("Formula", "round(x): the nearest whole number")},
    Function{"sqrt", Operation::Sqrt, 1, translate("Formula", "sqrt(x): the square root")},
    Function{"rand", Operation::Rand, 2, translate("Formula", "rand(lo, hi): a random number between them")},
    Function{"bearing", Operation::Bearing, 2, translate("Formula", "bearing(x, y): that way, in degrees")},
    Function{"clamp", Operation::Clamp, 3, translate("Formula", "clamp(x, lo, hi): x kept between them")},
    Function{"lerp", Operation::Lerp, 3, translate("Formula", "lerp(a, b, k): that share of the way from a to b")},
    Function{"if", Operation::If, 3, translate("Formula", "if(test, a, b): a if the test holds, else b")},
    Function{"curve", Operation::Curve, 3,
             translate("Formula", "curve(x, x1, y1, x2, y2, …): the height at x of a line through those points")}};

constexpr std::array<std::pair<std::string_view, double Variables::*>, 10> variables{
    {{"t", &Variables::t},
     {"volley", &Variables::volley},
     {"i", &Variables::i},
     {"n", &Variables::n},
     {"layer", &Variables::layer},
     {"layers", &Variables::layers},
     {"distance", &Variables::distance},
     {"rank", &Variables::rank},
     {"power", &Variables::power},
     {"focus", &Variables::focus}}};

struct RunValueName {
    std::string_view name;
    Text meaning;
    double outsideARun = 0;
    bool isTaken = true; ///< No variable may have the name.
};

/// In the order of `RunValue`.
constexpr std::array runValues{
    RunValueName{"score", translate("Formula", "score: the score so far")},
    RunValueName{"lives", translate("Formula", "lives: the lives left"), 1},
    RunValueName{"bombs", translate("Formula", "bombs: the bombs left")},
    RunValueName{"grazes", translate("Formula", "grazes: the near misses so far")},
    RunValueName{"playerX", translate("Formula", "playerX: the player's x"), 240},
    RunValueName{"playerY", translate("Formula", "playerY: the player's y"), 560},
    RunValueName{"playerSpeed", translate("Formula", "playerSpeed: how fast the player moves, in px/s"), 0, false},
    RunValueName{"firing", translate("Formula", "firing: 1 while fire is held, else 0"), 0, false},
    RunValueName{"time", translate("Formula", "time: the seconds since the run began"), 0, false},
    RunValueName{"dt", translate("Formula", "dt: the seconds that one step takes"), 1. / 60, false},
    RunValueName{"x", translate("Formula", "x: the body's x"), 240},
    RunValueName{"y", translate("Formula", "y: the body's y"), 160},
    RunValueName{"playerDistance", translate("Formula", "playerDistance: how far the body is from the player"), 400,
                 false},
    RunValueName{"age", translate("Formula", "age: the body's age in seconds")},
    RunValueName{"health", translate("Formula", "health: the share of the body's hit points that is left"), 1},
    RunValueName{"waveKills", translate("Formula", "waveKills: how many of the enemy's wave have been shot down"), 0,
                 false},
    RunValueName{"waveEscapes", translate("Formula", "waveEscapes: how many of the enemy's wave have escaped"), 0,
                 false},
    RunValueName{"children", translate("Formula", "children: how many living bodies are attached to the body")}};

/// The longer signs come first.
constexpr std::array<std::pair<std::string_view, Operation>, 6> comparisons{{{"!=", Operation::Equal},
                                                                             {"<=", Operation::AtMost},
                                                                             {">=", Operation::AtLeast},
                                                                             {"==", Operation::Equal},
                                                                             {"<", Operation::Less},
                                                                             {">", Operation::Greater}}};

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}
bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

class Parser {
public:
    Parser(std::string_view text, Formula::Dialect dialect, const FormulaNames& names)
        : m_text(text), m_dialect(dialect), m_names(names)
    {
    }

    std::vector<std::string> constantsUsed;
    std::vector<std::string> variablesUsed;

    tl::expected<std::vector<Formula::Instruction>, Message> parse()
    {
        expression();
        if (peek() == ',')
            fail(m_at,
                 translate("Formula",
                           "column %1: a comma only separates a function's arguments; write decimals with a point"));
        if (m_at < m_text.size())
            fail(m_at, translate("Formula", "column %1: expected one of %2 but found %3"),
                 {std::string(m_dialect == Formula::Dialect::Native ? "+ - * / % ^ < <= > >= == != and or"
                                                                    : "+ - * / % ^"),
                  found()});
        if (m_fault)
            return tl::unexpected(std::move(*m_fault));
        return std::move(m_code);
    }

private:
    // Anything outside ASCII is itself a fault, so up to the first one a byte is a column.
    void fail(std::size_t at, Text text, std::vector<Message::Argument> arguments = {})
    {
        arguments.insert(arguments.begin(), std::to_string(at + 1));
        fail({text, std::move(arguments)});
    }

    /// Keeps the first fault, and skips the rest of the text so that every rule returns.
    void fail(Message fault)
    {
        if (!m_fault)
            m_fault = std::move(fault);
        m_at = m_text.size();
    }

    /// Names what stands where something else was expected. A character that only looks right has its own message.
    Message::Argument found()
    {
        const std::size_t at = m_at;
        if (m_at == m_text.size())
            return translate("Formula", "the end of the formula");
        if (std::optional<Message> fault = lookAlikeFault(characterAt(m_text, m_at))) {
            fault->column = m_at + 1;
            fail(std::move(*fault));
        }
        return inQuotes(characterAt(m_text, at));
    }

    char peek()
    {
        m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at), m_text.size());
        return m_at < m_text.size() ? m_text[m_at] : '\0';
    }

    bool take(char symbol)
    {
        const bool present = peek() == symbol;
        m_at += present ? 1 : 0;
        return present;
    }

    void expect(char symbol)
    {
        if (!take(symbol))
            fail(m_at, translate("Formula", "column %1: expected %2 but found %3"), {inQuotes({&symbol, 1}), found()});
    }

    std::optional<Operation> takeComparison()
    {
        peek();
        if (m_dialect != Formula::Dialect::Native)
            return std::nullopt;
        const std::string_view rest = m_text.substr(m_at);
        for (const auto& [sign, operation] : comparisons) {
            if (rest.starts_with(sign) && !rest.starts_with("<>")) {
                m_at += sign.size();
                return operation;
            }
        }
        if (rest.starts_with("<>"))
            fail(m_at, translate("Formula", "column %1: the sign for \"differs\" is !="));
        else if (rest.starts_with('='))
            fail(m_at,
                 translate("Formula", "column %1: \"=\" means nothing by itself; to compare, write ==, <= or >="));
        return std::nullopt;
    }

    bool takeWord(std::string_view word)
    {
        peek();
        const std::size_t end = m_at + word.size();
        const bool present = m_dialect == Formula::Dialect::Native &&
                             lowerCase(m_text.substr(m_at, word.size())) == word &&
                             (end == m_text.size() || !(isLetter(m_text[end]) || isDigit(m_text[end])));
        m_at = present ? end : m_at;
        return present;
    }

    void expression()
    {
        both();
        while (takeWord("or")) {
            both();
            m_code.push_back({Operation::Or});
        }
    }

    void both()
    {
        comparison();
        while (takeWord("and")) {
            comparison();
            m_code.push_back({Operation::And});
        }
    }

    void comparison()
    {
        sum();
        const bool isNegated = peek() == '!';
        const std::optional<Operation> sign = takeComparison();
        if (!sign)
            return;
        sum();
        m_code.push_back({*sign});
        if (isNegated)
            m_code.insert(m_code.end(), {{Operation::Number, 0}, {Operation::Equal}});
        if (const std::size_t second = m_at; takeComparison())
            fail(second, translate("Formula", "column %1: comparisons cannot be chained; write a < b and b < c"));
    }

    void sum()
    {
        product();
        for (char symbol = peek(); symbol == '+' || symbol == '-'; symbol = peek()) {
            ++m_at;
            product();
            m_code.push_back({symbol == '+' ? Operation::Add : Operation::Subtract});
        }
    }

    void product()
    {
        signedPower();
        for (char symbol = peek(); symbol == '*' || symbol == '/' || symbol == '%'; symbol = peek()) {
            ++m_at;
            signedPower();
            m_code.push_back({symbol == '*'   ? Operation::Multiply
                              : symbol == '/' ? Operation::Divide
                                              : Operation::Modulo});
        }
    }

    void signedPower()
    {
        if (m_depth++ > limits::nesting)
            return fail(m_at, translate("Formula", "column %1: nested deeper than the limit of %2"),
                        {std::to_string(limits::nesting)});
        if (take('-')) {
            signedPower();
            m_code.push_back({Operation::Negate});
        } else if (take('+')) {
            signedPower();
        } else {
            operand();
            if (take('^')) {
                signedPower();
                m_code.push_back({Operation::Power});
            }
        }
        --m_depth;
    }

    void operand()
    {
        const char next = peek();
        if (isDigit(next) || next == '.') {
            number();
        } else if (m_dialect == Formula::Dialect::BulletMl && (next == '$' || isLetter(next))) {
            scriptName();
        } else if (isLetter(next)) {
            name();
        } else if (take('(')) {
            expression();
            expect(')');
        } else {
            fail(m_at, translate("Formula", "column %1: expected a number, a name or \"(\" but found %2"), {found()});
        }
    }

    void number()
    {
        double value = 0;
        const auto [end, error] = std::from_chars(m_text.data() + m_at, m_text.data() + m_text.size(), value);
        if (error != std::errc{})
            return fail(m_at, translate("Formula", "column %1: not a number that can be used"));
        m_at = static_cast<std::size_t>(end - m_text.data());
        m_code.push_back({Operation::Number, value});
    }

    void name()
    {
        const std::size_t start = m_at;
        while (m_at < m_text.size() && (isLetter(m_text[m_at]) || isDigit(m_text[m_at])))
            ++m_at;
        const std::string_view typed = m_text.substr(start, m_at - start);
        const std::string word = lowerCase(typed);
        const auto function = std::ranges::find(functions, word, &Function::name);
        if (function != functions.end() && peek() == '(')
            return call(*function, start);
        // Constants come first, so that a name which formulas gain later cannot change an older profile.
        if (const auto constant = m_names.constants.find(word); constant != m_names.constants.end()) {
            constantsUsed.push_back(word);
            return m_code.push_back({Operation::Constant, constant->second});
        }
        if (const auto declared = m_names.variables.find(word); declared != m_names.variables.end()) {
            variablesUsed.push_back(word);
            const auto [index, initial] = declared->second;
            return m_code.push_back({Operation::Declared, initial, nullptr, static_cast<std::uint32_t>(index)});
        }
        std::vector<std::string_view> known;
        for (const auto& [variableName, variable] : variables) {
            if (word == variableName)
                return m_code.push_back({Operation::Variable, 0, variable});
            known.push_back(variableName);
        }
        for (std::uint32_t index = 0; index < runValues.size(); ++index) {
            if (word == lowerCase(runValues[index].name))
                return m_code.push_back({Operation::State, runValues[index].outsideARun, nullptr, index});
            known.push_back(runValues[index].name);
        }
        if (function != functions.end())
            return expect('(');
        std::ranges::transform(functions, std::back_inserter(known), &Function::name);
        const auto addNames = [&](const auto& names) {
            for (auto name = names.begin(); name != names.end() && known.size() < 80; ++name)
                known.push_back(name->first);
        };
        addNames(m_names.variables);
        addNames(m_names.constants);
        fail(start, translate("Formula", "column %1: unknown name %2; the nearest is %3. Allowed: %4"),
             {inQuotes(typed), inQuotes(nearestWord(word, known)), listed(known)});
    }

    void scriptName()
    {
        const std::size_t start = m_at++;
        while (m_at < m_text.size() && (isLetter(m_text[m_at]) || isDigit(m_text[m_at])))
            ++m_at;
        const std::string word = lowerCase(m_text.substr(start, m_at - start));
        if (word == "$rank")
            m_code.push_back({Operation::Variable, 0, &Variables::rank});
        else if (word == "$rand")
            m_code.insert(m_code.end(), {{Operation::Number, 0}, {Operation::Number, 1}, {Operation::Rand}});
        else if (word.size() == 2 && word[0] == '$' && word[1] >= '1' && word[1] <= '9')
            m_code.push_back({Operation::Parameter, static_cast<double>(word[1] - '1')});
        else
            fail(start, translate("Formula", "column %1: unknown name %2. Allowed: $rank, $rand, $1 to $9"),
                 {inQuotes(m_text.substr(start, m_at - start))});
    }

    void call(const Function& function, std::size_t start)
    {
        expect('(');
        int given = 0;
        for (bool more = peek() != ')'; more; more = take(',')) {
            expression();
            ++given;
        }
        expect(')');
        if (function.takesPoints()) {
            if (given < function.arguments || given % 2 == 0)
                fail(start, translate("Formula", "column %1: %2 takes a value, and then an x and a y for each point"),
                     {std::string(function.name)});
            return m_code.push_back({function.operation, 0, nullptr, static_cast<std::uint32_t>(given / 2)});
        }
        if (given != function.arguments) {
            constexpr std::array takes{translate("Formula", "column %1: %2 takes one argument"),
                                       translate("Formula", "column %1: %2 takes two arguments"),
                                       translate("Formula", "column %1: %2 takes three arguments")};
            fail(start, takes[static_cast<std::size_t>(function.arguments - 1)], {std::string(function.name)});
        }
        m_code.push_back({function.operation});
    }

    std::string_view m_text;
    Formula::Dialect m_dialect;
    const FormulaNames& m_names;
    std::size_t m_at = 0;
    std::size_t m_depth = 0;
    std::optional<Message> m_fault;
    std::vector<Formula::Instruction> m_code;
};

} // namespace

std::vector<Formula::FunctionName> Formula::functionNames()
{
    std::vector<FunctionName> names(functions.size());
    std::ranges::transform(functions, names.begin(), [](const Function& f) { return FunctionName{f.name, f.meaning}; });
    return names;
}

std::vector<Formula::FunctionName> Formula::runValueNames()
{
    std::vector<FunctionName> names(runValues.size());
    std::ranges::transform(runValues, names.begin(), [](const auto& q) { return FunctionName{q.name, q.meaning}; });
    return names;
}

std::optional<Message> Formula::constantNameFault(std::string_view name)
{
    const std::string word = lowerCase(name);
    if (word.empty() || isDigit(word[0]) ||
        !std::ranges::all_of(word, [](char c) { return isLetter(c) || isDigit(c); }))
        return Message{
            translate("Check", "a name for formulas has only A to Z, digits and _, and starts with no digit")};
    if (word == "player" ||
        std::ranges::any_of(functions, [&](const Function& f) { return f.name == word && !f.takesPoints(); }) ||
        std::ranges::any_of(variables, [&](const auto& variable) { return variable.first == word; }))
        return Message{translate("Check", "the name %1 is taken"), {inQuotes(name)}};
    return std::nullopt;
}

std::optional<Message> Formula::variableNameFault(std::string_view name)
{
    const std::string word = lowerCase(name);
    if (word == "rank")
        return Message{translate("Check", "rank needs no declaring: a trigger can set it as it is")};
    if (std::ranges::any_of(runValues, [&](const RunValueName& q) { return q.isTaken && lowerCase(q.name) == word; }))
        return Message{translate("Check", "the name %1 is taken"), {inQuotes(name)}};
    return constantNameFault(name);
}

tl::expected<Formula, Message> Formula::parse(std::string_view text, Dialect dialect, const FormulaNames& names)
{
    if (text.size() > limits::formulaLength) {
        return tl::unexpected(Message{translate("Formula", "the formula is longer than the limit of %1 characters"),
                                      {std::to_string(limits::formulaLength)}});
    }
    Parser parser(text, dialect, names);
    return parser.parse().map([&](std::vector<Instruction>&& code) {
        const bool readsState = std::ranges::any_of(code, [](const Instruction& step) {
            return step.operation == Operation::State || step.operation == Operation::Declared;
        });
        return Formula({std::string(text), std::move(code), std::move(parser.constantsUsed),
                        std::move(parser.variablesUsed), readsState});
    });
}

} // namespace graze
