// Picture files into the `data:` URLs that a profile keeps them in, and what is wrong with those.
#pragma once

#include "core/profile/Problem.h"
#include "core/sim/Progress.h"

#include <QString>

namespace graze {

/// Reads any picture file that Qt can, scaled down to 512 pixels a side at most, as a PNG.
Result<Image> importPicture(const QString& path);

/// So that whoever draws the profile first need not.
void readPictureHeaders(const Profile& profile);

/// A warning for each picture that cannot be decoded, until `progress` ends the work.
Problems pictureWarnings(const Profile& profile, const Progress& progress = {});

} // namespace graze
