// The sprites that bodies are drawn with, each made when it is first needed and kept while its look stays the same.
#pragma once

#include "core/render/Pass.h"
#include "core/render/Pictures.h"
#include "core/render/TextureAtlas.h"

#include <unordered_map>

namespace graze::render {

/// How to draw a body that points up. Lengths are in the pixels of the screen.
struct Sprite {
    Texture texture{};
    Vec2 size{};
    Vec2 offset{};    ///< Of its centre from the body's.
    double angle = 0; ///< In degrees.
    Pixel tint = opaqueWhite;
    bool isCrisp = false; ///< While it is upright, it goes onto whole pixels, so that its own keep their widths.
};

class LookSprites {
public:
    LookSprites(TextureAtlas& atlas, PictureDecoder& decoder) : m_atlas(atlas), m_decoder(decoder) {}

    /// Call this before each frame. After rasterising about `pixelsToSpend`, it leaves further sprites to later frames.
    void begin(double pixelsToSpend);
    /// Says what the next calls are about. After a change of scale, `forget` must come first.
    void use(const std::shared_ptr<const RunSetup>& setup, bool isCalm, double scale);
    /// For when the atlas has been cleared.
    void forget() { m_kinds.clear(); }

    const RunSetup& setup() const { return *m_setup; }
    /// The player's kind follows the bodies'.
    const LookPlan& planOf(std::size_t kind) { return kindAt(kind).plan; }
    /// In place of a picture that is still being decoded, this gives the body's outline.
    const Sprite& spriteOf(const Pass& pass, std::size_t variant, std::size_t frame);

    bool awaitsPictures() const { return m_awaitsPictures; }
    bool hasPutOffSprites() const { return m_hasPutOffSprites; }

private:
    struct Kind {
        LookPlan plan;
        Hitbox hitbox;
        bool hurtsPlayer = false;    ///< That changes how its hitbox is shown.
        std::uint64_t checkedAt = 0; ///< The count of setups when it was last compared with the profile.
        std::unordered_map<std::uint64_t, Sprite> sprites{};
    };

    Kind& kindAt(std::size_t index);
    /// The resolution for a sprite of that size on the screen, in its pixels for each of the screen's.
    double resolutionFor(Vec2 size) const;
    Sprite fromDrawing(const Drawing& drawing, bool isSoft);
    Sprite fromPicture(const LookPlan& plan, const PictureFrame& frame, Vec2 stretch);

    TextureAtlas& m_atlas;
    PictureDecoder& m_decoder;
    std::shared_ptr<const RunSetup> m_setup;
    bool m_isCalm = false;
    std::uint64_t m_setups = 0; ///< A change of `m_isCalm` counts as one.
    double m_scale = 1;
    std::unordered_map<std::size_t, Kind> m_kinds;
    double m_pixelsToSpend = 0;
    bool m_awaitsPictures = false;
    bool m_hasPutOffSprites = false;
};

} // namespace graze::render
