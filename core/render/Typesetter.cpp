#include "core/render/Typesetter.h"

#include "core/format/Text.h"
#include "core/profile/TextLimits.h"

namespace graze::render {

std::string Typesetter::seconds(double time) const
{
    // Rounded down: 99.97 s must not read as the 100 that wins.
    return words(Message{translate("Hud", "%1 s"), {number(std::floor(time * 10 + 1e-9) / 10, 1)}});
}

Font Typesetter::fitting(const std::string& text, Font font, int leastPixels, Vec2 size) const
{
    while (font.pixels > leastPixels && extentOf(text, font, size.x).y > size.y)
        --font.pixels;
    return font;
}

GameTypesetter::GameTypesetter(const Typesetter& platform, const Profile& game)
    : m_platform(platform), m_face(game.font ? platform.typefaceOf(*game.font) : Typeface::System)
{
}

Drawing GameTypesetter::inItsFont(Drawing drawing) const
{
    for (Item& item : drawing) {
        if (auto* caption = std::get_if<Caption>(&item))
            caption->font.face = m_face;
        else if (auto* layer = std::get_if<Layer>(&item))
            layer->items = inItsFont(std::move(layer->items));
    }
    return drawing;
}

std::string GameTypesetter::number(double value, std::optional<int> decimals) const
{
    return m_platform.number(value, decimals);
}

Vec2 GameTypesetter::extentOf(const std::string& text, Font font, std::optional<double> wrapAt) const
{
    font.face = m_face;
    return m_platform.extentOf(text, font, wrapAt);
}

Pixels GameTypesetter::rasterised(const Caption& caption, const Placement& placement, Size size) const
{
    return m_platform.rasterised(caption, placement, size);
}

std::string shownPartOf(std::string_view text)
{
    return onOneLine(cutShort(text, limits::shownText));
}

} // namespace graze::render
