// Ready-made paths for an emitter's bodies to start on.
#pragma once

#include "core/profile/Place.h"

namespace graze {

enum class Emblem { Star, Polygon, Heart, Arc };

/// A path around the emitter, with the number of bodies that shows it well.
struct Stencil {
    Path path;
    int count = 0;
};

Stencil stencilOf(Emblem emblem, std::string name);

/// So many dots fit into the points of a path.
constexpr std::size_t mostDots = 128;
/// Its even places are exactly these 2 to `mostDots` dots: it goes round between them so that all ways are equally
/// long.
Stencil stencilThrough(std::span<const Vec2> dots, std::string name);

/// The emitter fires that shape, which grows and keeps its form. A path that only it used before goes.
void applyStencil(Profile& profile, std::size_t emitter, Stencil stencil);

} // namespace graze
