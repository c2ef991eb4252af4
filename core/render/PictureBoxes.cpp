#include "core/render/PictureBoxes.h"

namespace graze::render {

std::optional<Bounds> placeOf(const PictureBox& shown, PictureDecoder& decoder)
{
    const std::optional<Vec2> own = frameSizeOf(*shown.picture, decoder);
    if (!own || own->x <= 0 || own->y <= 0)
        return std::nullopt;
    const double across = shown.box.size().x / own->x;
    const double down = shown.box.size().y / own->y;
    const Vec2 size = *own * (shown.fit == PictureBox::Fit::Cover ? std::max(across, down) : std::min(across, down));
    return boxAt(shown.box.centre() - size / 2, size);
}

std::size_t frameOf(const PictureBox& shown)
{
    return shown.frame ? *shown.frame : Animation(*shown.picture, Look{}).frameAt({shown.seconds});
}

void PictureBoxes::forgetIfStale()
{
    if (constexpr std::size_t mostPictures = 64; m_cached.size() > mostPictures || m_atlas.clearIfStale()) {
        m_atlas.clear();
        m_cached.clear();
    }
}

bool PictureBoxes::add(const PictureBox& shown, DrawState state)
{
    const std::optional<Bounds> place = placeOf(shown, m_decoder);
    state.clip = state.clip & Rect::nearest(state.toScreen(shown.box));
    if (!place || state.clip.isEmpty())
        return true;
    // The size does not depend on the place, so that a picture that moves keeps its sprite.
    const Bounds onScreen = state.toScreen(*place);
    const Size size = roundedSize(onScreen.size());
    auto cached = std::ranges::find_if(
        m_cached, [&](const Cached& each) { return each.size == size && each.picture == *shown.picture; });
    if (cached == m_cached.end())
        cached = m_cached.insert(cached, {*shown.picture, size});
    const std::size_t frame = frameOf(shown);
    if (!cached->frames.contains(frame)) {
        const Size affordable = roundedSize(size.vector() * m_atlas.affordableShare(size.vector()));
        const std::optional<Pixels> pixels = framePixels(*shown.picture, frame, affordable, m_decoder);
        if (!pixels)
            return false;
        cached->frames[frame] = m_atlas.add(*pixels);
    }
    const Vec2 corner{std::round(onScreen.min.x), std::round(onScreen.min.y)};
    m_builder.add(cached->frames[frame], Rect::nearest(boxAt(corner, size.vector())), white, state, true);
    return true;
}

} // namespace graze::render
