#include "editor/hitbox/HitboxCanvas.h"

#include "core/draw/Theme.h"
#include "core/geometry/Collision.h"
#include "core/profile/Reshape.h"
#include "editor/Widgets.h"

#include <QMouseEvent>
#include <QtMath>

namespace graze {
namespace {

constexpr double grabDistance = 8;

double snapped(double number, double grain)
{
    return tidy(std::round(number / grain) * grain);
}
Vec2 snapped(Vec2 v, double grain)
{
    return {snapped(v.x, grain), snapped(v.y, grain)};
}

} // namespace

Appearance appearanceAt(const Profile& profile, Place place)
{
    return place.part == Part::Player ? appearanceOf(profile.player) : appearanceOf(profile.bodies[place.index]);
}

HitboxCanvas::HitboxCanvas(Binding& binding) : m_binding(binding)
{
    setAccessibleName(tr("%1 preview").arg(binding.label()));
    setMouseTracking(true);
    binding.follow(this, [this] { refresh(); });
}

void HitboxCanvas::refresh()
{
    m_hitbox = std::get<Hitbox>(m_binding.effective());
    if (const Appearance appearance = appearanceAt(m_binding.document.profile(), m_binding.place);
        !m_figure || m_figure->appearance() != appearance)
        m_figure.emplace(appearance);
    if (!m_drag) { // The picture must hold still under the mouse.
        const Bounds look{fromQt(m_figure->rect().topLeft()), fromQt(m_figure->rect().bottomRight())};
        m_view = shapeOf(m_hitbox).bounds().united(look).united(Bounds{}.grown(2));
    }
    update();
}

double HitboxCanvas::scale() const
{
    return 0.62 * std::min(width() / m_view.size().x, height() / m_view.size().y);
}

std::vector<HitboxCanvas::Handle> HitboxCanvas::handles() const
{
    std::vector<Handle> all;
    const std::span<const Vec2> points = m_hitbox.points();
    for (std::size_t i = 0; i < points.size(); ++i)
        all.push_back({Handle::Kind::Vertex, points[i] + m_hitbox.offset, i});
    if (const auto* box = std::get_if<Hitbox::Box>(&m_hitbox.form)) {
        for (const Vec2 sign : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}})
            all.push_back({Handle::Kind::Corner, m_hitbox.offset + Vec2{sign.x * box->w, sign.y * box->h} / 2});
    }
    if (const double* radius = m_hitbox.radius()) {
        const Vec2 middle = points.empty() ? Vec2{} : (points[0] + points[1]) / 2;
        const double outward = points.empty() ? 90 : headingOf(points[1] - points[0]) - 90;
        all.push_back({Handle::Kind::Radius, m_hitbox.offset + middle + direction(outward) * *radius});
    }
    return all;
}

std::optional<HitboxCanvas::Handle> HitboxCanvas::handleAt(QPointF point) const
{
    const std::vector<Handle> all = handles();
    const auto distance = [&](const Handle& handle) { return QLineF(pointOf(handle.at), point).length(); };
    if (const Handle nearest = *std::ranges::min_element(all, {}, distance); distance(nearest) <= grabDistance)
        return nearest;
    if (relation(shapeOf(m_hitbox), Shape::circle(bodyPoint(point), 2 / scale())) != Relation::Apart)
        return Handle{Handle::Kind::Whole, m_hitbox.offset};
    return std::nullopt;
}

Hitbox HitboxCanvas::dragged(Vec2 pointer, double grain) const
{
    Hitbox hitbox = m_drag->start;
    const Vec2 target = m_drag->handle.at + pointer - m_drag->pointer;
    const Vec2 local = target - hitbox.offset;
    switch (m_drag->handle.kind) {
    case Handle::Kind::Vertex:
        return withPointAt(hitbox, m_drag->handle.index, snapped(local, grain) + hitbox.offset);
    case Handle::Kind::Corner:
        return stretched(hitbox, snapped(Vec2{std::abs(local.x), std::abs(local.y)}, grain) * 2);
    case Handle::Kind::Radius: {
        const Shape core = hitbox.points().empty() ? Shape() : Shape(hitbox.points());
        *hitbox.radius() = snapped(std::abs(separation(core, Shape::circle(local, 0)).distance), grain);
        break;
    }
    case Handle::Kind::Whole:
        hitbox.offset = snapped(target, grain);
        break;
    }
    return hitbox;
}

void HitboxCanvas::mousePressEvent(QMouseEvent* event)
{
    finishTyping();
    const std::optional<Handle> handle = handleAt(event->position());
    if (handle && event->button() == Qt::RightButton && handle->kind == Handle::Kind::Vertex && !m_drag) {
        m_binding.set(withoutPoint(m_hitbox, handle->index));
    } else if (handle && event->button() == Qt::LeftButton) {
        m_drag = {*handle, bodyPoint(event->position()), m_hitbox};
        m_binding.document.beginGesture();
    }
}

void HitboxCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag) {
        m_binding.set(
            dragged(bodyPoint(event->position()), event->modifiers().testFlag(Qt::ShiftModifier) ? 0.01 : 0.5));
        return;
    }
    const std::optional<Handle> handle = handleAt(event->position());
    setCursor(!handle                               ? Qt::ArrowCursor
              : handle->kind == Handle::Kind::Whole ? Qt::SizeAllCursor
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
    const std::span<const Vec2> points = m_hitbox.points();
    const Shape pointer = Shape::circle(bodyPoint(event->position()) - m_hitbox.offset, grabDistance / scale());
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (relation(Shape::capsule(points[i], points[(i + 1) % points.size()], 0), pointer) != Relation::Apart) {
            m_binding.set(withPointAfter(m_hitbox, i));
            return;
        }
    }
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
        m_figure->paint(painter);
        strokeOverlay(painter, outlineOf(shapeOf(m_hitbox)), overlay::hostile, 1.5);
    }
    painter.setPen(currentTheme().border);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(overlay::outline, 1.5));
    painter.setBrush(overlay::handle);
    const double size = width() > 200 ? 5.5 : 3.5;
    for (const Handle& handle : handles())
        painter.drawEllipse(pointOf(handle.at), size, size);
}

} // namespace graze
