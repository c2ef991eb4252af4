// Fixes for a typo in one place. Each is tried at every suspect token.
#include "core/base/Sorting.h"
#include "core/marking/grading/Fixer.h"
#include "core/marking/grading/Typos.h"

namespace graze {

void Fixer::fixLineEnd(std::size_t index)
{
    if (!m_symptom.isSyntax || !m_tokens.endsLine(index))
        return;
    const bool isClosed = isAmong(text(index), {";", ":", "{"});
    for (const std::string_view sign : {")", ":", ";", "}", "{", "]", "\\"}) {
        if (sign == "}" || (isNearError(index, 4) && (sign != "\\" || !isClosed)))
            add(isClosed && sign == ")" ? before(index, sign) : after(index, sign),
                {m_tokens[index].line, {}, std::string(sign)});
    }
    if (m_language == ScriptLanguage::Java && text(index) == "}" && isNearError(index, 0))
        add(before(index, "return false; "), {m_tokens[index].line, {}, "return false;"});
}

void Fixer::fixIndent(std::size_t index)
{
    const Token& first = m_tokens[index];
    if (!isPython() || !first.startsLine)
        return;
    std::set<int> indents{first.indent + 4};
    for (std::size_t other = index - std::min<std::size_t>(index, 200); other < index; ++other)
        indents.insert(m_tokens[other].indent);
    std::vector nearestFirst(indents.begin(), indents.end());
    sortBy(nearestFirst, [&](int indent) { return std::abs(indent - first.indent); });
    for (const int indent : nearestFirst) {
        const Typo typo{first.line, std::string(first.indent, ' '), std::string(indent, ' ')};
        std::vector<Edit> edits;
        for (std::size_t each = index; each < m_tokens.size() && m_tokens[each].indent >= first.indent; ++each) {
            const Token& token = m_tokens[each];
            if (!token.startsLine)
                continue;
            edits.push_back(
                {token.offset - token.indent, token.offset, std::string(token.indent + indent - first.indent, ' ')});
            if (each == index)
                add(edits, typo);
        }
        if (m_symptom.isSyntax)
            add(edits, typo);
    }
}

void Fixer::fixSpelling(std::size_t index)
{
    const std::string_view written = text(index);
    // In JavaScript, a field that does not exist raises no error.
    const bool isOddField =
        !m_symptom.line && m_tokens.isField(index) && !m_fields.contains(written) && text(index + 1) != "(";
    if (!m_tokens.isName(index) || !(isOddField || isNearError(index, m_symptom.isSyntax ? 1 : 0)))
        return;
    const auto tryAmong = [&](const auto& words) {
        for (const std::string_view word : words) {
            if (word.size() > 1 && typos::isMistyped(written, word)) {
                replace(index, word);
                replaceEverywhere(written, word);
            }
        }
    };
    tryAmong(typos::vocabulary);
    tryAmong(typos::mathematics);
    tryAmong(m_tokens.isField(index) ? m_members : m_names);
    for (const std::string_view field : m_tokens.isField(index) ? m_fields : std::set<std::string_view>())
        replaceEach(0, m_tokens.size(),
                    [&](std::size_t each) { return m_tokens.isField(each) && text(each) == written ? field : ""; });
}

void Fixer::fixConfusion(std::size_t index)
{
    const std::string_view written = text(index);
    if (written.size() <= 2 && m_language == ScriptLanguage::Java && isInLoopHead(index))
        return; // A loop that never ends costs too much time there.
    for (const auto& [one, other] : typos::confused) {
        const std::string_view meant = written == one ? other : written == other ? one : "";
        if (meant.empty())
            continue;
        replace(index, meant);
        if (!isAmong(written, {"and", "or", "&&", "||", "min", "max", "*", "+", "-", "elif"}))
            continue;
        for (const auto& [first, last] : {statementAround(index), functionAround(index)}) {
            replaceEach(first, last, [&](std::size_t each) { return text(each) == written ? meant : ""; });
            replaceEach(first, last, [&](std::size_t each) {
                return text(each) == written ? meant : text(each) == meant ? written : "";
            });
        }
    }
    if (written == "else" && text(index + 1) == "if")
        rewrite(index, index + 1, isPython() ? "elif" : "if");
}

bool Fixer::isInLoopHead(std::size_t index) const
{
    while (!m_tokens[index].startsLine)
        --index;
    return text(index) == "for" || text(index) == "while";
}

void Fixer::fixStatement(std::size_t index)
{
    const Token& token = m_tokens[index];
    if (token.text == "return" && m_tokens.endsLine(index) && index + 1 < m_tokens.size())
        add(Edit{token.end(), m_tokens[index + 1].offset, " "}, {token.line, "return ↵", "return"});
    if (token.text == "return" && isAmong(text(index + 1), {"False", "false"})) // The starter's, left above.
        rewrite(index, index + (text(index + 2) == ";" ? 2 : 1), "");
    if (token.text == "print")
        replace(index, "return ");
    if (token.text == "console" && text(index + 2) == "log")
        rewrite(index, index + 2, "return ");
    if (isAmong(token.text, {"not", "!"}) || (token.text == ";" && text(index - 1) == ")"))
        add(replacing(index, index, ""), {token.line, std::string(token.text), {}});
    if (!token.startsLine)
        return;
    if (!m_symptom.isSyntax || m_language == ScriptLanguage::Java)
        add(before(index, "return "), {token.line, {}, "return"});
}

void Fixer::fixName(std::size_t index)
{
    if (!m_tokens.isName(index))
        return;
    const std::string_view written = text(index);
    const bool isField = m_tokens.isField(index);
    const bool isOwner = text(index + 1) == "." || text(index + 1) == "[";
    for (const std::string_view name : isField ? m_fields : m_names) {
        if (isField ? m_fields.contains(written) : typos::areTwins(written, name))
            replace(index, name);
    }
    for (const Tokens::Function& function : m_tokens.functions()) {
        if (function.parameters.size() != 2 || !isOwner || index < function.first || index > function.last)
            continue;
        const std::string_view one = text(function.parameters[0]);
        const std::string_view other = text(function.parameters[1]);
        if (written == one || written == other)
            replace(index, written == one ? other : one);
    }
    if (!isField || !m_fields.contains(written))
        return;
    const auto [first, last] = statementAround(index); // A line that was copied, and not changed to match.
    for (const std::string_view field : m_fields)
        replaceEach(first, last,
                    [&](std::size_t each) { return m_tokens.isField(each) && text(each) == written ? field : ""; });
}

void Fixer::fixRepeatedName(std::size_t index)
{
    const std::string_view written = text(index);
    const bool isField = m_tokens.isField(index);
    if (m_symptom.isSyntax || !m_tokens.isName(index) || (!isField && text(index + 1) == "."))
        return;
    const std::size_t last = functionAround(index).second;
    const auto isAlike = [&](std::size_t each) { return text(each) == written && m_tokens.isField(each) == isField; };
    std::set<std::string_view> candidates;
    for (const auto& [across, down] : typos::ofOtherAxis) {
        if (isField && (written == across || written == down))
            candidates.insert(written == across ? down : across);
    }
    for (const std::string_view name : m_names) {
        if (!isField && written.size() > 1 && typos::areTwins(written, name))
            candidates.insert(name);
    }
    for (const std::string_view meant : candidates) {
        const Typo first = typoAt(index, meant);
        for (std::size_t other = index + 1; other <= last && !isFull(); ++other) {
            if (!isAlike(other) || typoAt(other, meant).written != first.written)
                continue;
            Typo both = first;
            both.secondLine = m_tokens[other].line == first.line ? 0 : m_tokens[other].line;
            add(std::array{replacing(index, index, meant), replacing(other, other, meant)}, both);
        }
        replaceEach(index, last, [&](std::size_t each) { return isAlike(each) ? meant : ""; });
    }
}

void Fixer::fixArithmetic(std::size_t first)
{
    const std::size_t last = endOfOperand(first);
    if ((m_symptom.isSyntax && m_language != ScriptLanguage::Java) || last + 1 == first || text(first - 1) == ".")
        return;
    const std::size_t pairEnd = isAmong(text(last + 1), {"+", "-", "/"}) ? endOfOperand(last + 2) : last;
    const std::string absolute = isPython() ? "abs(" : "Math.abs(";
    if (pairEnd > last + 1) {
        if (isAmong(text(first - 1), {"*", "/", "**", "-"}) || isAmong(text(pairEnd + 1), {"*", "/", "**"}))
            rewrite(first, pairEnd, '(' + source(first, pairEnd) + ')');
        if (text(last + 1) == "-") {
            rewrite(first, pairEnd, absolute + source(first, pairEnd) + ')');
            rewrite(first, pairEnd, source(last + 2, pairEnd) + " - " + source(first, last));
        }
    }
    if (const std::size_t end = endOfSum(first); isAmong(text(first - 1), {"return", "="}) && end > last)
        rewrite(first, end, absolute + source(first, end) + ')');
    if (m_language == ScriptLanguage::Java && text(last + 1) == "/")
        rewrite(first, last, "(double) " + source(first, last));
    if (isAmong(text(last + 1), {"**", "*", "/"}) && text(last + 2) == "2")
        rewrite(first, last + 2, source(first, last));
    else if (isAmong(text(first - 1), {"+", "<", "<=", "(", "="}) && !isAmong(text(last + 1), {"**", "*", "-", ","}))
        rewrite(first, last,
                source(first, last) + (m_language == ScriptLanguage::Java ? " * " + source(first, last) : " ** 2"));
}

void Fixer::fixPunctuation(std::size_t index)
{
    if (!isNearError(index, m_symptom.isSyntax ? 1 : 0))
        return;
    const Token& token = m_tokens[index];
    if (token.kind != Token::Kind::Name || text(index + 1) == token.text ||
        isAmong(token.text, {"let", "var", "const", "then"}))
        add(replacing(index, index, ""), {token.line, std::string(token.text), {}});
    if (!m_tokens.endsLine(index) && token.end() < m_tokens[index + 1].offset)
        rewrite(index, index + 1, std::string(token.text).append(text(index + 1)));
    for (const std::string_view sign : {")", "(", ",", "*", "]", "."})
        add(after(index, sign), {token.line, {}, std::string(sign)});
    for (const auto& [written, meant] : typos::misplaced) {
        if (token.text == written)
            replace(index, meant);
    }
    if (token.kind == Token::Kind::Name && token.text.size() == 2 && m_names.contains(token.text.substr(0, 1)))
        replace(index, std::string{token.text[0], '.', token.text[1]});
}

} // namespace graze
