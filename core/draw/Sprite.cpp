#include "core/draw/Sprite.h"

#include "core/machine/Machine.h"

#include <QPaintEngine>

#include <bit>

namespace graze {
namespace {

/// So that a band stays in a core's cache while its stamps are blended.
constexpr int mostBandPixels = 64 * 1024;
/// Fewer runs than this are not worth another core.
constexpr std::size_t runsToShare = 20'000;
/// From so many sprites over each pixel, it pays to look for those that are hidden.
constexpr std::size_t piledDepth = 8;

/// Read in order, its pixels come from memory far sooner than the stamps would fetch them.
void warm(const Band& band)
{
    constexpr int pixelsInCacheLine = 16;
    for (int y = band.box.top(); y <= band.box.bottom(); ++y) {
        for (int x = band.box.left(); x <= band.box.right(); x += pixelsInCacheLine)
            prefetch(band.origin + y * band.stride + x);
    }
}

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
    isLight = std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 0; });
    if (picture.height() > maskRows)
        return;
    showing.resize(static_cast<std::size_t>((box.width() + runLength - 1) / runLength) * runLength);
    hiding = showing;
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const Run run = runs[i / runLength];
        const std::size_t column = run.x - box.left() + i % runLength;
        showing[column] |= std::uint64_t{pixels[i] != 0} << run.y;
        hiding[column] |= std::uint64_t{qAlpha(pixels[i]) == 255} << run.y;
    }
    while (!showing.empty() && std::ranges::count(std::span(showing).last(runLength / 2), 0) == runLength / 2)
        showing.resize(showing.size() - runLength / 2);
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
    int rowBits = std::countr_zero(unsigned{Sprite::maskRows});
    while (rowBits > 4 && all.width() << rowBits > mostBandPixels)
        --rowBits;
    const int bandRows = 1 << rowBits;
    m_bands.resize((all.height() + bandRows - 1) / bandRows);
    for (std::vector<Stamp>& band : m_bands)
        band.clear();
    std::size_t runs = 0;
    const int top = all.top();
    const int lastBand = static_cast<int>(m_bands.size()) - 1;
    for (const Stamp& stamp : stamps) {
        const Sprite& sprite = *stamp.sprite;
        const int last = std::min((stamp.y + sprite.box.bottom() - top) >> rowBits, lastBand);
        for (int band = std::max(stamp.y + sprite.box.top() - top, 0) >> rowBits; band <= last; ++band)
            m_bands[band].push_back(stamp);
        runs += sprite.firstRun.back();
    }
    const bool isDense =
        stamps.size() > 100 && runs * Sprite::runLength > std::size_t{1} * all.width() * all.height() / 2;
    const bool isPiled = runs * Sprite::runLength > piledDepth * all.width() * all.height();
    const auto blend = [&](std::size_t index) {
        const QRect rows(all.left(), all.top() + static_cast<int>(index) * bandRows, all.width(), bandRows);
        for (const QRect& part : surface.open) {
            const Band band{surface.origin, surface.stride, part & rows};
            if (band.box.isEmpty())
                continue;
            if (isDense)
                warm(band);
            (isPiled ? blendPiledStamps : blendStamps)(band, m_bands[index]);
        }
    };
    if (runs >= runsToShare)
        return inParallel(m_bands.size(), blend);
    for (std::size_t index = 0; index < m_bands.size(); ++index)
        blend(index);
}

} // namespace graze
