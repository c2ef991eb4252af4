// Pictures to and from the `data:` URLs that a profile keeps them in.
#pragma once

#include "core/profile/Problem.h"

#include <QImage>

namespace graze {

/// Null if the data is not a PNG, JPEG, GIF or BMP picture of at most 4,096 pixels a side.
QImage decoded(const Image& image);

/// Reads any picture file that Qt can, scaled down to 512 pixels a side at most, as a PNG.
Result<Image> importPicture(const QString& path);

/// A warning for each picture that cannot be decoded.
Problems pictureWarnings(const Profile& profile);

} // namespace graze
