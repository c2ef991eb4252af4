// Text for users from code that has no Qt: kept in English with its arguments, and translated where it is shown.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace graze {

struct Text {
    const char* context = "";
    const char* source = "";

    constexpr bool empty() const { return *source == '\0'; }
};

/// Marks a string for translation: `lupdate` knows the function by its name.
constexpr Text translate(const char* context, const char* source)
{
    return {context, source};
}

struct Message {
    using Argument = std::variant<std::string, Text>;

    Text text;
    std::vector<Argument> arguments{}; ///< For %1, %2 and so on.
    std::size_t column = 0;            ///< If not 0, the message is of that place in a formula.
};

/// The shortest decimal that reads back as the same double, with a point in every locale.
std::string numberText(double value);

/// A user's text in quotation marks, cut short if it would flood a message.
std::string inQuotes(std::string_view text);

/// "a, b, c".
std::string listed(const std::vector<std::string_view>& words);

std::string lowerCase(std::string_view word);

/// The candidate that takes the fewest edits to reach from `word`, whatever the letter case; empty if there is none.
std::string_view nearestWord(std::string_view word, const std::vector<std::string_view>& candidates);

/// Whether the byte continues a UTF-8 character rather than starting one.
constexpr bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// As many whole UTF-8 characters as fit into that many bytes.
std::string_view startOf(std::string_view text, std::size_t bytes);

/// The whole UTF-8 character that starts at `offset`.
std::string_view characterAt(std::string_view text, std::size_t offset);

} // namespace graze
