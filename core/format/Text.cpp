#include "core/format/Text.h"

namespace graze {

std::optional<std::string> markedEncoding(std::string_view bytes, char first)
{
    if (bytes.starts_with(byteOrderMark))
        return "UTF-8";
    for (const char* encoding : {"UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"}) {
        const std::string start = converted(bytes.substr(0, 4), encoding).value_or(Converted{}).text;
        if (start.starts_with(byteOrderMark) || start.starts_with(first))
            return encoding;
    }
    return std::nullopt;
}

std::string_view withoutByteOrderMark(std::string_view utf8)
{
    return utf8.substr(utf8.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}

std::string_view trimmed(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

TextPosition TextCursor::advanceTo(std::size_t offset)
{
    for (; m_offset < std::min(offset, m_text.size()); ++m_offset) {
        const char byte = m_text[m_offset];
        if (byte == '\n' || (byte == '\r' && !m_text.substr(m_offset).starts_with("\r\n")))
            m_position = {m_position.line + 1, 1};
        else if (!continuesCharacter(byte))
            ++m_position.column;
    }
    return m_position;
}

std::string onOneLine(std::string_view text)
{
    std::string line;
    for (const char byte : trimmed(text)) {
        if (blanks.find(byte) == std::string_view::npos)
            line += byte;
        else if (!line.ends_with(' '))
            line += ' ';
    }
    return line;
}

std::string cutShort(std::string_view text, std::size_t characters)
{
    std::size_t end = 0;
    for (; characters > 0 && end < text.size(); --characters)
        end += characterAt(text, end).size();
    return std::string(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string text;
    for (const std::string& part : parts)
        text.append(text.empty() || part.empty() ? "" : separator).append(part);
    return text;
}

std::vector<std::string_view> splitAt(std::string_view text, std::string_view separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != text.npos; text.remove_prefix(end + separator.size()))
        parts.push_back(text.substr(0, end));
    parts.push_back(text);
    return parts;
}

std::string replacedIn(std::string_view text, std::string_view each, std::string_view by)
{
    std::string result;
    for (const std::string_view part : splitAt(text, each))
        result.append(part).append(by);
    return result.substr(0, result.size() - by.size());
}

} // namespace graze
