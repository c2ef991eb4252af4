#include "core/draw/Figure.h"

#include <QPaintEngine>

namespace graze {
namespace {

constexpr double haloWidth = 3;
constexpr int opaqueEnough = 64;

void place(QPainter& painter, Vec2 position, double orientation)
{
    painter.translate(toQt(position));
    painter.rotate(orientation);
}

} // namespace

Appearance appearanceOf(const Body& body)
{
    return {body.look.shape.value_or(body.hitbox), colorOf(body), body.look.image, body.look.size,
            body.role == Body::Role::Bullet};
}

Appearance appearanceOf(const Player& player)
{
    return {player.look.shape.value_or(player.hitbox), colorOf(player), player.look.image, player.look.size};
}

Figure::Figure(Appearance appearance) : m_appearance(std::move(appearance))
{
    if (m_appearance.image && m_picture.emplace(*m_appearance.image).size().isEmpty())
        m_picture.reset();
    const Shape shape = shapeOf(m_appearance.shape);
    Shape seen = shape;
    if (m_picture) {
        const QSize pixels = m_picture->size();
        const Vec2 half = m_appearance.size.value_or(fromQt(QPointF(pixels.width(), pixels.height()))) / 2;
        seen = Shape::box({-half, half});
    }
    m_shape = outlineOf(shape);
    m_outline = m_picture ? outlineOf(seen) : m_shape;
    m_rect = toQt(seen.bounds());
    m_reach = std::max(shape.reach(), seen.reach()) + haloWidth;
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
        for (const QPointF point : m_outline.toFillPolygon(finer))
            points.push_back(fromQt(point) / finer.m11());
    }
    return points.empty() ? std::vector{fromQt(m_rect.center())} : points;
}

void Figure::paint(QPainter& painter, Vec2 position, double orientation) const
{
    const PainterScope scope(painter);
    const QImage pixels = m_picture ? m_picture->pixels(detailFor(painter)) : QImage();
    place(painter, position, !pixels.isNull() || turnsWithBody(m_appearance.shape) ? orientation : 0);
    if (!pixels.isNull()) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(m_rect, pixels);
        return;
    }
    const QColor color = toQt(m_appearance.color);
    if (!m_appearance.glows) {
        painter.fillPath(m_shape, color);
        return;
    }
    for (const double width : {2 * haloWidth, haloWidth})
        painter.strokePath(m_shape, QPen(faded(color, 0.15), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(color);
    painter.setPen(QPen(blended(color, Qt::white, 0.6), 0.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPath(m_shape);
}

void Figure::paintGhost(QPainter& painter, Vec2 position, double orientation) const
{
    const PainterScope scope(painter);
    place(painter, position, turns() ? orientation : 0);
    painter.setBrush(faded(toQt(m_appearance.color), 0.12));
    painter.setPen(QPen(faded(toQt(m_appearance.color), 0.65), 0.8));
    painter.drawPath(m_outline);
}

} // namespace graze
