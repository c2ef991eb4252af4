#include "core/picture/Typesetter.h"

#include "core/format/Text.h"

namespace graze::picture {

std::string Typesetter::seconds(double time) const
{
    // Rounded down: 99.97 s must not read as the 100 that wins.
    return words(Message{translate("Hud", "%1 s"), {number(std::floor(time * 10 + 1e-9) / 10, 1)}});
}

std::string Typesetter::elided(std::string_view text, Font font, double width) const
{
    constexpr std::size_t mostThatCouldFit = 400;
    const std::string line = onOneLine(cutShort(text, mostThatCouldFit));
    std::size_t fits = 0;
    for (std::size_t more = 512; more > 0; more /= 2) {
        if (widthOf(cutShort(line, fits + more), font) <= width)
            fits += more;
        if (fits >= line.size())
            break;
    }
    return cutShort(line, fits);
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

} // namespace graze::picture
