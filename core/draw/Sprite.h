// Small pictures that are drawn once and copied for every body, and the fast way to copy a great many.
#pragma once

#include <QImage>
#include <QPainter>

#include <span>
#include <vector>

namespace graze {

/// A picture together with its visible pixels, cut into runs that suit vector instructions.
struct Sprite {
    static constexpr int runLength = 8;

    struct Run {
        std::int16_t x = 0;
        std::int16_t y = 0;
    };

    /// `picture` has premultiplied alpha.
    explicit Sprite(QImage picture);

    QImage image;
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

/// Rows of pixels with `Sprite::runLength` spare ones before and after each.
struct Band {
    QRgb* origin = nullptr; ///< Where the pixel (0, 0) would be.
    std::ptrdiff_t stride = 0;
    int width = 0;
    int top = 0;
    int bottom = 0; ///< Excluded.
};

/// Blends the stamps over the band, in order.
void blendStamps(const Band& band, std::span<const Stamp> stamps);

/// Draws lists of stamps, and keeps its buffers from frame to frame.
class Stamper {
public:
    /// The painter's units must be the pixels of its device.
    void draw(QPainter& painter, std::span<const Stamp> stamps);

    /// The same picture the plain way, which is quicker for a few.
    static void drawOneByOne(QPainter& painter, std::span<const Stamp> stamps);

private:
    std::vector<QRgb> m_layer;
    std::vector<std::vector<Stamp>> m_bands;
};

/// In pixels.
QSize deviceSize(const QPainter& painter);

} // namespace graze
