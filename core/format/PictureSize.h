// A picture's size and orientation from the header of its file, for the layers that decode no pixels.
#pragma once

#include "core/profile/Media.h"

namespace graze {

/// The URL of a project's file starts so. Then come a picture's size as in "64x32", a semicolon, whatever tells that
/// the file has changed, a comma and the file's path. No profile that is read from bytes can have such a URL.
constexpr std::string_view fileScheme = "file:";

struct PictureSize {
    int width = 0;
    int height = 0;

    bool operator==(const PictureSize&) const = default;
};

/// Of a PNG, JPEG, WebP, GIF or BMP file within the limit, as it is stored. None for any other.
std::optional<PictureSize> pictureSizeOf(const Image& image);

/// How to set a stored picture upright: first reverse its columns or its rows, and then exchange the two.
struct ExifTurn {
    bool reversesX = false;
    bool reversesY = false;
    bool transposes = false;
};

/// Importing sets a JPEG upright, but a file that was embedded by other means may still have EXIF.
ExifTurn exifTurnOf(const Image& image);

/// The rectangles from which a host draws the look's frames. None if the columns and rows alone tell them.
std::optional<Atlas> atlasForHost(const Picture& picture, const Look& look);

} // namespace graze
