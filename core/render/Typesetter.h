// What laying out words needs to know of the platform: the language, the way of writing numbers, and the size of text.
#pragma once

#include "core/profile/Wording.h"
#include "core/render/Drawing.h"
#include "core/render/Pixels.h"

namespace graze::render {

class Typesetter {
public:
    virtual ~Typesetter() = default;

    virtual Translator translator() const = 0;
    /// With so many decimals, or else as many as it needs.
    virtual std::string number(double value, std::optional<int> decimals) const = 0;
    /// The width and height. Lines break as those of a `Caption` do.
    virtual Vec2 extentOf(const std::string& text, Font font, std::optional<double> wrapAt) const = 0;
    /// The caption, placed on a transparent picture of that size.
    virtual Pixels rasterised(const Caption& caption, const Placement& placement, Size size) const = 0;
    /// The system's stands in for a font that is damaged, missing or not yet loaded.
    virtual Typeface typefaceOf(const FontData& /*font*/) const { return Typeface::System; }

    double widthOf(const std::string& text, Font font) const { return extentOf(text, font, {}).x; }
    std::string words(const Message& message) const { return worded(message, translator()); }
    std::string words(const Message::Argument& text) const { return worded(text, translator()); }
    std::string words(Text text) const { return translator()(text); }

    /// A score or a time as the player reads it.
    std::string score(double points) const { return number(std::round(points * 100) / 100 + 0.0, {}); }
    std::string seconds(double time) const;
    /// The font, or a smaller one down to `leastPixels`, in which the text fits that size when it is wrapped.
    Font fitting(const std::string& text, Font font, int leastPixels, Vec2 size) const;
};

/// A typesetter with a game's own font. Lay a drawing out with it, and then pass the drawing through `inItsFont`.
class GameTypesetter : public Typesetter {
public:
    GameTypesetter(const Typesetter& platform, const Profile& game);

    Drawing inItsFont(Drawing drawing) const;

    Translator translator() const override { return m_platform.translator(); }
    std::string number(double value, std::optional<int> decimals) const override;
    Vec2 extentOf(const std::string& text, Font font, std::optional<double> wrapAt) const override;
    Pixels rasterised(const Caption& caption, const Placement& placement, Size size) const override;
    Typeface typefaceOf(const FontData& font) const override { return m_platform.typefaceOf(font); }

private:
    const Typesetter& m_platform;
    Typeface m_face;
};

/// How many digits, points, commas, slashes and minus signs the text starts with.
inline std::size_t numberLength(std::string_view text)
{
    return std::ranges::find_if(text, [](char c) { return c < ',' || c > '9'; }) - text.begin();
}

/// As much of a name or an announcement as is ever shown, with no line breaks of its own.
std::string shownPartOf(std::string_view text);

} // namespace graze::render
