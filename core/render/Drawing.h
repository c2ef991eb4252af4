// A picture as a list of outlines, texts and batches of sprites, from the back to the front. The renderer turns these
// few items into a frame, and the lab's figures and SVG files draw them as they are.
#pragma once

#include "core/profile/Sheet.h"
#include "core/render/Contour.h"
#include "core/render/Palette.h"

#include <variant>

namespace graze::render {

struct Pen {
    enum class Dash { Solid, Dashed, Dotted };
    enum class Cap { Round, Flat };

    Color color;
    double width = 1; ///< 0 is one pixel of the device, whatever the scale.
    Dash dash = Dash::Solid;
    Cap cap = Cap::Round;
};

struct Gradient {
    enum class Form { Linear, Radial }; ///< A radial one has its centre at `from`, and `to` on its rim.
    struct Stop {
        double at = 0;
        Color color;
    };

    Form form = Form::Linear;
    Vec2 from;
    Vec2 to;
    std::vector<Stop> stops;
};

/// Filled by the nonzero rule, and then stroked.
struct Patch {
    Contour contour;
    std::optional<Color> fill{};
    std::optional<Pen> pen{};
    std::optional<Gradient> shade{}; ///< Over the fill.
    /// For one that is the same all through a run. As much of it as lies in this box is rasterised once, whatever the
    /// view.
    std::optional<Bounds> lastsWithin{};
};

/// A filled box. A crisp one has no soft edge, so that neighbours leave no seam.
struct Block {
    Bounds box;
    Color color;
    bool crisp = false;
};

/// A small piece of an effect. However many there are, they all share one sprite for each form.
struct Particle {
    enum class Form {
        Glow, ///< Strongest at the centre, and gone at the radius.
        Halo, ///< The same, but at full strength for the first part of the way.
        Cone, ///< It falls off evenly.
        Star  ///< It has four points and a sharp edge.
    };
    static constexpr std::size_t formCount = 4;

    Form form = Form::Glow;
    Vec2 centre;
    double radius = 0;
    Color color;
    double angle = 0;
};

/// A designer's font, by the number that the typesetter has given it.
enum class Typeface : std::uint32_t { System };

struct Font {
    int pixels = 13;
    bool bold = false; ///< A designer's font has only the weight of its file.
    int leading = 0;   ///< Further pixels between lines.
    Typeface face = Typeface::System;
};

/// Plain UTF-8 text, never markup. Lines break at "\n". One that wraps also breaks them wherever its script allows, and
/// inside a word that is wider than the box; there, a paragraph that is written from the right starts at the right.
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

/// The same small drawing for each living body in some slots of a kind of the world.
struct SpriteBatch {
    enum class Style { Look, Warming, Flash, Hitbox, WarmingHitbox };

    std::size_t kind = 0;
    std::size_t firstSlot = 0;
    std::size_t endSlot = 0;
    Style style = Style::Look;
};

/// How one body shows its kind's look.
struct Pose {
    Vec2 position{};
    double orientation = 0;
    std::size_t variant = 0;
    bool mirrored = false;
    std::size_t frame = 0;
    double bank = 0;
};

/// One look by itself. The player's kind follows the bodies'.
struct LoneSprite {
    enum class Style { Look, Ghost, Core }; ///< The core is the player's hitbox, shown inside its ship.

    std::size_t kind = 0;
    Vec2 position;
    double orientation = 0;
    Posture posture{};
    bool mirrored = false;
    Style style = Style::Look;
};

/// The tile of one of the canvas's background layers, repeated over the canvas.
struct Tiles {
    std::size_t layer = 0;
    Vec2 corner; ///< Of one of them.
};

/// A picture in the middle of a box, in its own proportions. Its profile must outlast the drawing.
struct PictureBox {
    enum class Fit { Contain, Cover }; ///< All of the picture shows, or else all of the box is filled.

    const Picture* picture = nullptr;
    Bounds box;
    Fit fit = Fit::Contain;
    double seconds = 0;                 ///< How far a sheet's animation has come.
    std::optional<std::size_t> frame{}; ///< In place of the one that `seconds` leads to.
};

struct Item;
using Drawing = std::vector<Item>;

struct Layer {
    Drawing items;
    Placement placement{};
    double opacity = 1;
    std::optional<Bounds> clip{}; ///< Before the placement.
    double angle = 0;             ///< The items are stretched, then turned by this, and then placed.
    Vec2 stretch{1, 1};
    bool adds = false; ///< Each item is light, which adds to what is beneath it.
};

struct Item : std::variant<Patch, Block, Particle, Caption, SpriteBatch, LoneSprite, Tiles, PictureBox, Layer> {
    using variant::variant;
};

inline Layer lightOf(Drawing items)
{
    return {.items = std::move(items), .adds = true};
}

/// Adds the profile's picture of that name. Returns false if it has none.
inline bool addPicture(Drawing& drawing, const Profile& profile, const std::optional<std::string>& name,
                       const Bounds& box, PictureBox::Fit fit, double seconds = 0)
{
    const std::optional<std::size_t> index = name ? indexOf(profile.pictures, *name) : std::nullopt;
    if (index)
        drawing.emplace_back(PictureBox{&profile.pictures[*index], box, fit, seconds});
    return index.has_value();
}

/// A line `width` screen pixels wide, edged with dark so that it shows on anything. `pixel` is the size of one.
inline void addOverlayLine(Drawing& drawing, const Contour& contour, double pixel, Color color, double width = 1.25,
                           Pen::Dash dash = Pen::Dash::Solid)
{
    drawing.emplace_back(Patch{contour, {}, Pen{overlay::outline, (width + 1.5) * pixel}});
    drawing.emplace_back(Patch{contour, {}, Pen{color, width * pixel, dash}});
}

} // namespace graze::render
