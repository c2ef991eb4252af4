// Turns outlines into pixels, with Anti-Grain Geometry.
#pragma once

#include "core/render/Pixels.h"
#include "core/render/Transform.h"

#include <functional>

namespace graze::render {

/// Draws the patches, blocks and particles of a drawing. A pen of no width is `hairline` pixels wide.
Pixels rasterised(const Drawing& drawing, const Transform& toPixels, Size size, double hairline = 1);

/// A box that holds all that `rasterised` draws, apart from the width of hairlines. It is none for an empty drawing.
std::optional<Bounds> boundsOf(const Drawing& drawing, const Transform& transform = {});

/// Calls `visit` with each piece of a transformed contour, or with each dash, as straight lines that are at most a
/// fraction of one unit off. A closed piece ends on its first point. No point follows itself.
void flatten(const Contour& contour, const Transform& transform, Pen::Dash dash, double width,
             const std::function<void(std::span<const Vec2>)>& visit);

} // namespace graze::render
