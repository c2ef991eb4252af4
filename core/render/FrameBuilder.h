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

/// An x that is far off any screen.
constexpr float notDrawn = 1e9F;

/// Where some bodies are on the screen, and how they are turned. `angles` is empty if they are all upright.
struct Places {
    std::span<float> xs; ///< It is `notDrawn` for a gap, and for a body that is not to be drawn.
    std::span<float> ys;
    std::span<float> angles; ///< In radians.
};

class FrameBuilder {
public:
    /// Fills in instances that differ at most in their page, and keeps them when it goes. Those with no page are lost.
    class Writer {
    public:
        Writer(FrameBuilder& builder, std::size_t most, const BatchState& state)
            : m_builder(builder), m_state(state), m_next(builder.room(most))
        {
        }
        Writer(const Writer&) = delete;
        Writer& operator=(const Writer&) = delete;
        ~Writer() { m_builder.keep(m_next, m_state); }

        SpriteInstance& next(const TexturePage* page)
        {
            if (page != m_state.page) [[unlikely]] {
                m_next = m_builder.keep(m_next, m_state);
                m_state.page = page;
            }
            return *m_next++;
        }

    private:
        FrameBuilder& m_builder;
        BatchState m_state;
        SpriteInstance* m_next;
    };

    void begin(Size size, bool takesCrowds);

    /// Adds one instance, unless it is out of sight. Its place and size are already in the pixels of the screen.
    void add(const Texture& texture, Vec2 centre, Vec2 size, double radians, Color tint, const DrawState& state,
             bool repeats = false);
    /// Adds an upright instance that fills a rectangle of the screen.
    void add(const Texture& texture, const Rect& place, Color tint, const DrawState& state, bool repeats = false);

    /// Room for the places of so many bodies, which lasts until the next call.
    Places roomForPlaces(std::size_t count);
    /// Adds a copy of `model` at each of these places, which lie in that room.
    void addCopies(const SpriteInstance& model, const Places& places, const BatchState& state);

    /// Its pages are for the caller to list.
    Frame& finish();

private:
    SpriteInstance* room(std::size_t count);
    /// Keeps what was filled in of the room up to `end`, and returns where the rest of the room starts.
    SpriteInstance* keep(const SpriteInstance* end, const BatchState& state);

    Frame m_frame;
    bool m_takesCrowds = false;
    // These lists only grow, so that no frame spends time on clearing them.
    std::vector<SpriteInstance> m_instances;
    std::vector<float> m_columns;
    std::size_t m_count = 0;
    std::size_t m_columnsKept = 0;
};

inline SpriteInstance instanceOf(const Texture& texture, Vec2 centre, Vec2 size, double radians, Pixel tint)
{
    const auto narrow = [](double number) { return static_cast<float>(number); };
    return {narrow(centre.x), narrow(centre.y), narrow(size.x), narrow(size.y), narrow(radians), texture.region, tint};
}

/// Whether a sprite of that size may show in `clip`, however it is turned.
inline bool mayShow(Vec2 centre, Vec2 size, const Bounds& clip)
{
    return clip.grown((std::abs(size.x) + size.y) / 2).contains(centre);
}

[[gnu::always_inline]] inline void placeCopy(const SpriteInstance& model, float x, float y, float radians,
                                             SpriteInstance& into)
{
    into = model;
    into.x = x;
    into.y = y;
    into.angle = radians;
}

} // namespace graze::render
