#include "core/draw/Crowd.h"

#include "core/draw/Bitmap.h"
#include "core/draw/Painting.h"
#include "core/picture/Frame.h"

#include <numbers>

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
         std::span(reinterpret_cast<QRgb*>(image.bits()), motif.isLight ? std::size_t{4} * half * half : 0))
        pixel = (pixel & 0xfcfcfcU) == 0 ? 0 : pixel & RGB_MASK; // The faintest is not seen.
    return std::make_unique<const Sprite>(image);
}

/// Where the bodies of a motif are, and how each shows it.
class Poser {
public:
    Poser(const Frame& frame, const Motif& motif) : m_frame(frame), m_motif(motif) {}

    Vec2 position(std::size_t i) const
    {
        return m_group.position(i) - m_group.move(i) * (i < m_firstNew ? m_frame.stepsAgo : 0);
    }

    /// All but the position.
    Pose bearing(std::size_t i) const
    {
        Pose pose;
        if (m_motif.turning)
            pose.orientation = orientationOf(m_frame.world, m_motif.kind, i, m_frame.stepsAgo);
        if (m_motif.variants > 1)
            pose.variant = m_group.tags[i].variant % m_motif.variants;
        pose.mirrored = m_motif.mirrors && isMirrored(m_frame.world, m_motif.kind, i);
        if (m_motif.reel)
            pose.frame = m_motif.reel->frameAt(postureOf(i, pose.mirrored));
        return pose;
    }

private:
    Posture postureOf(std::size_t i, bool mirrored) const
    {
        const Tag& tag = m_group.tags[i];
        const bool banks = m_motif.reel->pickedBy() == Look::FrameBy::Bank;
        return {m_seconds - m_frame.world.setup->seconds(tag.born), tag.variant,
                banks ? bankOf(m_frame.world, m_motif.kind, i) * (mirrored ? -1 : 1) : 0};
    }

    const Frame& m_frame;
    const Motif& m_motif;
    const Group& m_group = m_frame.world.groups[m_motif.kind];
    const std::size_t m_firstNew = m_group.firstBornSince(m_frame.world.step);
    const double m_seconds = m_frame.seconds();
};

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
    const Poser poser(frame, motif);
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
    // Angles are close enough that no edge is off by over 0.4 of a pixel. Turned sprites sit on half pixels.
    const int angles =
        motif.turning ? 24 * static_cast<int>(1 + std::numbers::pi * motif.sharpReach * scale / 0.4 / 24) : 1;
    if (sheet.scale != scale || sheet.angles != angles)
        sheet = {scale, angles};
    const int bias = 4 * (half + 2); // Keeps what is rounded above zero.
    const Vec2 quartersEach{4 * scale, 4 * toDevice.m22()};
    const Vec2 shift = Vec2{toDevice.dx(), toDevice.dy()} * 4 + Vec2{1, 1} * bias;
    const Poser poser(frame, motif);
    const bool varies = motif.turning || motif.variants > 1 || motif.mirrors || motif.reel;
    SpriteSheet::Views* views = nullptr;
    std::size_t viewsKey = 0;
    Pose pose;
    int angle = 0;
    m_stamps.reserve(m_stamps.size() + m_visible.size());
    for (const std::uint32_t i : m_visible) {
        if (varies || !views) {
            pose = poser.bearing(i);
            const double turns = pose.orientation / 360;
            angle = static_cast<int>((turns - std::floor(turns)) * angles + 0.5) %
                    angles; // NOLINT(bugprone-incorrect-roundings): it is not negative.
            const std::size_t key = (pose.frame * motif.variants + pose.variant) * 2 + (pose.mirrored ? 1 : 0);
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
