#include "core/draw/Figure.h"

#include "core/draw/DrawingPainter.h"
#include "core/picture/FrameDrawing.h"

#include <QPaintEngine>

namespace graze {
namespace {

constexpr int opaqueEnough = 64;

/// What is left to turn, once the painter has been moved and mirrored.
double place(QPainter& painter, const Pose& pose)
{
    painter.translate(toQt(pose.position));
    if (pose.mirrored)
        painter.scale(-1, 1);
    return pose.mirrored ? -pose.orientation : pose.orientation;
}

} // namespace

Figure::Figure(Appearance appearance) : m_appearance(std::move(appearance))
{
    if (m_appearance.image && m_picture.emplace(*m_appearance.image).size().isEmpty())
        m_picture.reset();
    for (const Hitbox& part : partsOf(m_appearance.shape))
        m_pieces.push_back({shapeOf(part), turnsWithBody(part)});
    m_outline = picture::contourOf(m_pieces, {}, 0);
    m_rect = toQt(boundsOf(m_appearance.shape));
    m_reach = reachOf(m_appearance.shape);
    if (m_picture) {
        const QSize pixels = m_picture->size();
        const Vec2 half = m_appearance.size.value_or(fromQt(QPointF(pixels.width(), pixels.height()))) / 2;
        m_outline = picture::contourOf(Shape::box({-half, half}));
        m_rect = toQt(Bounds{-half, half});
        m_reach = std::max(m_reach, length(half));
    }
    m_reach += picture::haloWidth;
}

double Figure::detailFor(const QPainter& painter) const
{
    // A drawing may be looked at closely.
    const bool isDrawing = painter.paintEngine()->type() != QPaintEngine::Raster;
    const double side =
        std::max(m_rect.width(), m_rect.height()) / pixelSize(painter) * painter.device()->devicePixelRatio();
    return std::min<double>(isDrawing ? std::max(4 * side, 512.0) : 1.5 * side, m_mostDetail);
}

bool Figure::isReady(const QPainter& painter, QDeadlineTimer deadline) const
{
    return !m_picture || m_picture->isReady(detailFor(painter), deadline);
}

std::vector<Vec2> Figure::silhouette() const
{
    std::vector<Vec2> points;
    const QImage pixels = m_picture ? m_picture->pixels(512) : QImage();
    const Vec2 pixel =
        pixels.isNull() ? Vec2{} : Vec2{m_rect.width() / pixels.width(), m_rect.height() / pixels.height()};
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
            points.push_back(fromQt(m_rect.topLeft()) +
                             Vec2{(corner % 2 == 0 ? left : right) * pixel.x, row * pixel.y});
        }
    }
    if (points.empty()) {
        const QTransform finer = QTransform::fromScale(64, 64); // Curves are flattened to half a unit.
        for (const QPointF point : toQt(m_outline).toFillPolygon(finer))
            points.push_back(fromQt(point) / finer.m11());
    }
    return points.empty() ? std::vector{fromQt(m_rect.center())} : points;
}

void Figure::paint(QPainter& painter, const Pose& pose) const
{
    const PainterScope scope(painter);
    const QImage pixels = m_picture ? m_picture->pixels(detailFor(painter)) : QImage();
    const double orientation = place(painter, pose);
    if (!pixels.isNull()) {
        painter.rotate(orientation);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(m_rect, pixels);
        return;
    }
    paintDrawing(painter, picture::lookDrawing(picture::contourOf(m_pieces, {}, orientation),
                                               m_appearance.colors[pose.variant], m_appearance.glows));
}

void Figure::paintGhost(QPainter& painter, const Pose& pose) const
{
    const PainterScope scope(painter);
    const double orientation = place(painter, pose);
    painter.rotate(m_picture ? orientation : 0);
    paintDrawing(painter, picture::ghostDrawing(m_picture ? m_outline : picture::contourOf(m_pieces, {}, orientation),
                                                m_appearance.colors[pose.variant]));
}

} // namespace graze
