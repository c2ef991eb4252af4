#include "core/render/ShapeCache.h"

#include "core/base/Random.h"
#include "core/render/Rasteriser.h"

namespace graze::render {
namespace {

/// A hash of all that a sprite depends on. Numbers that differ by far less than a pixel count as equal.
class SpriteHash {
public:
    SpriteHash& operator<<(double number)
    {
        value = mix(value, static_cast<std::uint64_t>(
                               static_cast<std::int64_t>(std::floor(std::clamp(number, -1e12, 1e12) * 4096 + 0.5))));
        return *this;
    }
    SpriteHash& operator<<(Vec2 point) { return *this << point.x << point.y; }
    SpriteHash& operator<<(Color color) { return *this << premultiplied(color); }

    std::uint64_t value = 0;
};

std::uint64_t hashOf(const Patch& patch, const Transform& toPixels, Size size)
{
    SpriteHash hash;
    hash << size.vector() << toPixels.x << toPixels.y << patch.fill.value_or(faded(white, 0));
    for (const Contour::Verb verb : patch.contour.verbs)
        hash << static_cast<int>(verb);
    for (const Vec2 point : patch.contour.points)
        hash << toPixels(point);
    if (const std::optional<Pen>& pen = patch.pen)
        hash << pen->color << pen->width << static_cast<int>(pen->dash) << static_cast<int>(pen->cap);
    if (const std::optional<Gradient>& shade = patch.shade) {
        hash << static_cast<int>(shade->form) << toPixels(shade->from) << toPixels(shade->to);
        for (const Gradient::Stop& stop : shade->stops)
            hash << stop.at << stop.color;
    }
    return hash.value;
}

/// Where a caption's letters can be, with room for those that overhang.
Bounds inkOf(const Caption& caption, const Typesetter& typesetter)
{
    const Vec2 room = caption.box.size();
    Vec2 extent = typesetter.extentOf(caption.text, caption.font, caption.wraps ? std::optional(room.x) : std::nullopt);
    if (caption.wraps && caption.across == Caption::Across::Left) // A paragraph may start at the right.
        extent.x = std::max(extent.x, room.x);
    const double left = caption.across == Caption::Across::Centre ? (room.x - extent.x) / 2 : 0;
    const double top = caption.down == Caption::Down::Baseline
                           ? -caption.font.pixels
                           : (room.y - extent.y) * static_cast<int>(caption.down) / 2;
    const double overhang = caption.font.face == Typeface::System ? 0.25 : 0.6;
    return boxAt(caption.box.min + Vec2{left, top}, extent).grown(caption.font.pixels * overhang + 1);
}

} // namespace

void ShapeCache::addPatch(const Patch& patch, const DrawState& state)
{
    if (patch.contour.points.empty() || (state.clip.isEmpty() && !patch.lastsWithin))
        return;
    // Whole pixels are left out until the end, so that moving the view by them changes no rounding.
    const Vec2 origin{std::floor(state.toScreen.shift.x), std::floor(state.toScreen.shift.y)};
    Transform toPixels = state.toScreen;
    toPixels.shift = toPixels.shift - origin;
    const Rect wanted =
        Rect::around(patch.lastsWithin ? toPixels(*patch.lastsWithin) : state.clip.bounds().moved(-origin));
    // On quarters of a pixel, a shape that moves needs only sixteen sprites.
    const Vec2 first = toPixels(patch.contour.points.front());
    toPixels.shift = toPixels.shift + Vec2{std::round(4 * first.x), std::round(4 * first.y)} / 4 - first;
    const Drawing drawing{patch};
    const Rect place = Rect::around(boundsOf(drawing, toPixels)->grown(0.6)) & wanted;
    if (place.isEmpty())
        return;
    toPixels.shift = toPixels.shift - place.bounds().min;
    const auto [found, isNew] = m_cached.try_emplace(hashOf(patch, toPixels, place.size()));
    if (isNew) {
        const Vec2 whole = place.size().vector();
        const Size size = roundedSize(whole * m_atlas.affordableShare(whole));
        const Transform reduced{{size.width / whole.x, 0}, {0, size.height / whole.y}};
        found->second.texture = m_atlas.add(rasterised(drawing, reduced * toPixels, size));
    }
    m_builder.add(found->second.texture, Rect::nearest(place.bounds().moved(origin)), white, state, true);
}

void ShapeCache::addCaption(const Caption& caption, const Typesetter& typesetter, const DrawState& state)
{
    // A figure of the HUD changes in most frames, so it is put together from its digits.
    std::string_view rest = caption.text;
    double indent = 0;
    for (std::size_t signs = caption.down == Caption::Down::Baseline ? numberLength(rest) : 0; signs > 0; --signs) {
        indent += addText(rest.substr(0, 1), indent, caption, typesetter, state);
        rest.remove_prefix(1);
    }
    if (!rest.empty())
        addText(rest, indent, caption, typesetter, state);
}

double ShapeCache::addText(std::string_view text, double indent, const Caption& caption, const Typesetter& typesetter,
                           const DrawState& state)
{
    const double scale = state.toScreen.scale();
    SpriteHash hash{keyOf(text)};
    hash << scale << caption.font.pixels << caption.font.bold << caption.box.size() << static_cast<int>(caption.across)
         << static_cast<int>(caption.down) << caption.wraps << caption.font.leading
         << static_cast<int>(caption.font.face);
    const auto [found, isNew] = m_cached.try_emplace(hash.value);
    Cached& cached = found->second;
    if (isNew) {
        Caption plain = caption;
        plain.text = text;
        plain.color = white;
        plain.box = caption.box.moved(-caption.box.min);
        cached.place = Rect::around(Placement{{}, scale}(inkOf(plain, typesetter)));
        cached.advance = typesetter.widthOf(plain.text, plain.font);
        const Bounds box = cached.place.bounds();
        const double share = m_atlas.affordableShare(box.size());
        cached.texture = m_atlas.add(
            typesetter.rasterised(plain, {-box.min * share, scale * share}, roundedSize(box.size() * share)));
    }
    const Vec2 anchor = state.toScreen(caption.box.min + Vec2{indent, 0});
    const Vec2 across = normalized(state.toScreen.x);
    const Bounds box = cached.place.bounds();
    m_builder.add(cached.texture,
                  Vec2{std::round(anchor.x), std::round(anchor.y)} +
                      rotated(box.centre(), {.sin = across.y, .cos = across.x}),
                  box.size(), std::atan2(across.y, across.x), caption.color, state, true);
    return cached.advance;
}

} // namespace graze::render
