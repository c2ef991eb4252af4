#include "core/draw/Figure.h"

#include "core/draw/DrawingPainter.h"
#include "core/picture/FrameDrawing.h"

#include <QPaintEngine>

namespace graze {
namespace {

constexpr int opaqueEnough = 64;
/// A design is drawn once at twice the device's size, and copied from there, unless that would be larger than this.
constexpr int largestDesignSide = 1200;

std::optional<Bitmap> bitmapOf(const Appearance& appearance)
{
    std::optional<Bitmap> bitmap(appearance.picture);
    return bitmap && bitmap->header().size.isEmpty() ? std::nullopt : bitmap;
}

bool isRaster(const QPainter& painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

/// The corners of the first and the last opaque pixel of each row, for pixels that fill the box.
std::vector<Vec2> opaqueCornersOf(const QImage& pixels, const QRectF& box)
{
    std::vector<Vec2> points;
    for (int y = 0; y < pixels.height(); ++y) {
        int left = pixels.width();
        int right = 0;
        for (int x = 0; x < pixels.width(); ++x) {
            if (qAlpha(pixels.pixel(x, y)) >= opaqueEnough) {
                left = std::min(left, x);
                right = x + 1;
            }
        }
        for (int corner = 0; left < right && corner < 4; ++corner) {
            const int row = y + corner / 2;
            points.push_back(fromQt(box.topLeft()) +
                             Vec2{(corner % 2 == 0 ? left : right) * box.width() / pixels.width(),
                                  row * box.height() / pixels.height()});
        }
    }
    return points;
}

} // namespace

Figure::Figure(const Appearance& appearance) : Figure(appearance, bitmapOf(appearance)) {}

Figure::Figure(const Appearance& appearance, std::optional<Bitmap> bitmap)
    : LookPlan(appearance,
               bitmap ? std::optional(fromQt(QPointF(bitmap->frameSize().width(), bitmap->frameSize().height())))
                      : std::nullopt),
      m_bitmap(std::move(bitmap))
{
    if (!design())
        return;
    const auto [stretch, shift] = picture::fitOf(*design(), appearance);
    m_designKey = pixelStore::keyOf(static_cast<pixelStore::Key>(appearance.style),
                                    {stretch.x, stretch.y, shift.x, shift.y, appearance.angle, appearance.glow});
}

void Figure::limitDetail(int side)
{
    if (m_bitmap)
        m_bitmap->limitDetail(side);
}

double Figure::pictureScaleFor(const QPainter& painter) const
{
    const QSize own = m_bitmap->frameSize();
    const double scale =
        std::max(frameBox().size().x / own.width(), frameBox().size().y / own.height()) * deviceScale(painter);
    // A drawing may be looked at closely.
    return isRaster(painter) ? scale : std::max(3 * scale, 340.0 / std::max(own.width(), own.height()));
}

QRectF Figure::placeOf(const Bitmap::Cel& cel) const
{
    const QSize own = m_bitmap->frameSize();
    return QTransform::fromScale(frameBox().size().x / own.width(), frameBox().size().y / own.height())
        .mapRect(cel.box)
        .translated(toQt(frameBox().min));
}

bool Figure::isReady(const QPainter& painter, QDeadlineTimer deadline) const
{
    return !m_bitmap || m_bitmap->isReady(pictureScaleFor(painter), deadline);
}

std::vector<Vec2> Figure::silhouette() const
{
    std::vector<Vec2> points;
    if (m_bitmap) {
        const Bitmap::Cel cel = m_bitmap->cel(
            firstFrame(), 170.0 / std::max(m_bitmap->frameSize().width(), m_bitmap->frameSize().height()));
        points = opaqueCornersOf(cel.pixels, placeOf(cel));
        std::ranges::for_each(points, [&](Vec2& point) { point = rotated(point, sinCos(appearance().angle)); });
    }
    if (points.empty()) {
        const QTransform finer = QTransform::fromScale(64, 64); // Curves are flattened to half a unit.
        for (const QPointF point : toQt(picture::contourOf(pieces(), {}, 0)).toFillPolygon(finer))
            points.push_back(fromQt(point) / finer.m11());
    }
    return points.empty() ? std::vector{box().centre()} : points;
}

std::vector<Color> Figure::mainColors() const
{
    if (!m_bitmap || m_bitmap->isDamaged())
        return appearance().colors;
    const double scale = 32.0 / std::max(m_bitmap->frameSize().width(), m_bitmap->frameSize().height());
    std::vector<Color> colors;
    for (std::size_t variant = 0; variant < variants(); ++variant) {
        colors.push_back(
            meanColorOf(m_bitmap->cel(appearance().reel.frameAt({.variant = variant}), scale, tintOf(variant)).pixels));
        colors.back().alpha = 255; // The clear part of a picture is not part of the bullet.
    }
    return colors;
}

void Figure::paint(QPainter& painter, const Pose& pose) const
{
    if (hasLight())
        paintLight(painter, pose);
    paintSolid(painter, pose);
}

void Figure::paintLight(QPainter& painter, const Pose& pose) const
{
    hasFlames() ? paintDesign(painter, pose, Half::Light) : paintDrawing(painter, {lightDrawing(pose)});
}

void Figure::paintSolid(QPainter& painter, const Pose& pose) const
{
    if (design())
        return paintDesign(painter, pose, Half::Solid);
    const Bitmap::Cel cel =
        m_bitmap ? m_bitmap->cel(pose.frame, pictureScaleFor(painter), tintOf(pose.variant)) : Bitmap::Cel{};
    if (!m_bitmap || (cel.pixels.isNull() && !cel.box.isEmpty()))
        return paintDrawing(painter, {solidDrawing(pose)});
    const PainterScope scope(painter);
    enterLayer(painter, posed(pose));
    if (!cel.pixels.isNull())
        paintPicture(painter, cel);
}

void Figure::paintPicture(QPainter& painter, const Bitmap::Cel& cel) const
{
    painter.rotate(appearance().angle);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !cel.isCrisp);
    painter.setRenderHint(QPainter::Antialiasing, !cel.isCrisp);
    if (const QTransform toDevice = painter.deviceTransform();
        cel.isCrisp && isRaster(painter) && !toDevice.isRotating()) {
        // From a whole pixel, so that its own keep their widths as it moves.
        const QPointF corner = toDevice.map(toQt(frameBox().min));
        painter.translate(toDevice.inverted().map(QPointF(std::round(corner.x()), std::round(corner.y()))) -
                          toQt(frameBox().min));
    }
    painter.drawImage(placeOf(cel), cel.pixels);
}

void Figure::paintDesign(QPainter& painter, const Pose& pose, Half part) const
{
    const auto drawing = [&] { return part == Half::Light ? artwork(pose).light : artwork(pose).solid; };
    const double scale = 2 * deviceScale(painter);
    const double half = std::ceil((part == Half::Light ? reach() : solidReach() + 2) * scale) + 1;
    const PainterScope scope(painter);
    picture::Layer layer = posed(pose);
    layer.adds = part == Half::Light;
    enterLayer(painter, layer);
    if (!isRaster(painter) || design()->isRound || 2 * half > largestDesignSide)
        return paintDrawing(painter, drawing());
    const pixelStore::Key key = pixelStore::keyOf(m_designKey, {1.0 * toQt(appearance().colors[pose.variant]).rgba(),
                                                                static_cast<double>(pose.frame),
                                                                static_cast<double>(part), std::round(scale * 1e6)});
    const QImage pixels = pixelStore::kept(key, [&] {
        QImage image = clearImage(QSize(2, 2) * half);
        QPainter onto(&image);
        onto.setCompositionMode(painter.compositionMode());
        onto.translate(half, half);
        onto.scale(scale, scale);
        paintDrawing(onto, drawing());
        onto.end();
        return image;
    });
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setRenderHint(QPainter::Antialiasing, false); // Its border is clear.
    painter.drawImage(toQt(Bounds{}.grown(half / scale)), pixels);
}

void Figure::paintGhost(QPainter& painter, const Pose& pose) const
{
    paintDrawing(painter, {ghostDrawing(pose)});
}

Color meanColorOf(const QImage& premultiplied)
{
    std::array<double, 4> sums{};
    for (int y = 0; y < premultiplied.height(); ++y) {
        for (const QRgb p : std::span(reinterpret_cast<const QRgb*>(premultiplied.constScanLine(y)),
                                      static_cast<std::size_t>(premultiplied.width())))
            sums = {sums[0] + qRed(p), sums[1] + qGreen(p), sums[2] + qBlue(p), sums[3] + qAlpha(p)};
    }
    const auto byte = [](double sum, double count) {
        return static_cast<std::uint8_t>(count > 0 ? std::lround(std::min(255.0, sum / count)) : 0);
    };
    return {byte(255 * sums[0], sums[3]), byte(255 * sums[1], sums[3]), byte(255 * sums[2], sums[3]),
            byte(sums[3], 1.0 * premultiplied.width() * premultiplied.height())};
}

} // namespace graze
