// A picture as a list of outlines, texts and batches of sprites, from the back to the front. Whatever shows it adds
// only a painter for these few items.
#pragma once

#include "core/picture/Contour.h"
#include "core/picture/Palette.h"

#include <variant>

namespace graze::picture {

struct Pen {
    enum class Dash { Solid, Dashed, Dotted };
    enum class Cap { Round, Flat };

    Color color;
    double width = 1; ///< 0 is one pixel of the device, whatever the scale.
    Dash dash = Dash::Solid;
    Cap cap = Cap::Round;
};

/// Filled by the nonzero rule, and then stroked.
struct Patch {
    Contour contour;
    std::optional<Color> fill{};
    std::optional<Pen> pen{};
};

/// A filled box. A crisp one has no soft edge, so that neighbours leave no seam.
struct Block {
    Bounds box;
    Color color;
    bool crisp = false;
};

struct Font {
    int pixels = 13;
    bool bold = false;
};

/// Plain UTF-8 text, never markup.
struct Caption {
    enum class Across { Left, Centre };
    enum class Down { Top, Middle, Bottom, Baseline }; ///< On the baseline, it starts at the box's first corner.

    std::string text;
    Font font;
    Color color;
    Bounds box;
    Across across = Across::Left;
    Down down = Down::Top;
    bool wraps = false;
};

/// The same small drawing for each living body in some slots of a kind of the frame's world.
struct SpriteBatch {
    enum class Style { Look, Ghost, Hitbox, WarmingHitbox };

    std::size_t kind = 0;
    std::size_t firstSlot = 0;
    std::size_t endSlot = 0;
    Style style = Style::Look;
};

/// One look by itself. The player's kind follows the bodies'.
struct LoneSprite {
    std::size_t kind = 0;
    Vec2 position;
    double orientation = 0;
    std::size_t variant = 0;
    bool mirrored = false;
};

struct Item;
using Drawing = std::vector<Item>;

struct Layer {
    Drawing items;
    Placement placement{};
    double opacity = 1;
    std::optional<Bounds> clip{}; ///< Before the placement.
};

struct Item : std::variant<Patch, Block, Caption, SpriteBatch, LoneSprite, Layer> {
    using variant::variant;
};

/// A line `width` screen pixels wide, edged with dark so that it shows on anything. `pixel` is the size of one.
inline void addOverlayLine(Drawing& drawing, const Contour& contour, double pixel, Color color, double width = 1.25,
                           Pen::Dash dash = Pen::Dash::Solid)
{
    drawing.emplace_back(Patch{contour, {}, Pen{overlay::outline, (width + 1.5) * pixel}});
    drawing.emplace_back(Patch{contour, {}, Pen{color, width * pixel, dash}});
}

} // namespace graze::picture
