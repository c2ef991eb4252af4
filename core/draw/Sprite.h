// Small pictures that are drawn once and copied for every body, and the fast way to copy a great many.
#pragma once

#include <QImage>
#include <QPainter>

#include <optional>
#include <span>
#include <vector>

namespace graze {

/// The visible pixels of a picture, cut into runs that suit vector instructions. Their alpha is premultiplied, and a
/// colour in excess of it is light, which is added.
struct Sprite {
    static constexpr int runLength = 8;

    struct Run {
        std::int16_t x = 0;
        std::int16_t y = 0;
    };

    explicit Sprite(const QImage& picture);

    std::size_t bytes() const
    {
        return sizeof(Sprite) + 4 * (runs.capacity() + pixels.capacity() + firstRun.capacity());
    }

    QRect box;                           ///< Around the runs.
    std::vector<Run> runs;               ///< Row by row.
    std::vector<QRgb> pixels;            ///< `runLength` for each run.
    std::vector<std::uint32_t> firstRun; ///< Of each row, and then the number of runs.
};

/// A sprite at a whole pixel: its top left corner.
struct Stamp {
    const Sprite* sprite = nullptr;
    int x = 0;
    int y = 0;
};

/// Pixels that may be written.
struct Band {
    QRgb* origin = nullptr; ///< Where the pixel (0, 0) would be.
    std::ptrdiff_t stride = 0;
    QRect box;
};

/// Blends the stamps over the band, in order.
void blendStamps(const Band& band, std::span<const Stamp> stamps);

/// The pixels that a painter draws on. Qt cannot blend a sprite's light, so stamps go straight there.
struct Surface {
    /// None unless they are of 32 bits, and the painter is opaque and neither turned nor stretched.
    static std::optional<Surface> of(const QPainter& painter);

    QRgb* origin = nullptr;
    std::ptrdiff_t stride = 0;
    QRegion open; ///< What the painter's clip and the window leave.
};

/// Draws lists of stamps, and keeps its buffers from frame to frame.
class Stamper {
public:
    void draw(const Surface& surface, std::span<const Stamp> stamps);

private:
    std::vector<std::vector<Stamp>> m_bands;
};

} // namespace graze
