#include "app/lab/LabView.h"

#include "core/draw/LabPainter.h"
#include "editor/Widgets.h"

#include <QMouseEvent>

namespace graze {
namespace {

constexpr double grabPixels = 10;
constexpr double contactPixels = 7; ///< Nearer than this, a dragged shape looks for a place where it touches.

Vec2 toLocal(const LabShape& shape, Vec2 point)
{
    return rotated(point - shape.position, sinCos(turnsWithBody(shape.hitbox) ? -shape.angle : 0));
}

} // namespace

LabView::LabView(LabDocument& document, Shading& shading) : m_document(document), m_shading(shading)
{
    setAccessibleName(tr("Figure"));
    setAccessibleDescription(
        tr("Arrows move the selected shape, Q and E turn it, plus and minus resize it, and Space selects the other."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 200);
    connect(&document, &LabDocument::refreshed, this, qOverload<>(&QWidget::update));
    connect(&shading, &Shading::mapChanged, this, qOverload<>(&QWidget::update));
}

void LabView::setTextSize(double pixels)
{
    m_textSize = pixels;
    update();
}

QTransform LabView::transform() const
{
    return labTransform(m_document.scene(), rect());
}

Vec2 LabView::scenePoint(QPointF point) const
{
    return fromQt(transform().inverted().map(point));
}

Shape LabView::otherShape() const
{
    const Scene& scene = m_document.scene();
    return (m_document.selection() == scene.a ? scene.second() : scene.first()).shape();
}

std::vector<LabView::Grip> LabView::grips() const
{
    const Scene& scene = m_document.scene();
    const LabShape& shape = m_document.selected();
    const SinCos turn = sinCos(turnsWithBody(shape.hitbox) ? shape.angle : 0);
    std::vector<Grip> all;
    // On a shape as small as its handles, they would leave nothing to drag it by.
    if (shapeOf(shape.hitbox).reach() > 2.2 * grabPixels * pixel()) {
        for (const HitboxHandle& handle : handlesOf(shape.hitbox))
            all.push_back({Grip::Kind::Reshape, shape.position + rotated(handle.at, turn), handle});
    }
    if (shape.hitbox.type() != Hitbox::Type::Circle)
        all.push_back({Grip::Kind::Turn,
                       shape.position + rotated({0, shapeOf(shape.hitbox).bounds().min.y - 26 * pixel()}, turn)});
    if (scene.shows(LabLayer::Sweep) && scene.move != Vec2{})
        all.push_back({Grip::Kind::Motion, scene.second().position - scene.move});
    return all;
}

void LabView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Theme& theme = currentTheme();
    const Scene& scene = m_document.scene();
    const LabStyle style{theme, m_textSize};
    paintLabPicture(painter, rect(), scene, m_document.explanation(), m_shading.map() ? &*m_shading.map() : nullptr,
                    style);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(style.colorOf(m_document.selection() == scene.a ? Ink::A : Ink::B), 1.5));
    painter.setBrush(theme.field);
    for (const Grip& grip : grips()) {
        const QPointF at = pointOf(grip.at);
        if (grip.kind != Grip::Kind::Turn) {
            painter.drawRect(QRectF(at - QPointF(4, 4), QSizeF(8, 8)));
            continue;
        }
        painter.drawLine(at, at + toQt(direction(headingOf(m_document.selected().position - grip.at))) * 22);
        painter.drawEllipse(at, 6.5, 6.5);
    }
    if (hasFocus()) {
        painter.setPen(QPen(faded(theme.accent, 0.6), 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(transform().mapRect(toQt(scene.view)).adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

std::optional<LabView::Grip> LabView::gripAt(Vec2 point) const
{
    const std::vector<Grip> all = grips();
    const auto nearest = std::ranges::min_element(all, {}, [&](const Grip& grip) { return length(grip.at - point); });
    return nearest != all.end() && length(nearest->at - point) <= grabPixels * pixel() ? std::optional(*nearest)
                                                                                       : std::nullopt;
}

std::optional<std::size_t> LabView::shapeAt(Vec2 point) const
{
    // Of several under the mouse the smallest, or one inside another could never be picked.
    const Scene& scene = m_document.scene();
    std::optional<std::size_t> found;
    const auto size = [&](std::size_t i) { return length(scene.shapes[i].shape().bounds().size()); };
    for (std::size_t i = 0; i < scene.shapes.size(); ++i) {
        if (isDrawn(scene, i) && hits(scene.shapes[i].shape(), Shape::circle(point, grabPixels * pixel()), {}) &&
            (!found || size(i) < size(*found)))
            found = i;
    }
    return found;
}

void LabView::mousePressEvent(QMouseEvent* event)
{
    const Vec2 point = scenePoint(event->position());
    std::optional<Grip> grip = gripAt(point);
    if (event->button() == Qt::RightButton && grip && grip->kind == Grip::Kind::Reshape &&
        grip->handle.kind == HitboxHandle::Kind::Vertex && !m_drag)
        m_document.editSelected(tr("Remove Point"), [&](LabShape& shape) {
            shape.hitbox = withoutPoint(shape.hitbox, grip->handle.index);
        });
    if (event->button() != Qt::LeftButton)
        return;
    m_document.beginGesture();
    if (const std::optional<std::size_t> shape = grip ? std::nullopt : shapeAt(point)) {
        m_document.select(*shape);
        grip = {Grip::Kind::Move, m_document.selected().position};
    }
    if (grip)
        m_drag = {*grip, grip->at - point, m_document.selected()};
}

void LabView::mouseMoveEvent(QMouseEvent* event)
{
    const Vec2 point = scenePoint(event->position());
    if (m_drag)
        dragTo(m_document.scene().view.nearest(point + m_drag->grab), event->modifiers().testFlag(Qt::ControlModifier));
    else
        setCursor(gripAt(point) ? Qt::PointingHandCursor : shapeAt(point) ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void LabView::dragTo(Vec2 target, bool freely)
{
    const double fine = tidy(m_document.scene().gridSize() / 10);
    const bool onGrid = m_snapsToGrid && !freely;
    const double grain = onGrid ? 5 * fine : fine;
    LabShape shape = m_drag->start;
    if (m_drag->grip.kind == Grip::Kind::Motion)
        return m_document.edit(tr("Change the Step"),
                               [&](Scene& scene) { scene.setMove(snapped(scene.second().position - target, grain)); });
    if (m_drag->grip.kind == Grip::Kind::Turn) {
        turnTo(shape, snapped(headingOf(target - shape.position), onGrid ? 15 : 1));
    } else if (m_drag->grip.kind == Grip::Kind::Reshape) {
        shape.hitbox = dragged(shape.hitbox, m_drag->grip.handle, toLocal(shape, target), grain);
    } else if (length(target - shape.position) > 3 * pixel() ||
               m_document.selected() != shape) { // A click moves nothing.
        shape.position = target;
        const bool nearContact = m_snapsToContact && !freely && m_document.scene().topic == Topic::Pair &&
                                 std::abs(separation(otherShape(), shape.shape()).distance) < contactPixels * pixel();
        const std::optional<Vec2> contact =
            nearContact ? touchingPosition(shape, otherShape(), 2.5 * contactPixels * pixel(), fine) : std::nullopt;
        shape.position = contact.value_or(snapped(target, grain));
    }
    m_document.editSelected(tr("Drag Shape"), [&](LabShape& selected) { selected = shape; });
}

void LabView::mouseReleaseEvent(QMouseEvent*)
{
    m_drag.reset();
    m_document.endGesture();
}

void LabView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Vec2 point = toLocal(m_document.selected(), scenePoint(event->position()));
    m_document.editSelected(tr("Add Point"), [&](LabShape& shape) {
        shape.hitbox = withPointNear(shape.hitbox, point, grabPixels * pixel());
    });
    mousePressEvent(event);
}

bool LabView::touch()
{
    const Scene& scene = m_document.scene();
    const std::optional<Vec2> position = touchingPosition(m_document.selected(), otherShape(),
                                                          2 * length(scene.view.size()), tidy(scene.gridSize() / 10));
    if (position)
        m_document.editSelected(tr("Move to Touch"), [&](LabShape& shape) { shape.position = *position; });
    return position.has_value();
}

void LabView::keyPressEvent(QKeyEvent* event)
{
    const Scene& scene = m_document.scene();
    const bool finely = event->modifiers().testFlag(Qt::ShiftModifier);
    const auto move = [&](double heading) {
        const Vec2 by = direction(heading) * scene.gridSize() * (finely ? 0.1 : 0.5);
        m_document.editSelected(tr("Move Shape"), [&](LabShape& shape) {
            shape.position = {tidy(shape.position.x + by.x), tidy(shape.position.y + by.y)};
        });
    };
    switch (event->key()) {
    case Qt::Key_Up:
        return move(0);
    case Qt::Key_Right:
        return move(90);
    case Qt::Key_Down:
        return move(180);
    case Qt::Key_Left:
        return move(270);
    case Qt::Key_Q:
    case Qt::Key_E:
        return m_document.editSelected(tr("Turn Shape"), [&](LabShape& shape) {
            turnTo(shape, shape.angle + (finely ? 1 : 15) * (event->key() == Qt::Key_E ? 1 : -1));
        });
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        return m_document.editSelected(tr("Resize Shape"), [&](LabShape& shape) {
            shape.hitbox = scaled(shape.hitbox, event->key() == Qt::Key_Minus ? 0.8 : 1.25);
        });
    case Qt::Key_Space:
        return m_document.select(m_document.selection() == scene.b && isDrawn(scene, scene.a) ? scene.a : scene.b);
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace graze
