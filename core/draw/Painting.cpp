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

QPainterPath toQt(const picture::Contour& contour)
{
    using Verb = picture::Contour::Verb;
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    const Vec2* point = contour.points.data();
    for (const Verb verb : contour.verbs) {
        switch (verb) {
        case Verb::Move:
            path.moveTo(toQt(*point++));
            break;
        case Verb::Line:
            path.lineTo(toQt(*point++));
            break;
        case Verb::Curve:
            path.cubicTo(toQt(point[0]), toQt(point[1]), toQt(point[2]));
            point += 3;
            break;
        case Verb::Close:
            path.closeSubpath();
            break;
        }
    }
    return path;
}

double pixelSize(const QPainter& painter)
{
    return 1 / std::sqrt(std::abs(painter.worldTransform().determinant()));
}

void strokeOverlay(QPainter& painter, const QPainterPath& path, const QColor& color, double width, Qt::PenStyle style)
{
    const double pixel = pixelSize(painter);
    painter.strokePath(path,
                       QPen(toQt(overlay::outline), (width + 1.5) * pixel, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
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
