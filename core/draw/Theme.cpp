#include "core/draw/Theme.h"

#include "core/draw/Painting.h"

namespace graze {
namespace {

Theme themeOf(const Palette& from)
{
    return {{toQt(from.backdrop), toQt(from.panel), toQt(from.field), toQt(from.raised), toQt(from.border),
             toQt(from.text), toQt(from.muted), toQt(from.accent), toQt(from.onAccent), toQt(from.warning),
             toQt(from.error)},
            from};
}

} // namespace

const Theme& Theme::dark()
{
    static const Theme theme = themeOf(darkPalette);
    return theme;
}

const Theme& Theme::light()
{
    static const Theme theme = themeOf(lightPalette);
    return theme;
}

} // namespace graze
