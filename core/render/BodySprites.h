// Turns the bodies of a world into sprite instances. This is the loop that runs for every bullet in every frame.
#pragma once

#include "core/render/FrameBuilder.h"
#include "core/render/LookSprites.h"

namespace graze::render {

class BodySprites {
public:
    BodySprites(LookSprites& looks, FrameBuilder& builder) : m_looks(looks), m_builder(builder) {}

    /// Call this before each frame. Crowds that would together cover more than that many pixels are thinned.
    void begin(double pixelsToSpend);
    /// The state must be upright.
    void add(const Moment& moment, const SpriteBatch& batch, const DrawState& state);
    void add(const LoneSprite& lone, const DrawState& state);

    /// Of the most thinned crowd of this frame, one body in so many was drawn.
    std::uint64_t thinning() const { return m_thinning; }

private:
    /// From the first body that is in sight to the last slot of the passes. It also fills in `m_variants` for those.
    Places placesOf(const Moment& moment, std::span<const Pass> passes, const DrawState& state);
    void thin(const Moment& moment, std::span<const Pass> passes, std::span<float> xs, const DrawState& state);
    void addPass(const Moment& moment, const Pass& pass, const Places& places, const DrawState& state);
    std::uint64_t thinningFor(std::size_t count, double pixelsEach);

    LookSprites& m_looks;
    FrameBuilder& m_builder;
    std::vector<std::uint8_t> m_variants;
    double m_budget = 0;
    double m_pixelsLeft = 0;
    std::uint64_t m_thinning = 1;
};

} // namespace graze::render
