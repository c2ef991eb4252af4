// The colours of the two themes and of the overlays, which stay apart for colour-blind eyes.
#pragma once

#include "core/profile/Color.h"

#include <algorithm>
#include <cmath>

namespace graze {

constexpr Color rgb(std::uint32_t digits)
{
    return {static_cast<std::uint8_t>(digits >> 16U), static_cast<std::uint8_t>(digits >> 8U),
            static_cast<std::uint8_t>(digits)};
}

inline Color faded(Color color, double opacity)
{
    color.alpha = static_cast<std::uint8_t>(std::lround(color.alpha * std::clamp(opacity, 0.0, 1.0)));
    return color;
}

inline Color blended(Color from, Color to, double share)
{
    const auto channel = [&](int a, int b) { return static_cast<std::uint8_t>(std::lround(a + (b - a) * share)); };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue), from.alpha};
}

template <class AnyColor>
struct ThemeColors {
    AnyColor backdrop; ///< Around the canvas.
    AnyColor panel;
    AnyColor field;
    AnyColor raised;
    AnyColor border;
    AnyColor text;
    AnyColor muted;
    AnyColor accent;
    AnyColor onAccent;
    AnyColor warning;
    AnyColor error;
};

using Palette = ThemeColors<Color>;

inline constexpr Palette darkPalette{.backdrop = rgb(0x14171e),
                                     .panel = rgb(0x1f232d),
                                     .field = rgb(0x151820),
                                     .raised = rgb(0x2c3240),
                                     .border = rgb(0x384050),
                                     .text = rgb(0xe6e9ef),
                                     .muted = rgb(0x9aa4b6),
                                     .accent = rgb(0x5ab0f7),
                                     .onAccent = rgb(0x07121d),
                                     .warning = rgb(0xf5c451),
                                     .error = rgb(0xff8f85)};

inline constexpr Palette lightPalette{.backdrop = rgb(0xd5dae3),
                                      .panel = rgb(0xf2f4f8),
                                      .field = rgb(0xffffff),
                                      .raised = rgb(0xe1e6ee),
                                      .border = rgb(0xb9c1cf),
                                      .text = rgb(0x151a24),
                                      .muted = rgb(0x515c70),
                                      .accent = rgb(0x0b66c3),
                                      .onAccent = rgb(0xffffff),
                                      .warning = rgb(0x8a5a00),
                                      .error = rgb(0xb3261e)};

constexpr Color white = rgb(0xffffff);
constexpr Color darkRim = rgb(0x060812); ///< Of the dark rim of a look.

/// Drawn on the canvas, always over a dark line, so they show on any background.
namespace overlay {
constexpr Color player = rgb(0x4ade80);
constexpr Color hostile = white;
constexpr Color shot = rgb(0x56b4e9);
constexpr Color wall = rgb(0xe69f00);
constexpr Color hit = rgb(0xf0e442);
constexpr Color handle = rgb(0x67e8f9);
constexpr Color outline{0x05, 0x08, 0x10, 0xc8};
} // namespace overlay

} // namespace graze
