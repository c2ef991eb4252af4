#include "core/draw/Crowd.h"

#include "core/draw/Bitmap.h"
#include "core/draw/Painting.h"
#include "core/picture/Frame.h"

#include <QPaintEngine>

namespace graze {
namespace {

// Rough costs in nanoseconds. They are fixed, not measured, so that a frame always looks the same.
constexpr double frameBudget = 1e8;
constexpr double vectorCost = 5e4;
constexpr double pixelCost = 0.15;

/// In device pixels. Larger sprites would take too much memory, the more so with one for each angle.
constexpr double largestReach = 96;
constexpr double largestTurningReach = 44;

/// Quarters of a pixel on each axis.
constexpr int phases = 16;

std::shared_ptr<const Sprite> makeSprite(const Motif& motif, double scale, int half, QPoint quarters, const Pose& pose)
{
    QImage image = allocated({2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied});
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QPointF(half, half) + QPointF(quarters) / 4);
        painter.scale(scale, scale);
        motif.paint(painter, pose);
    }
    return std::make_shared<const Sprite>(std::move(image));
}

} // namespace

void CrowdPainter::begin(bool hurries, std::function<bool()> keepGoing)
{
    m_keepGoing = std::move(keepGoing);
    m_hurries = hurries;
    m_nanosecondsLeft = frameBudget;
    m_thinning = 1;
}

std::uint64_t CrowdPainter::thinningFor(std::size_t count, double nanosecondsEach)
{
    std::uint64_t thinning = 1;
    double cost = static_cast<double>(count) * nanosecondsEach;
    // A few of each kind are always drawn, unless there are too many kinds for that.
    const bool sparesFew = m_nanosecondsLeft > 0;
    const double allowed = std::max(m_nanosecondsLeft / 2, frameBudget / 20'000);
    for (; m_hurries && (!sparesFew || count / thinning > 16) && cost > allowed; cost /= 2)
        thinning *= 2;
    m_nanosecondsLeft -= cost;
    m_thinning = std::max(m_thinning, thinning);
    return thinning;
}

void CrowdPainter::add(QPainter& painter, const Frame& frame, const Motif& motif, SpriteSheet& sheet)
{
    if (motif.firstSlot >= motif.endSlot)
        return;
    const Group& group = frame.world.groups[motif.kind];
    const double ratio = painter.device()->devicePixelRatio();
    const QTransform toDevice = painter.worldTransform() * QTransform::fromScale(ratio, ratio);
    const double scale = toDevice.m11();
    const Vec2 shift{toDevice.dx(), toDevice.dy()};
    const double reach = motif.reach * scale + 2;
    const bool raster = painter.paintEngine()->type() == QPaintEngine::Raster;

    const std::size_t firstNew = group.firstBornSince(frame.world.step);
    const auto position = [&](std::size_t i) {
        return group.position(i) - group.move(i) * (i < firstNew ? frame.stepsAgo : 0);
    };
    const auto orientation = [&](std::size_t i) {
        return motif.turning ? orientationOf(frame.world, motif.kind, i, frame.stepsAgo) : 0;
    };
    const auto variant = [&](std::size_t i) -> std::size_t { return motif.variants > 1 ? group.tags[i].variant : 0; };
    const auto mirrored = [&](std::size_t i) { return motif.mirrors && isMirrored(frame.world, motif.kind, i); };
    const QSize size = deviceSize(painter);
    const Bounds seen = Bounds{{}, fromQt(QPointF(size.width(), size.height()))}.grown(reach);
    m_visible.resize(motif.endSlot - motif.firstSlot);
    std::size_t count = 0;
    for (std::size_t i = motif.firstSlot; i < motif.endSlot; ++i) { // No box contains a gap.
        const Vec2 at = position(i) * scale + shift;
        m_visible[count] = static_cast<std::uint32_t>(i);
        count += (at.x >= seen.min.x) & (at.x <= seen.max.x) & (at.y >= seen.min.y) & (at.y <= seen.max.y);
    }
    m_visible.resize(count);

    const bool stamps = raster && reach <= (motif.turning ? largestTurningReach : largestReach);
    const double area = std::min(4 * reach * reach, 1.0 * size.width() * size.height());
    if (const std::uint64_t thinning = thinningFor(count, stamps ? area * pixelCost : vectorCost + area); thinning > 1)
        std::erase_if(m_visible, [&](std::uint32_t i) { return mix(0, group.tags[i].serial) % thinning != 0; });
    if (!stamps) {
        flush(painter);
        for (const std::uint32_t i : m_visible) {
            if (m_keepGoing && !m_keepGoing())
                break;
            motif.paint(painter, {position(i), orientation(i), variant(i), mirrored(i)});
        }
        return;
    }

    // Angles are close enough that no point is off by over 0.4 of a pixel. Turned sprites sit on half pixels.
    const int angles = !motif.turning ? 1 : reach <= largestTurningReach / 2 ? 180 : 360;
    const std::size_t sprites = motif.variants * (motif.mirrors ? 2 : 1) * angles * phases;
    if (sheet.scale != scale || sheet.angles != angles || sheet.sprites.size() != sprites)
        sheet = {scale, angles, std::vector<std::shared_ptr<const Sprite>>(sprites),
                 sprites * sizeof(std::shared_ptr<const Sprite>)};
    const int half = static_cast<int>(reach);
    const int bias = 4 * (half + 2); // Keeps what is rounded above zero.
    const std::size_t before = m_stamps.size();
    m_stamps.resize(before + m_visible.size());
    Stamp* stamp = m_stamps.data() + before;
    for (const std::uint32_t i : m_visible) {
        int angle = 0;
        if (motif.turning) {
            const double turns = orientation(i) / 360;
            angle = static_cast<int>(std::lround((turns - std::floor(turns)) * angles)) % angles;
        }
        const int grain = angle == 0 ? 1 : 2;
        const Vec2 at = (position(i) * scale + shift) * 4 + Vec2{1, 1} * (bias + grain / 2.0);
        const QPoint quarters((static_cast<int>(at.x) & -grain) - bias, (static_cast<int>(at.y) & -grain) - bias);
        const QPoint phase(quarters.x() & 3, quarters.y() & 3);
        std::shared_ptr<const Sprite>& sprite =
            sheet.sprites[((variant(i) + (mirrored(i) ? motif.variants : 0)) * angles + angle) * phases +
                          phase.y() * 4 + phase.x()];
        if (!sprite) {
            sprite = makeSprite(motif, scale, half, phase, {{}, angle * 360.0 / angles, variant(i), mirrored(i)});
            sheet.bytes += 512 + sprite->image.sizeInBytes() + sprite->pixels.capacity() * sizeof(QRgb);
        }
        *stamp++ = {sprite.get(), (quarters.x() >> 2) - half, (quarters.y() >> 2) - half};
    }
}

void CrowdPainter::flush(QPainter& painter)
{
    if (m_stamps.empty())
        return;
    const PainterScope scope(painter);
    const double ratio = painter.device()->devicePixelRatio();
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    m_stamper.draw(painter, m_stamps);
    m_stamps.clear();
}

} // namespace graze
