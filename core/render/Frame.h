// One picture as a back end gets it: texture pages, and batches of sprite instances from the back to the front.
//
// A back end only uploads the pages and draws the instances. Lengths are in the pixels of the screen.
#pragma once

#include "core/render/Pixels.h"

#include <optional>

namespace graze::render {

/// A rectangle on a texture page. It has a margin of one pixel, so that filtering never reaches its neighbours.
struct TextureRegion {
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    std::uint16_t width = 0;
    std::uint16_t height = 0;

    bool operator==(const TextureRegion&) const = default;
};

struct TexturePage {
    std::uint32_t id = 0; ///< A page that changes its size gets a new one.
    Pixels pixels;
    /// Each rectangle that was drawn on it, in order. A back end uploads those that it has not seen yet.
    std::vector<Rect> changes{};
};

/// A region, stretched to a size, turned about its centre, filtered bilinearly and multiplied by a colour.
struct SpriteInstance {
    float x = 0; ///< Of its centre.
    float y = 0;
    float width = 0; ///< A negative width mirrors it, before it is turned.
    float height = 0;
    float angle = 0; ///< Clockwise, in radians.
    TextureRegion region;
    Pixel tint = opaqueWhite;
};

enum class Blend : std::uint8_t { Normal, Add };

/// What all instances of a batch have in common.
struct BatchState {
    const TexturePage* page = nullptr;
    Rect clip;
    Blend blend = Blend::Normal;
    /// The same sprites are drawn at the same size in frame after frame, so a back end may gain by preparing them.
    bool repeats = false;

    bool operator==(const BatchState&) const = default;
};

/// Many copies of one instance, which differ only in their place and angle. That is far less for a graphics card to be
/// sent, and only such a back end gets them.
struct Crowd {
    std::size_t count = 0;
    /// Where in the frame's `columns` their x, y and angle start. With no column of angles, all have the instance's.
    std::array<std::optional<std::size_t>, 3> starts;
};

struct FrameBatch : BatchState {
    std::size_t first = 0;
    std::size_t count = 0;
    std::optional<Crowd> crowd{}; ///< Of the batch's only instance.
};

/// It points into its renderer, and stays valid until that begins the next frame. It points into no world.
struct Frame {
    Size size;
    std::vector<const TexturePage*> pages; ///< A back end may forget every page that is not listed.
    std::span<const SpriteInstance> instances;
    std::vector<FrameBatch> batches;
    std::span<const float> columns;
};

} // namespace graze::render
