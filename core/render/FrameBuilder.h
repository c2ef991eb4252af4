// Collects sprite instances, and starts a new batch whenever the state changes.
#pragma once

#include "core/render/TextureAtlas.h"
#include "core/render/Transform.h"

#include <numbers>

namespace graze::render {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// What the layers around an item come to.
struct DrawState {
    Transform toScreen;
    Rect clip;
    double opacity = 1;
    Blend blend = Blend::Normal;

    DrawState within(const Layer& layer) const
    {
        return {toScreen * Transform::of(layer), layer.clip ? clip & Rect::nearest(toScreen(*layer.clip)) : clip,
                opacity * layer.opacity, layer.adds ? Blend::Add : blend};
    }
};

class FrameBuilder {
public:
    void begin(Size size)
    {
        m_frame.size = size;
        m_frame.batches.clear();
        m_count = 0;
    }

    /// Room for that many more instances. `keep` then says how many of them were filled in.
    SpriteInstance* room(std::size_t count)
    {
        if (m_count + count > m_instances.size())
            m_instances.resize((m_count + count) * 3 / 2);
        return m_instances.data() + m_count;
    }

    void keep(std::size_t count, const BatchState& state)
    {
        if (count == 0)
            return;
        if (m_frame.batches.empty() || state != m_frame.batches.back())
            m_frame.batches.push_back({state, m_count});
        m_frame.batches.back().count += count;
        m_count += count;
    }

    /// Adds one instance, unless it is out of sight. Its place and size are already in the pixels of the screen.
    void add(const Texture& texture, Vec2 centre, Vec2 size, double radians, Color tint, const DrawState& state,
             bool repeats = false)
    {
        addShaded(texture, centre, size, radians, premultiplied(faded(tint, state.opacity)), state, repeats);
    }

    /// The same with a tint that has the state's opacity in it.
    void addShaded(const Texture& texture, Vec2 centre, Vec2 size, double radians, Pixel shade, const DrawState& state,
                   bool repeats = false)
    {
        if (!texture.page || shade == 0 || !state.clip.bounds().grown((std::abs(size.x) + size.y) / 2).contains(centre))
            return;
        const auto narrow = [](double number) { return static_cast<float>(number); };
        *room(1) = {narrow(centre.x), narrow(centre.y), narrow(size.x), narrow(size.y),
                    narrow(radians),  texture.region,   shade};
        keep(1, {texture.page, state.clip, state.blend, repeats});
    }

    /// Adds an upright instance that fills a rectangle of the screen.
    void add(const Texture& texture, const Rect& place, Color tint, const DrawState& state, bool repeats = false)
    {
        if (!(place & state.clip).isEmpty())
            add(texture, place.bounds().centre(), place.size().vector(), 0, tint, state, repeats);
    }

    /// Its pages are for the caller to list.
    Frame& finish()
    {
        m_frame.instances = {m_instances.data(), m_count};
        return m_frame;
    }

private:
    Frame m_frame;
    std::vector<SpriteInstance> m_instances; ///< It only grows, so that no frame spends time on clearing it.
    std::size_t m_count = 0;
};

} // namespace graze::render
