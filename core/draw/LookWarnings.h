// What is wrong with a profile's pictures and looks, which takes decoding them to tell.
#pragma once

#include "core/profile/Problem.h"
#include "core/sim/Progress.h"

namespace graze {

/// So that whoever draws the profile first need not.
void readPictureHeaders(const Profile& profile);

/// Of the font and of each picture that is not drawn as it is meant, until `progress` ends the work.
Problems pictureWarnings(const Profile& profile, const Progress& progress = {});

/// Those, and of looks that mislead.
Problems lookWarnings(const Profile& profile, const Progress& progress = {});

} // namespace graze
