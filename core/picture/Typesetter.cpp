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

} // namespace graze::picture
