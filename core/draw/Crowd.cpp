#include "core/draw/Crowd.h"

#include "core/draw/Bitmap.h"
#include "core/draw/Painting.h"
#include "core/picture/Frame.h"

namespace graze {
namespace {

// Rough costs in nanoseconds. They are fixed, not measured, so that a frame always looks the same.
constexpr double frameBudget = 1e8;
constexpr double vectorCost = 5e4;
constexpr double pixelCost = 0.15;

/// In device pixels. Larger sprites would take too much memory, the more so with one for each angle.
constexpr double largestReach = 96;
constexpr double largestTurningReach = 56;

/// Quarters of a pixel on each axis.
constexpr int phases = 16;

/// A sheet that outgrows this starts afresh, even within a frame.
constexpr std::size_t largestSheet = std::size_t{64} << 20U;

std::unique_ptr<const Sprite> makeSprite(const Motif& motif, double scale, int half, QPoint quarters, const Pose& pose)
{
    QImage image = clearImage({2 * half, 2 * half});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QPointF(half, half) + QPointF(quarters) / 4);
    painter.scale(scale, scale);
    motif.paint(painter, pose);
    painter.end();
    for (QRgb& pixel :
         std::span(reinterpret_cast<QRgb*>(image.bits()), motif.isLight() ? std::size_t{4} * half * half : 0))
        pixel = (pixel & 0xfcfcfcU) == 0 ? 0 : pixel & RGB_MASK; // The faintest is not seen.
    return std::make_unique<const Sprite>(image);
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
    const std::optional<Surface> surface = Surface::of(painter);
    const QTransform toDevice = painter.deviceTransform();
    const double reach = motif.reach * toDevice.m11() + 2;
    const QRect device =
        surface
            ? surface->open.boundingRect()
            : toDevice.mapRect(painter.worldTransform().inverted().mapRect(QRectF(painter.window()))).toAlignedRect();
    const Bounds seen = fromQt(toDevice.inverted().mapRect(toQt(fromQt(QRectF(device)).grown(reach))));
    const picture::Poser poser(frame, motif);
    m_visible.resize(motif.endSlot - motif.firstSlot);
    std::size_t count = 0;
    for (std::size_t i = motif.firstSlot; i < motif.endSlot; ++i) { // No box contains a gap.
        const Vec2 at = poser.position(i);
        m_visible[count] = static_cast<std::uint32_t>(i);
        count += (at.x >= seen.min.x) & (at.x <= seen.max.x) & (at.y >= seen.min.y) & (at.y <= seen.max.y);
    }
    m_visible.resize(count);

    const bool stamps = surface && reach <= (motif.turning ? largestTurningReach : largestReach);
    const double area = std::min(4 * reach * reach, 1.0 * device.width() * device.height());
    if (const std::uint64_t thinning = thinningFor(count, stamps ? area * pixelCost : vectorCost + area); thinning > 1)
        std::erase_if(m_visible, [&](std::uint32_t i) { return mix(0, group.tags[i].serial) % thinning != 0; });
    if (stamps) {
        m_surface = *surface;
        return stampAll(toDevice, frame, motif, sheet);
    }
    flush();
    for (const std::uint32_t i : m_visible) {
        if (m_keepGoing && !m_keepGoing())
            break;
        Pose pose = poser.bearing(i);
        pose.position = poser.position(i);
        motif.paint(painter, pose);
    }
}

void CrowdPainter::stampAll(const QTransform& toDevice, const Frame& frame, const Motif& motif, SpriteSheet& sheet)
{
    const double scale = toDevice.m11();
    const int half = static_cast<int>(motif.reach * scale + 2);
    const int angles = motif.anglesAt(scale); // Turned sprites sit on half pixels.
    if (sheet.scale != scale || sheet.angles != angles)
        sheet = {scale, angles};
    const int bias = 4 * (half + 2); // Keeps what is rounded above zero.
    const Vec2 quartersEach{4 * scale, 4 * toDevice.m22()};
    const Vec2 shift = Vec2{toDevice.dx(), toDevice.dy()} * 4 + Vec2{1, 1} * bias;
    const picture::Poser poser(frame, motif);
    const bool varies = motif.varies();
    SpriteSheet::Views* views = nullptr;
    std::size_t viewsKey = 0;
    Pose pose;
    int angle = 0;
    m_stamps.reserve(m_stamps.size() + m_visible.size());
    for (const std::uint32_t i : m_visible) {
        if (varies || !views) {
            pose = poser.bearing(i);
            angle = picture::angleIndex(pose.orientation, angles);
            const std::size_t key = motif.keyOf(pose);
            if (!views || key != viewsKey) {
                views = &sheet.poses[viewsKey = key];
                sheet.bytes += views->empty() ? sizeof(void*) * angles * phases : 0;
                views->resize(static_cast<std::size_t>(angles) * phases);
            }
        }
        const int grain = angle == 0 ? 1 : 2;
        const Vec2 position = poser.position(i);
        const Vec2 at = Vec2{position.x * quartersEach.x, position.y * quartersEach.y} + shift + Vec2{0.5, 0.5} * grain;
        const QPoint quarters((static_cast<int>(at.x) & -grain) - bias, (static_cast<int>(at.y) & -grain) - bias);
        const QPoint phase(quarters.x() & 3, quarters.y() & 3);
        std::unique_ptr<const Sprite>& sprite = (*views)[angle * phases + phase.y() * 4 + phase.x()];
        if (!sprite) {
            pose.orientation = angle * 360.0 / angles;
            sprite = makeSprite(motif, scale, half, phase, pose);
            sheet.bytes += sprite->bytes();
        }
        m_stamps.push_back({sprite.get(), (quarters.x() >> 2) - half, (quarters.y() >> 2) - half});
        if (sheet.bytes > largestSheet) {
            flush();
            sheet = {scale, angles};
            views = nullptr;
        }
    }
}

void CrowdPainter::flush()
{
    if (!m_stamps.empty())
        m_stamper.draw(m_surface, m_stamps);
    m_stamps.clear();
}

} // namespace graze
