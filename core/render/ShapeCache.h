// Text and filled shapes are rasterised as they are, and kept for as long as they stay the same.
#pragma once

#include "core/render/FrameBuilder.h"
#include "core/render/Typesetter.h"

#include <unordered_map>

namespace graze::render {

class ShapeCache {
public:
    ShapeCache(TextureAtlas& atlas, FrameBuilder& builder) : m_atlas(atlas), m_builder(builder) {}

    std::size_t size() const { return m_cached.size(); }
    /// For when the atlas has been cleared.
    void forget() { m_cached.clear(); }
    void addPatch(const Patch& patch, const DrawState& state);
    void addCaption(const Caption& caption, const Typesetter& typesetter, const DrawState& state);

private:
    struct Cached {
        Texture texture;
        Rect place;         ///< Counted from the pixel at which it is anchored.
        double advance = 0; ///< Of a text, in its own pixels.
    };

    /// Adds the caption with that text in place of its own, and so far to the right. Returns the text's width.
    double addText(std::string_view text, double indent, const Caption& caption, const Typesetter& typesetter,
                   const DrawState& state);

    TextureAtlas& m_atlas;
    FrameBuilder& m_builder;
    std::unordered_map<std::uint64_t, Cached> m_cached;
};

} // namespace graze::render
