// Edits of how a profile looks.
#pragma once

#include "core/profile/Place.h"

namespace graze {

/// Under a free name, unless the profile has that very picture already.
Place addPicture(Profile& profile, Picture picture);

/// Puts newly read pixels and frames in the place of a picture's. Its name stays, and so does its grid.
void replacePicture(Profile& profile, std::size_t index, Picture fresh);

/// Makes it the picture of a body, the player or a background layer. A look gets a size that covers its hitbox, and
/// the sheet's likeliest tag. `frameSize` is in the picture's pixels.
void wearPicture(Profile& profile, Place wearer, std::size_t picture, Vec2 frameSize);

/// After a picture's grid has changed: the looks that show it keep the proportions of its pixels.
void regrid(Profile& profile, const Picture& before);

/// A nebula first, and then stars that scroll ever faster.
Place addLayer(Profile& profile);

/// Gives a new body that style, on a canvas with rich effects.
void styleIfRich(const Canvas& canvas, Look& look, LookStyle style);

} // namespace graze
