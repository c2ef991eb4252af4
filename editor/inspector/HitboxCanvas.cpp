#include "editor/inspector/HitboxCanvas.h"

#include "core/draw/Painting.h"
#include "core/draw/Theme.h"
#include "core/geometry/Collision.h"
#include "editor/widgets/Widgets.h"

#include <QMouseEvent>
#include <QtMath>

namespace graze {
namespace {

constexpr double grabDistance = 8;

/// A wall has no look: it is its hitbox in its colour.
Appearance appearanceUnder(const Profile& profile, Place place)
{
    if (place.part != Part::Wall)
        return appearanceOf(profile, place);
    return {profile.walls[place.index].hitbox, {profile.walls[place.index].color}};
}

} // namespace

HitboxCanvas::HitboxCanvas(Binding& binding) : m_binding(binding)
{
    connect(&PictureStore::shared(), &PictureStore::decoded, this, qOverload<>(&QWidget::update));
    setAccessibleName(tr("%1 preview").arg(binding.label()));
    setMouseTracking(true);
    binding.follow(this, [this] { refresh(); });
}

void HitboxCanvas::refresh()
{
    m_hitbox = std::get<Hitbox>(m_binding.effective());
    if (const Appearance appearance = appearanceUnder(m_binding.document.profile(), m_binding.place);
        !m_figure || m_figure->appearance() != appearance)
        m_figure.emplace(appearance);
    // The picture holds still under the mouse, and afterwards for as long as it fits well enough.
    const Bounds look{fromQt(m_figure->rect().topLeft()), fromQt(m_figure->rect().bottomRight())};
    const Bounds wanted = boundsOf(m_hitbox).united(look).united(Bounds{}.grown(2));
    const Bounds roomy = m_view.grown(std::min(m_view.size().x, m_view.size().y) * 0.22);
    if (!m_drag && (roomy.united(wanted) != roomy || length(wanted.size()) < length(m_view.size()) * 0.6))
        m_view = wanted;
    update();
}

double HitboxCanvas::scale() const
{
    return 0.62 * std::min(width() / m_view.size().x, height() / m_view.size().y);
}

std::optional<HitboxCanvas::Grip> HitboxCanvas::gripAt(QPointF point) const
{
    const std::vector<Hitbox> parts = partsOf(m_hitbox);
    std::optional<Grip> nearest;
    std::optional<Grip> inside;
    double least = grabDistance;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (const Handle& handle : handlesOf(parts[part])) {
            if (const double distance = QLineF(pointOf(handle.at), point).length(); distance <= least) {
                least = distance;
                nearest = {handle, part};
            }
        }
        if (relation(shapeOf(parts[part]), Shape::circle(bodyPoint(point), 2 / scale())) != Relation::Apart)
            inside = {{Handle::Kind::Whole, parts[part].offset}, part};
    }
    return nearest ? nearest : inside;
}

void HitboxCanvas::mousePressEvent(QMouseEvent* event)
{
    finishTyping();
    const std::optional<Grip> grip = gripAt(event->position());
    if (!grip)
        return;
    Q_EMIT partPicked(grip->part);
    if (event->button() == Qt::RightButton && grip->handle.kind == Handle::Kind::Vertex && !m_drag) {
        m_binding.set(withPart(m_hitbox, grip->part, withoutPoint(partOf(m_hitbox, grip->part), grip->handle.index)));
    } else if (event->button() == Qt::LeftButton) {
        m_drag = {*grip, bodyPoint(event->position()), m_hitbox};
        m_binding.document.beginGesture();
    }
}

void HitboxCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag) {
        const auto [handle, index] = m_drag->grip;
        const Vec2 target = handle.at + bodyPoint(event->position()) - m_drag->pointer;
        const Hitbox part = dragged(partOf(m_drag->start, index), handle, target,
                                    event->modifiers().testFlag(Qt::ShiftModifier) ? 0.01 : 0.5);
        m_binding.set(withPart(m_drag->start, index, part));
        if (handle.kind == Handle::Kind::Vertex &&
            length(part.points()[handle.index] + part.offset - target) > 0.5 + grabDistance / scale())
            m_binding.complain(tr("The point stops here, because each part of a hitbox must stay convex."));
        return;
    }
    const std::optional<Grip> grip = gripAt(event->position());
    setCursor(!grip                                      ? Qt::ArrowCursor
              : grip->handle.kind == Handle::Kind::Whole ? Qt::SizeAllCursor
                                                         : Qt::PointingHandCursor);
}

void HitboxCanvas::mouseReleaseEvent(QMouseEvent*)
{
    m_drag.reset();
    m_binding.document.endGesture();
    refresh();
}

void HitboxCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    const std::size_t part = gripAt(event->position()).value_or(Grip{}).part;
    m_binding.set(withPart(
        m_hitbox, part, withPointNear(partOf(m_hitbox, part), bodyPoint(event->position()), grabDistance / scale())));
}

void HitboxCanvas::paintGrid(QPainter& painter) const
{
    double cell = 1;
    while (cell * scale() < 9)
        cell *= 10;
    const Bounds seen{bodyPoint({0, 0}), bodyPoint(QPointF(width(), height()))};
    const bool darkGround = toQt(m_binding.document.profile().canvas.background).lightness() < 128;
    const auto linePen = [&](double at) {
        return QPen(faded(darkGround ? Qt::white : Qt::black, at == 0 ? 0.3 : 0.07), 0);
    };
    for (int line = qCeil(seen.min.x / cell); line * cell < seen.max.x; ++line) {
        painter.setPen(linePen(line));
        painter.drawLine(QPointF(line * cell, seen.min.y), QPointF(line * cell, seen.max.y));
    }
    for (int line = qCeil(seen.min.y / cell); line * cell < seen.max.y; ++line) {
        painter.setPen(linePen(line));
        painter.drawLine(QPointF(seen.min.x, line * cell), QPointF(seen.max.x, line * cell));
    }
}

void HitboxCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), toQt(m_binding.document.profile().canvas.background));
    {
        const PainterScope scope(painter);
        painter.translate(pointOf({}));
        painter.scale(scale(), scale());
        paintGrid(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        if (m_figure->isReady(painter, QDeadlineTimer(30)))
            m_figure->paint(painter, {.frame = m_figure->firstFrame()});
        strokeOverlay(painter, toQt(render::contourOf(shapesOf(m_hitbox))), toQt(overlay::handle), 2);
    }
    painter.setPen(currentTheme().border);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(toQt(overlay::outline), 1.5));
    painter.setBrush(Qt::white);
    const double size = width() > 200 ? 5.5 : 3.5;
    for (const Hitbox& part : partsOf(m_hitbox)) {
        for (const Handle& handle : handlesOf(part))
            painter.drawEllipse(pointOf(handle.at), size, size);
    }
}

} // namespace graze
