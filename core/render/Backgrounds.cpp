#include "core/render/Backgrounds.h"

#include "core/render/Rasteriser.h"
#include "core/render/Scenery.h"

namespace graze::render {
namespace {

std::optional<Picture> pictureOfLayer(const Profile& profile, const BackgroundLayer& layer)
{
    return layer.picture ? std::optional(profile.pictures[*indexOf(profile.pictures, *layer.picture)]) : std::nullopt;
}

} // namespace

Vec2 tileSizeOf(const Profile& profile, std::size_t layer, PictureDecoder& decoder)
{
    const BackgroundLayer& its = profile.canvas.layers[layer];
    const std::optional<Picture> picture = pictureOfLayer(profile, its);
    const std::optional<Vec2> own = picture ? frameSizeOf(*picture, decoder) : std::nullopt;
    return drawnTileSize(its, own.value_or(tileSizeOf(its.pattern)), profile.canvas);
}

std::optional<Pixels> tilePixels(const Profile& profile, std::size_t layer, Size size, PictureDecoder& decoder)
{
    const std::optional<Picture> picture = pictureOfLayer(profile, profile.canvas.layers[layer]);
    if (!picture) {
        constexpr int softSide = 256;
        const Tile tile = tileOf(profile.canvas.layers[layer], layer);
        if (tile.isSoft)
            size = {std::min(size.width, softSide), std::min(size.height, softSide)};
        return rasterised(tile.drawing, {{size.width / tile.size.x, 0}, {0, size.height / tile.size.y}}, size);
    }
    return framePixels(*picture, 0, size, decoder);
}

Color groundColorOf(const Profile& profile, PictureDecoder& decoder)
{
    Color ground = profile.canvas.background;
    for (std::size_t layer = 0; layer < profile.canvas.layers.size(); ++layer) {
        const Color mean = meanColorOf(tilePixels(profile, layer, {64, 64}, decoder).value_or(Pixels()));
        ground = blended(ground, mean, profile.canvas.layers[layer].opacity * mean.alpha / 255);
    }
    return ground;
}

bool Backgrounds::add(const Profile& profile, const Tiles& tiles, DrawState state)
{
    const BackgroundLayer& layer = profile.canvas.layers[tiles.layer];
    const Vec2 size = tileSizeOf(profile, tiles.layer, m_decoder);
    const Source source{layer.pattern, layer.color, pictureOfLayer(profile, layer),
                        roundedSize(size * state.toScreen.scale())};
    const Vec2 step = source.size.vector();
    auto& cached = m_cached[tiles.layer];
    if (!cached || cached->first != source) {
        const std::optional<Pixels> pixels =
            tilePixels(profile, tiles.layer, roundedSize(step * m_atlas.affordableShare(step)), m_decoder);
        if (!pixels)
            return false;
        cached = {source, m_atlas.add(*pixels)};
    }
    // Tiles of one size are the quickest to paint, so the place goes by the share of one tile that has scrolled past.
    // Those of the ground differ by a pixel instead, so that it keeps pace with the bodies on it.
    const Vec2 pitch = layer.ground && std::min(step.x, step.y) > 1 ? size * state.toScreen.scale() : step;
    const Vec2 corner = state.toScreen.shift + Vec2{std::fmod(tiles.corner.x / size.x, 1) * pitch.x,
                                                    std::fmod(tiles.corner.y / size.y, 1) * pitch.y};
    state.clip = state.clip & Rect::nearest(state.toScreen(profile.canvas.bounds()));
    // A border halfway between two pixels could be rounded apart for the tiles on its two sides.
    const Vec2 first = layer.ground ? corner + Vec2{1e-4, 1e-4} : Vec2{std::round(corner.x), std::round(corner.y)};
    for (const Vec2 at : cornersOver(state.clip.bounds(), first, pitch))
        m_builder.add(cached->second, Rect::nearest(boxAt(at, pitch)), faded(white, layer.opacity), state, true);
    return true;
}

} // namespace graze::render
