#include "core/draw/Figure.h"

#include "core/draw/Pictures.h"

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

Figure::Figure(Appearance appearance)
    : m_appearance(std::move(appearance)), m_picture(m_appearance.image ? decoded(*m_appearance.image) : QImage())
{
    Shape shape = shapeOf(m_appearance.shape);
    if (!m_picture.isNull()) {
        const Vec2 half = m_appearance.size.value_or(fromQt(QPointF(m_picture.width(), m_picture.height()))) / 2;
        shape = Shape::box({-half, half});
    }
    m_outline = outlineOf(shape);
    m_rect = toQt(shape.bounds());
    m_reach = shape.reach() + haloWidth;
}

std::vector<Vec2> Figure::silhouette() const
{
    std::vector<Vec2> points;
    const Vec2 pixel =
        m_picture.isNull() ? Vec2{} : Vec2{m_rect.width() / m_picture.width(), m_rect.height() / m_picture.height()};
    for (int y = 0; y < m_picture.height(); ++y) {
        int left = m_picture.width();
        int right = 0;
        for (int x = 0; x < m_picture.width(); ++x) {
            if (qAlpha(m_picture.pixel(x, y)) >= opaqueEnough) {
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
    place(painter, position, turns() ? orientation : 0);
    if (!m_picture.isNull()) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(m_rect, m_picture);
        return;
    }
    const QColor color = toQt(m_appearance.color);
    if (!m_appearance.glows) {
        painter.fillPath(m_outline, color);
        return;
    }
    for (const double width : {2 * haloWidth, haloWidth})
        painter.strokePath(m_outline, QPen(faded(color, 0.15), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(color);
    painter.setPen(QPen(blended(color, Qt::white, 0.6), 0.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPath(m_outline);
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
