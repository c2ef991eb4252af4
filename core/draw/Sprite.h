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
    static constexpr int maskRows = 64;

    struct Run {
        std::int16_t x = 0;
        std::int16_t y = 0;
    };

    explicit Sprite(const QImage& picture);

    std::size_t bytes() const
    {
        return sizeof(Sprite) + 4 * (runs.capacity() + pixels.capacity() + firstRun.capacity()) +
               16 * showing.capacity();
    }

    QRect box;                           ///< Around the runs.
    bool isLight = false;                ///< All of it.
    std::vector<Run> runs;               ///< Row by row.
    std::vector<QRgb> pixels;            ///< `runLength` for each run.
    std::vector<std::uint32_t> firstRun; ///< Of each row, and then the number of runs.

    /// For each column of the box, in fours, a bit for each row; empty if there are more rows than bits.
    std::vector<std::uint64_t> showing;
    std::vector<std::uint64_t> hiding; ///< Likewise, the pixels that are opaque.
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

/// The same result for a band of at most `maskRows`, sooner if the stamps lie many deep: from the last to the first it
/// notes what each hides, and then it blends only the rows of which something shows.
void blendPiledStamps(const Band& band, std::span<const Stamp> stamps);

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
