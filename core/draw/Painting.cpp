#include "core/draw/Painting.h"

#include "core/draw/Theme.h"

namespace graze {

QColor faded(QColor color, double opacity)
{
    color.setAlphaF(color.alphaF() * static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return color;
}

QColor blended(const QColor& from, const QColor& to, double share)
{
    const auto channel = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue()),
            from.alpha()};
}

QPainterPath arrowPath(Vec2 from, Vec2 to, double head)
{
    QPainterPath path(toQt(from));
    path.lineTo(toQt(to));
    const double size = std::min(head, length(to - from) / 2);
    for (const double side : {-25.0, 25.0}) {
        path.moveTo(toQt(to));
        path.lineTo(toQt(to + direction(headingOf(from - to) + side) * size));
    }
    return path;
}

QPainterPath outlineOf(std::span<const Vec2> core, double radius)
{
    radius = core.size() < 3 && radius == 0 ? 0.5 : radius;
    QPainterPath path;
    if (core.size() == 1) {
        path.addEllipse(toQt(core[0]), radius, radius);
        return path;
    }
    // Qt's arcs are measured anticlockwise from the right; an edge's outward normal is its heading less 90°.
    const auto normalAngle = [&](std::size_t edge) {
        return 180 - headingOf(core[(edge + 1) % core.size()] - core[edge]);
    };
    for (std::size_t i = 0; i < core.size(); ++i) {
        if (radius == 0) {
            i == 0 ? path.moveTo(toQt(core[i])) : path.lineTo(toQt(core[i]));
            continue;
        }
        const QRectF corner = toQt(Bounds{core[i], core[i]}.grown(radius));
        const double arriving = normalAngle((i + core.size() - 1) % core.size());
        if (i == 0)
            path.arcMoveTo(corner, arriving);
        path.arcTo(corner, arriving, -std::abs(shortestTurn(arriving, normalAngle(i))));
    }
    path.closeSubpath();
    return path;
}

double pixelSize(const QPainter& painter)
{
    return 1 / std::sqrt(std::abs(painter.worldTransform().determinant()));
}

void strokeOverlay(QPainter& painter, const QPainterPath& path, const QColor& color, double width, Qt::PenStyle style)
{
    const double pixel = pixelSize(painter);
    painter.strokePath(path, QPen(overlay::outline, (width + 1.5) * pixel, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(color, width * pixel, style, Qt::RoundCap, Qt::RoundJoin));
}

QFont sizedFont(int pixels, QFont::Weight weight)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

} // namespace graze
