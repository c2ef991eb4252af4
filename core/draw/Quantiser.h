// A picture in at most 256 colours.
#pragma once

#include <QImage>

#include <vector>

namespace graze {

struct Indexed {
    std::vector<QRgb> palette;
    std::vector<std::uint8_t> indices; ///< Row by row.
};

/// Exact if there are no more colours than that. Otherwise it is cut by variance, and large flat areas stay exact.
Indexed quantised(const QImage& rgb32);

} // namespace graze
