// These edits change how a profile looks.
#pragma once

#include "core/profile/Place.h"

#include <functional>

namespace graze {

/// Adds the picture under a free name, unless the profile has that very picture already.
Place addPicture(Profile& profile, Picture picture);

/// Puts newly read pixels and frames in the place of a picture's. Its name stays, and so does its grid.
void replacePicture(Profile& profile, std::size_t index, Picture fresh);

/// Makes it the picture of a part. A look gets the sheet's likeliest tag, and a size that covers its hitbox. A part
/// without a look, such as a screen, gets it in the field that has the `key`.
void wearPicture(Profile& profile, Place wearer, std::size_t picture, std::string_view key = "picture");

/// Makes a change to a picture or a look that gives frames another size, such as to the grid or the tag. The looks then
/// get sizes that suit the new frames.
void changeFrames(Profile& profile, Place place, const std::function<void()>& change);

/// Adds a nebula first, and then stars that scroll ever faster.
Place addLayer(Profile& profile);

/// Gives a new body that style, on a canvas with rich effects.
void styleIfRich(const Canvas& canvas, Look& look, LookStyle style);

} // namespace graze
