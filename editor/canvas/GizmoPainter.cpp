#include "editor/canvas/GizmoPainter.h"

#include "core/draw/Painting.h"
#include "core/draw/Theme.h"
#include "core/io/Translate.h"

#include <QCoreApplication>

namespace graze {
namespace {

class Labels {
    Q_DECLARE_TR_FUNCTIONS(Gizmo)

public:
    static QString of(const Handle& handle, const Gizmo& gizmo, const Emitter& emitter)
    {
        const auto text = [](double number) { return shown(numberText(std::round(number * 10) / 10 + 0.0)); };
        const auto value = [&](const Value& held) {
            if (const Range* range = std::get_if<Range>(&held))
                return tr("%1 to %2").arg(text(range->min), text(range->max));
            const Formula* formula = std::get_if<Formula>(&held);
            return formula ? shown(formula->text().substr(0, 40)) : text(std::get<double>(held));
        };
        const Vec2 offset = rotated(handle.at - gizmo.position, sinCos(-gizmo.turn));
        switch (handle.grip) {
        case Grip::Position:
            return tr("Position %1, %2").arg(text(handle.at.x), text(handle.at.y));
        case Grip::OriginPoint:
        case Grip::LineFrom:
        case Grip::LineTo:
            return tr("Origin %1, %2").arg(text(offset.x * gizmo.side), text(offset.y));
        case Grip::Radius:
            return tr("Radius %1 px").arg(value(emitter.origin.radius));
        case Grip::Angle:
            return tr("Angle %1°").arg(value(emitter.angle.value_or(emitter.defaultAngle())));
        case Grip::Spread:
            return tr("Spread %1°").arg(value(emitter.spread));
        default:
            return tr("Speed %1 px/s").arg(value(emitter.speed));
        }
    }
};

/// In screen pixels, pointing up.
QPainterPath markOf(Grip grip)
{
    QPainterPath mark;
    if (grip == Grip::Position) {
        mark.addEllipse(QPointF(), 8, 8);
        mark.addEllipse(QPointF(), 3, 3);
    } else if (grip == Grip::Angle) {
        mark.addEllipse(QPointF(), 6, 6);
    } else if (grip == Grip::Spread) {
        mark.addPolygon(QList<QPointF>{{0, -7}, {5.5, 0}, {0, 7}, {-5.5, 0}, {0, -7}});
    } else if (grip >= Grip::Speed) {
        mark.addPolygon(QList<QPointF>{{0, -8}, {7, 5}, {-7, 5}, {0, -8}});
    } else {
        mark.addRect(-5, -5, 10, 10);
    }
    return mark;
}

QPainterPath originPath(const Profile& profile, const Gizmo& gizmo)
{
    QPainterPath path;
    for (const Handle& handle : gizmo.handles) {
        if (handle.grip == Grip::Radius)
            path.addEllipse(toQt(gizmo.position), handle.at.x - gizmo.position.x, handle.at.x - gizmo.position.x);
        else if (handle.grip == Grip::Position || handle.grip == Grip::LineFrom)
            path.moveTo(toQt(handle.at));
        else if (handle.grip == Grip::LineTo || (handle.grip == Grip::OriginPoint && gizmo.clip))
            path.lineTo(toQt(handle.at));
    }
    if (const Origin& origin = profile.emitters[gizmo.emitter].origin; origin.shape == Origin::Form::Edges) {
        const QPolygonF corners(toQt(profile.canvas.bounds())); // Clockwise from the top left, as the sides are.
        for (const Origin::Side side : origin.sides)
            path.addPolygon(corners.mid(static_cast<int>(side), 2));
    }
    return path;
}

} // namespace

void paintGizmo(QPainter& painter, const Profile& profile, const Gizmo& gizmo, std::optional<std::size_t> active)
{
    strokeOverlay(painter, originPath(profile, gizmo), toQt(overlay::handle), 1.25, Qt::DashLine);
    if (gizmo.variables.n >= 2) {
        QPainterPath fan(toQt(gizmo.muzzle));
        fan.arcTo(toQt(Bounds{}.grown(Gizmo::spreadRadius * gizmo.pixel).moved(gizmo.muzzle)),
                  90 - std::fmod(gizmo.heading, 360) + gizmo.spread / 2, -gizmo.spread);
        fan.closeSubpath();
        painter.fillPath(fan, faded(toQt(overlay::handle), 0.1));
        strokeOverlay(painter, fan, faded(toQt(overlay::handle), 0.8), 1);
    }
    QPainterPath ray(toQt(gizmo.muzzle));
    ray.lineTo(toQt(gizmo.handles.back().at));
    strokeOverlay(painter, ray, toQt(overlay::handle));

    for (std::size_t i = 0; i < gizmo.handles.size(); ++i) {
        const Handle& handle = gizmo.handles[i];
        const PainterScope scope(painter);
        const double size = gizmo.pixel * (active == i ? 1.25 : 1);
        painter.translate(toQt(handle.at));
        painter.scale(size, size);
        painter.rotate(handle.grip >= Grip::Spread ? headingOf(handle.at - gizmo.muzzle) : 0);
        // White in a wide dark rim, which no bullet is.
        painter.strokePath(markOf(handle.grip),
                           QPen(toQt(overlay::outline), 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setPen(QPen(toQt(overlay::handle), 1.5));
        painter.setBrush(active == i ? toQt(overlay::handle) : QColor(Qt::white));
        painter.drawPath(markOf(handle.grip));
    }
    if (active && *active < gizmo.handles.size())
        paintTag(painter, gizmo.handles[*active].at,
                 Labels::of(gizmo.handles[*active], gizmo, profile.emitters[gizmo.emitter]));
}

void paintTag(QPainter& painter, Vec2 at, const QString& text)
{
    const PainterScope scope(painter);
    const QPointF anchor = painter.worldTransform().map(toQt(at));
    painter.resetTransform();
    painter.setFont(sizedFont(12));
    QRectF tag(anchor + QPointF(14, -30), QSizeF(painter.fontMetrics().horizontalAdvance(text) + 14, 22));
    tag.moveTo(std::min(tag.left(), painter.device()->width() - tag.width()), std::max(tag.top(), 0.0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(Theme::dark().raised, 0.95));
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(Theme::dark().text);
    painter.drawText(tag, Qt::AlignCenter, text);
}

void paintHint(QPainter& painter, const QString& text)
{
    const PainterScope scope(painter);
    painter.resetTransform();
    painter.setFont(sizedFont(12));
    constexpr int flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
    const QRectF box = painter.boundingRect(
        QRectF(0, 0, painter.device()->width(), painter.device()->height()).adjusted(12, 0, -12, -5), flags, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(Theme::dark().raised, 0.95));
    painter.drawRoundedRect(box.adjusted(-8, -3, 8, 3), 4, 4);
    painter.setPen(Theme::dark().text);
    painter.drawText(box, flags, text);
}

} // namespace graze
