#include "core/draw/Sprite.h"

#include "core/machine/Machine.h"

#include <QPaintEngine>

namespace graze {
namespace {

/// A band stays in a core's cache while its stamps are blended.
constexpr int bandRows = 64;
/// Fewer runs than this are not worth another core.
constexpr std::size_t runsToShare = 20'000;

} // namespace

Sprite::Sprite(const QImage& picture)
{
    for (int y = 0; y < picture.height(); ++y) {
        firstRun.push_back(static_cast<std::uint32_t>(runs.size()));
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        for (int x = 0; x < picture.width(); x += row[x] == 0 ? 1 : runLength) {
            if (row[x] == 0)
                continue;
            runs.push_back({static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)});
            box |= QRect(x, y, runLength, 1);
            pixels.insert(pixels.end(), row + x, row + std::min(x + runLength, picture.width()));
            pixels.resize(runs.size() * runLength);
        }
    }
    firstRun.push_back(static_cast<std::uint32_t>(runs.size()));
    pixels.shrink_to_fit();
}

std::optional<Surface> Surface::of(const QPainter& painter)
{
    const QPaintEngine& engine = *painter.paintEngine();
    const QTransform& toDevice = painter.deviceTransform();
    // For a widget, the engine's device is the window's backing store.
    if (engine.type() != QPaintEngine::Raster || engine.paintDevice()->devType() != QInternal::Image ||
        painter.opacity() < 1 || toDevice.isRotating() || toDevice.m11() <= 0 ||
        std::abs(toDevice.m22() / toDevice.m11() - 1) > 0.02)
        return std::nullopt;
    const auto& image = static_cast<const QImage&>(*engine.paintDevice());
    if (image.format() != QImage::Format_RGB32 && image.format() != QImage::Format_ARGB32_Premultiplied)
        return std::nullopt;
    QRegion open = engine.systemClip().isEmpty() ? image.rect() : engine.systemClip() & image.rect();
    if (painter.hasClipping())
        open &= (toDevice.mapRect(painter.clipBoundingRect()) & image.rect()).toRect();
    // The image is being painted on, so it shares its pixels with no other.
    return Surface{reinterpret_cast<QRgb*>(const_cast<uchar*>(image.constBits())), image.bytesPerLine() / 4, open};
}

void Stamper::draw(const Surface& surface, std::span<const Stamp> stamps)
{
    const QRect all = surface.open.boundingRect();
    m_bands.resize((all.height() + bandRows - 1) / bandRows);
    for (std::vector<Stamp>& band : m_bands)
        band.clear();
    std::size_t runs = 0;
    for (const Stamp& stamp : stamps) {
        const QRect& box = stamp.sprite->box;
        const int end = std::min(stamp.y + box.bottom(), all.bottom()) + 1 - all.top();
        for (int band = std::max(stamp.y + box.top() - all.top(), 0) / bandRows; band * bandRows < end; ++band)
            m_bands[band].push_back(stamp);
        runs += stamp.sprite->runs.size();
    }
    const auto blend = [&](std::size_t index) {
        const QRect rows(all.left(), all.top() + static_cast<int>(index) * bandRows, all.width(), bandRows);
        for (const QRect& part : surface.open) {
            if (part.intersects(rows))
                blendStamps({surface.origin, surface.stride, part & rows}, m_bands[index]);
        }
    };
    if (runs >= runsToShare)
        return inParallel(m_bands.size(), blend);
    for (std::size_t index = 0; index < m_bands.size(); ++index)
        blend(index);
}

} // namespace graze
