#include "core/draw/Figure.h"

#include "core/draw/DrawingPainter.h"
#include "core/picture/FrameDrawing.h"
#include "core/picture/Light.h"

#include <QPaintEngine>

namespace graze {
namespace {

constexpr int opaqueEnough = 64;
/// A design is drawn once at twice the device's size, and copied from there, unless that would be larger than this.
constexpr int largestDesignSide = 1200;

/// What is left to turn, once the painter has been moved and mirrored.
double place(QPainter& painter, const Pose& pose)
{
    painter.translate(toQt(pose.position));
    if (pose.mirrored)
        painter.scale(-1, 1);
    return pose.mirrored ? -pose.orientation : pose.orientation;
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

Figure::Figure(Appearance appearance)
    : m_appearance(std::move(appearance)), m_design(picture::designOf(m_appearance.style)),
      m_pieces(picture::piecesOf(m_appearance))
{
    if (m_appearance.picture && m_bitmap.emplace(*m_appearance.picture).header().size.isEmpty())
        m_bitmap.reset();
    if (m_bitmap) {
        const QSize pixels = m_bitmap->frameSize();
        const Vec2 half = m_appearance.size.value_or(fromQt(QPointF(pixels.width(), pixels.height()))) / 2;
        m_frame = toQt(Bounds{-half, half});
        m_pieces = {{Shape::box({-half, half}).placed({}, sinCos(m_appearance.angle)), true}};
        m_reach =
            reachOf(m_appearance.shape) + picture::haloWidth; // That is drawn if the picture turns out to be damaged.
    }
    Bounds box = m_pieces.front().shape.bounds();
    for (const Piece& piece : m_pieces) {
        box = box.united(piece.shape.bounds());
        m_solidReach = std::max(m_solidReach, piece.shape.reach());
        m_reach = std::max(m_reach, piece.shape.reach() + (m_appearance.glow > 0 ? picture::glowWidthOf(piece.shape)
                                                                                 : picture::haloWidth));
    }
    m_rect = toQt(box);
    const double narrow = std::min(box.size().x, box.size().y);
    if (m_pieces.size() == 1 && largestComponent(box.size()) < 1.2 * narrow && length(box.centre()) < 0.1 * narrow)
        m_roundGlow = Shape::circle({}, narrow / 2);
    if (m_design) {
        m_hasFlames = !m_design->draw(*m_design, {}).light.empty();
        const auto [stretch, shift] = picture::fitOf(*m_design, m_appearance);
        m_reach = std::max(m_reach,
                           length(shift) + largestComponent(stretch) * (m_hasFlames ? picture::Design::farthest : 1));
        m_designKey =
            pixelStore::keyOf(static_cast<pixelStore::Key>(m_appearance.style),
                              {stretch.x, stretch.y, shift.x, shift.y, m_appearance.angle, m_appearance.glow});
    }
}

bool Figure::isLopsided() const
{
    return m_bitmap || (m_design ? turns() : graze::isLopsided(m_appearance.shape));
}

std::size_t Figure::variants() const
{
    return m_bitmap && !m_appearance.isTinted && m_appearance.glow == 0 ? 1 : m_appearance.colors.size();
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
        std::max(m_frame.width() / own.width(), m_frame.height() / own.height()) * deviceScale(painter);
    // A drawing may be looked at closely.
    return isRaster(painter) ? scale : std::max(3 * scale, 340.0 / std::max(own.width(), own.height()));
}

QRectF Figure::placeOf(const Bitmap::Cel& cel) const
{
    const QSize own = m_bitmap->frameSize();
    return QTransform::fromScale(m_frame.width() / own.width(), m_frame.height() / own.height())
        .mapRect(cel.box)
        .translated(m_frame.topLeft());
}

std::optional<Color> Figure::tintOf(std::size_t variant) const
{
    return m_appearance.isTinted ? std::optional(m_appearance.colors[variant]) : std::nullopt;
}

std::vector<Shape> Figure::shapesTurnedBy(double orientation) const
{
    std::vector<Shape> shapes;
    shapes.reserve(m_pieces.size());
    for (const Piece& piece : m_pieces)
        shapes.push_back(piece.shape.placed({}, piece.turns ? sinCos(orientation) : SinCos{}));
    return shapes;
}

picture::Drawing Figure::glowIn(Color color) const
{
    return picture::glowDrawing(m_appearance, m_roundGlow ? std::vector{*m_roundGlow} : shapesTurnedBy(0), color);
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
        std::ranges::for_each(points, [&](Vec2& point) { point = rotated(point, sinCos(m_appearance.angle)); });
    }
    if (points.empty()) {
        const QTransform finer = QTransform::fromScale(64, 64); // Curves are flattened to half a unit.
        for (const QPointF point : toQt(picture::contourOf(m_pieces, {}, 0)).toFillPolygon(finer))
            points.push_back(fromQt(point) / finer.m11());
    }
    return points.empty() ? std::vector{fromQt(m_rect.center())} : points;
}

std::vector<Color> Figure::mainColors() const
{
    if (!m_bitmap || m_bitmap->isDamaged())
        return m_appearance.colors;
    const double scale = 32.0 / std::max(m_bitmap->frameSize().width(), m_bitmap->frameSize().height());
    std::vector<Color> colors;
    for (std::size_t variant = 0; variant < variants(); ++variant) {
        colors.push_back(
            meanColorOf(m_bitmap->cel(m_appearance.reel.frameAt({.variant = variant}), scale, tintOf(variant)).pixels));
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
    const PainterScope scope(painter);
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    if (m_hasFlames)
        return paintDesign(painter, pose, Coat::Light);
    const double orientation = place(painter, pose);
    painter.rotate(turns() ? orientation : 0);
    paintDrawing(painter, glowIn(m_appearance.colors[pose.variant]));
}

void Figure::paintSolid(QPainter& painter, const Pose& pose) const
{
    const PainterScope scope(painter);
    if (m_design)
        return paintDesign(painter, pose, Coat::Solid);
    const Color color = m_appearance.colors[pose.variant];
    const Bitmap::Cel cel =
        m_bitmap ? m_bitmap->cel(pose.frame, pictureScaleFor(painter), tintOf(pose.variant)) : Bitmap::Cel{};
    const double orientation = place(painter, pose);
    if (!m_bitmap)
        return paintDrawing(painter, picture::shapeDrawing(m_appearance, shapesTurnedBy(orientation), color));
    painter.rotate(orientation);
    if (!cel.pixels.isNull())
        paintPicture(painter, cel);
    else if (!cel.box.isEmpty())
        paintDrawing(painter, picture::shapeDrawing(m_appearance, shapesOf(m_appearance.shape), color));
}

void Figure::paintPicture(QPainter& painter, const Bitmap::Cel& cel) const
{
    painter.rotate(m_appearance.angle);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !cel.isCrisp);
    painter.setRenderHint(QPainter::Antialiasing, !cel.isCrisp);
    if (const QTransform toDevice = painter.deviceTransform();
        cel.isCrisp && isRaster(painter) && !toDevice.isRotating()) {
        // From a whole pixel, so that its own keep their widths as it moves.
        const QPointF corner = toDevice.map(m_frame.topLeft());
        painter.translate(toDevice.inverted().map(QPointF(std::round(corner.x()), std::round(corner.y()))) -
                          m_frame.topLeft());
    }
    painter.drawImage(placeOf(cel), cel.pixels);
}

void Figure::paintDesign(QPainter& painter, const Pose& pose, Coat coat) const
{
    const Color color = m_appearance.colors[pose.variant];
    const auto drawing = [&] {
        picture::Artwork artwork = picture::designArtwork(*m_design, m_appearance, color, pose.frame);
        std::ranges::move(glowIn(color), std::back_inserter(artwork.light));
        return coat == Coat::Light ? artwork.light : artwork.solid;
    };
    const double scale = 2 * deviceScale(painter);
    const double half = std::ceil((coat == Coat::Light ? m_reach : m_solidReach + 2) * scale) + 1;
    const double orientation = place(painter, pose);
    painter.rotate(turns() ? orientation : 0);
    if (m_design->family == picture::Design::Family::Ship)
        painter.scale(1 - 0.22 * std::abs(pose.bank), 1);
    if (!isRaster(painter) || m_design->isRound || 2 * half > largestDesignSide)
        return paintDrawing(painter, drawing());
    const pixelStore::Key key =
        pixelStore::keyOf(m_designKey, {1.0 * toQt(color).rgba(), static_cast<double>(pose.frame),
                                        static_cast<double>(coat), std::round(scale * 1e6)});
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
    const PainterScope scope(painter);
    const double orientation = place(painter, pose);
    paintDrawing(painter, picture::ghostDrawing(picture::contourOf(m_pieces, {}, orientation),
                                                m_appearance.colors[pose.variant]));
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
