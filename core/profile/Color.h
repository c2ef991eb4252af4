// A colour, and its spelling in files.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace graze {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Color&) const = default;
};

/// From `#rgb`, `#rrggbb` or `#rrggbbaa`, as in CSS.
std::optional<Color> parseColor(std::string_view text);

std::string colorText(Color color);

} // namespace graze
