#include "core/profile/Color.h"

#include <array>
#include <charconv>

namespace graze {

std::optional<Color> parseColor(std::string_view text)
{
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7 && text.size() != 9))
        return std::nullopt;
    const std::size_t width = text.size() == 4 ? 1 : 2;
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (std::size_t channel = 0; 1 + channel * width < text.size(); ++channel) {
        const char* digits = text.data() + 1 + channel * width;
        if (std::from_chars(digits, digits + width, channels[channel], 16).ptr != digits + width)
            return std::nullopt;
        if (width == 1)
            channels[channel] *= 0x11;
    }
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

std::string colorText(Color color)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const std::uint8_t channel : {color.red, color.green, color.blue, color.alpha})
        text.append({digits[channel / 16], digits[channel % 16]});
    return color.alpha == 255 ? text.substr(0, 7) : text;
}

} // namespace graze
