#include "core/lab/Slips.h"

#include "core/format/Text.h"

#include <map>
#include <set>

namespace graze {
namespace {

constexpr std::size_t mostMends = 400;
constexpr std::size_t mostMendBytes = 1 << 20;

using Spelling = std::pair<std::string_view, std::string_view>;

/// Any one of these may stand for the other, either way round.
constexpr std::array confused{Spelling{"w", "h"},    Spelling{"a", "b"},   Spelling{"min", "max"}, Spelling{"+", "-"},
                              Spelling{"and", "or"}, Spelling{"&&", "||"}, Spelling{"<", ">"},     Spelling{"<=", ">="},
                              Spelling{"<", ">="},   Spelling{">", "<="},  Spelling{"0", "1"},     Spelling{"*", "**"}};

/// Whoever writes the first of these writes it everywhere.
constexpr std::array misnamed{Spelling{"^", "**"},      Spelling{"radius", "r"},    Spelling{"width", "w"},
                              Spelling{"height", "h"},  Spelling{"true", "True"},   Spelling{"false", "False"},
                              Spelling{"True", "true"}, Spelling{"False", "false"}, Spelling{"math", "Math"},
                              Spelling{"Math", "math"}, Spelling{"&&", " and "},    Spelling{"||", " or "},
                              Spelling{"and", "&&"},    Spelling{"or", "||"}};

constexpr std::array<std::string_view, 8> mathematics{"sqrt", "hypot", "abs", "min", "max", "pow", "sin", "cos"};
constexpr std::array<std::string_view, 6> blockHeads{"def", "if", "elif", "else", "for", "while"};

bool isOfName(char letter)
{
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

struct Token {
    std::string_view text; ///< Within the script.
    int line = 1;
};

/// Names, numbers and signs. The words in a string count too, for the sake of a["w"].
std::vector<Token> tokensOf(std::string_view script, ScriptLanguage language)
{
    const auto isOfSign = [](char letter) { return std::string_view("<>=&|*+-").find(letter) != std::string::npos; };
    std::vector<Token> tokens;
    for (int number = 1; std::string_view line : splitAt(script, "\n")) {
        line = line.substr(0, line.find(language == ScriptLanguage::Python ? "#" : "//"));
        while (!(line = trimmed(line)).empty()) {
            const auto end = isOfName(line[0])   ? std::ranges::find_if_not(line, isOfName)
                             : isOfSign(line[0]) ? std::ranges::find_if_not(line, isOfSign)
                                                 : line.begin() + 1;
            tokens.push_back({line.substr(0, end - line.begin()), number});
            line.remove_prefix(tokens.back().text.size());
        }
        ++number;
    }
    return tokens;
}

class Mender {
public:
    Mender(std::string_view script, ScriptLanguage language) : m_script(script), m_tokens(tokensOf(script, language))
    {
        language == ScriptLanguage::Python ? mendPython() : mendJavaScript();
        mendNames();
        mendSingleTokens();
    }

    std::vector<Mend> mends;

private:
    /// What takes the place of a token, by its index.
    using Changes = std::map<std::size_t, std::string>;

    std::string_view textAt(std::size_t index) const { return index < m_tokens.size() ? m_tokens[index].text : ""; }
    bool startsLine(std::size_t index) const
    {
        return index == 0 || index == m_tokens.size() || m_tokens[index - 1].line != m_tokens[index].line;
    }
    bool isFull() const { return mends.size() >= std::min(mostMends, mostMendBytes / (m_script.size() + 1)); }

    /// With its owner if it is a field, and its field if it is an owner.
    std::string shownAt(std::size_t index, std::string_view text) const
    {
        if (textAt(index - 1) == ".")
            return std::string(textAt(index - 2)) + '.' + std::string(text);
        return std::string(trimmed(text)) + (textAt(index + 1) == "." ? '.' + std::string(textAt(index + 2)) : "");
    }

    void add(const Changes& changes, const std::optional<Slip>& slip = {})
    {
        if (changes.empty() || isFull())
            return;
        std::string script;
        std::size_t from = 0;
        for (const auto& [index, text] : changes) {
            const auto at = static_cast<std::size_t>(textAt(index).data() - m_script.data());
            script.append(m_script.substr(from, at - from)).append(text);
            from = at + textAt(index).size();
        }
        const auto& [first, meant] = *changes.begin();
        mends.push_back(
            {slip.value_or(Slip{m_tokens[first].line, shownAt(first, textAt(first)), shownAt(first, meant)}),
             script.append(m_script.substr(from))});
    }

    Changes everywhere(std::string_view written, std::string_view meant) const
    {
        Changes changes;
        for (std::size_t index = 0; index < m_tokens.size(); ++index) {
            if (textAt(index) == written)
                changes[index] = meant;
        }
        return changes;
    }

    void mendPython()
    {
        Changes colons;
        for (std::size_t index = 0, head = 0; index < m_tokens.size(); ++index) {
            head = startsLine(index) ? index : head;
            if (startsLine(index + 1) && textAt(index) != ":" && std::ranges::count(blockHeads, textAt(head)) > 0)
                colons[index] = std::string(textAt(index)) + ':';
        }
        for (const auto& colon : colons)
            add({colon}, Slip{m_tokens[colon.first].line, {}, ":"});
        for (const std::string import : {"import math", "from math import *"}) {
            if (!isFull())
                mends.push_back({{1, {}, import}, import + '\n' + std::string(m_script)});
        }
    }

    void mendJavaScript()
    {
        Changes qualified;
        for (std::size_t index = 0; index < m_tokens.size(); ++index) {
            if (std::ranges::count(mathematics, textAt(index)) > 0 && textAt(index - 1) != "." &&
                textAt(index + 1) == "(")
                qualified[index] = "Math." + std::string(textAt(index));
        }
        add(qualified);
    }

    void mendNames()
    {
        for (const auto& [written, meant] : misnamed)
            add(everywhere(written, meant));
        const bool lacksHit = everywhere("hit", {}).empty();
        for (std::size_t index = 0; lacksHit && index < m_tokens.size() && !isFull(); ++index) {
            if (textAt(index - 1) == "def" || textAt(index - 1) == "function")
                add(everywhere(textAt(index), "hit"));
        }
    }

    void mendSingleTokens()
    {
        std::set<std::string_view> names{"x", "y"};
        for (const Token& token : m_tokens)
            names.insert(token.text);
        for (std::size_t index = 0, head = 0; index < m_tokens.size() && !isFull(); ++index) {
            head = startsLine(index) ? index : head;
            if (textAt(head) == "while" || textAt(head) == "for") // It might never end.
                continue;
            const std::string_view text = textAt(index);
            for (const auto& [one, other] : confused) {
                if (text == one || text == other)
                    add({{index, std::string(text == one ? other : one)}});
            }
            if (const std::size_t axis = text.find_last_of("xyXY"); axis != std::string::npos) {
                std::string across(text);
                across[axis] ^= 'x' ^ 'y';
                if (names.contains(across))
                    add({{index, across}});
            }
        }
    }

    std::string_view m_script;
    std::vector<Token> m_tokens;
};

} // namespace

std::string Slip::text(Translator translator) const
{
    const std::string number = std::to_string(line);
    return worded(written.empty() ? Message{translate("StudentTest", "Line %1 lacks “%2”."), {number, meant}}
                                  : Message{translate("StudentTest", "Line %1 has “%2” where it needs “%3”."),
                                            {number, cutShort(written, 40), cutShort(meant, 40)}},
                  translator);
}

std::vector<Mend> mendsToTry(std::string_view script, ScriptLanguage language)
{
    return Mender(script, language).mends;
}

} // namespace graze
