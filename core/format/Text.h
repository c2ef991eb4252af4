// A file's bytes as UTF-8 text and back, and places in that text for messages.
#pragma once

#include "core/profile/Problem.h"

namespace graze {

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
constexpr std::string_view blanks = " \t\r\n";

/// The form of Unicode that the first bytes show, by a byte-order mark or by how they spell the character `first`.
std::optional<std::string> markedEncoding(std::string_view bytes, char first);

struct Converted {
    std::string text;    ///< Up to the first bytes that could not be converted.
    bool isWhole = true; ///< There were none.
};

/// None if an encoding is unknown. A byte-order mark stays, as a character.
std::optional<Converted> converted(std::string_view bytes, const std::string& from, const std::string& to = "UTF-8");

std::string_view withoutByteOrderMark(std::string_view utf8);
std::string_view trimmed(std::string_view text);

/// Finds the line and column of rising offsets in one pass over the text. Lines may end in LF, CR LF or CR.
class TextCursor {
public:
    explicit TextCursor(std::string_view utf8) : m_text(utf8) {}
    TextPosition advanceTo(std::size_t offset);

private:
    std::string_view m_text;
    std::size_t m_offset = 0;
    TextPosition m_position;
};

inline TextPosition positionIn(std::string_view utf8, std::size_t offset)
{
    return TextCursor(utf8).advanceTo(offset);
}

/// With every run of blanks and line ends made one space.
std::string onOneLine(std::string_view text);
/// Ending in "…" if it had more than that many characters.
std::string cutShort(std::string_view text, std::size_t characters);

/// Empty parts are left out.
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
/// Never empty.
std::vector<std::string_view> splitAt(std::string_view text, std::string_view separator);
std::string replacedIn(std::string_view text, std::string_view each, std::string_view by);

} // namespace graze
