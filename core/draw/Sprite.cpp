#include "core/draw/Sprite.h"

#include "core/machine/Machine.h"

#include <QPaintEngine>

namespace graze {
namespace {

/// Clearing and copying this many pixels of a layer costs as much as one call of `drawImage`.
constexpr std::size_t pixelsPerCall = 500;
/// A band of the layer stays in a core's cache while its stamps are blended.
constexpr int bandRows = 64;

} // namespace

Sprite::Sprite(QImage picture) : image(std::move(picture))
{
    for (int y = 0; y < image.height(); ++y) {
        firstRun.push_back(static_cast<std::uint32_t>(runs.size()));
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); x += row[x] == 0 ? 1 : runLength) {
            if (row[x] == 0)
                continue;
            runs.push_back({static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)});
            pixels.insert(pixels.end(), row + x, row + std::min(x + runLength, image.width()));
            pixels.resize(runs.size() * runLength);
        }
    }
    firstRun.push_back(static_cast<std::uint32_t>(runs.size()));
}

QSize deviceSize(const QPainter& painter)
{
    const QPaintDevice& device = *painter.device();
    const QSize size(device.width(), device.height());
    // A widget gives its size before scaling, and an image after.
    return device.devType() == QInternal::Widget ? size * device.devicePixelRatio() + QSize(1, 1) : size;
}

void Stamper::drawOneByOne(QPainter& painter, std::span<const Stamp> stamps)
{
    for (const Stamp& stamp : stamps)
        painter.drawImage(QPoint(stamp.x, stamp.y), stamp.sprite->image);
}

void Stamper::draw(QPainter& painter, std::span<const Stamp> stamps)
{
    const QSize size = deviceSize(painter);
    if (stamps.size() * pixelsPerCall < static_cast<std::size_t>(size.width()) * size.height())
        return drawOneByOne(painter, stamps);

    const std::ptrdiff_t stride = size.width() + 2 * Sprite::runLength;
    m_layer.resize(stride * size.height());
    m_bands.resize((size.height() + bandRows - 1) / bandRows);
    for (std::vector<Stamp>& band : m_bands)
        band.clear();
    for (const Stamp& stamp : stamps) {
        const int end = std::min(stamp.y + static_cast<int>(stamp.sprite->firstRun.size()) - 1, size.height());
        for (int band = std::max(stamp.y, 0) / bandRows; band * bandRows < end; ++band)
            m_bands[band].push_back(stamp);
    }
    QRgb* const origin = m_layer.data() + Sprite::runLength;
    inParallel(m_bands.size(), [&](std::size_t index) {
        const int top = static_cast<int>(index) * bandRows;
        const int bottom = std::min(top + bandRows, size.height());
        std::fill(m_layer.data() + top * stride, m_layer.data() + bottom * stride, 0);
        blendStamps({origin, stride, size.width(), top, bottom}, m_bands[index]);
    });
    painter.drawImage(QPoint(),
                      QImage(reinterpret_cast<const uchar*>(origin), size.width(), size.height(),
                             stride * static_cast<qsizetype>(sizeof(QRgb)), QImage::Format_ARGB32_Premultiplied));
}

} // namespace graze
