#include "core/draw/Theme.h"

namespace graze {

const Theme& Theme::dark()
{
    static const Theme theme{.backdrop = 0x14171e,
                             .panel = 0x1f232d,
                             .field = 0x151820,
                             .raised = 0x2c3240,
                             .border = 0x384050,
                             .text = 0xe6e9ef,
                             .muted = 0x9aa4b6,
                             .accent = 0x5ab0f7,
                             .onAccent = 0x07121d,
                             .warning = 0xf5c451,
                             .error = 0xff8f85};
    return theme;
}

const Theme& Theme::light()
{
    static const Theme theme{.backdrop = 0xd5dae3,
                             .panel = 0xf2f4f8,
                             .field = 0xffffff,
                             .raised = 0xe1e6ee,
                             .border = 0xb9c1cf,
                             .text = 0x151a24,
                             .muted = 0x515c70,
                             .accent = 0x0b66c3,
                             .onAccent = 0xffffff,
                             .warning = 0x8a5a00,
                             .error = 0xb3261e};
    return theme;
}

} // namespace graze
