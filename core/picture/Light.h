// Soft light, for a layer that adds.
#pragma once

#include "core/picture/Drawing.h"

namespace graze::picture {

/// Strongest at the centre, and gone at the radius.
Patch glowAt(Vec2 centre, double radius, Color color);

/// The same, with a white heart.
Patch flareAt(Vec2 centre, double radius, Color color);

/// How far the glow of a shape reaches beyond it.
double glowWidthOf(const Shape& shape);

/// Light that falls off from the shape's border.
void addGlow(Drawing& drawing, const Shape& shape, Color color);

} // namespace graze::picture
