#include "app/lab/LabView.h"

#include "core/authoring/Nudging.h"
#include "core/draw/LabPainter.h"
#include "editor/widgets/Widgets.h"

#include <QMouseEvent>

namespace graze {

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

picture::Placement LabView::placement() const
{
    return picture::labPlacement(m_document.scene(), fromQt(QRectF(rect())));
}

void LabView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Theme& theme = currentTheme();
    const Scene& scene = m_document.scene();
    const LabStyle style{theme, m_textSize};
    const Revealed& seen = m_document.seen();
    paintLabPicture(painter, rect(), seen.scene, seen.explanation,
                    seen.isWhole && m_shading.map() ? &*m_shading.map() : nullptr, style);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(style.colorOf(m_document.selection() == scene.a ? Ink::A : Ink::B), 1.5));
    painter.setBrush(theme.field);
    for (const LabGrip& grip : grips()) {
        const QPointF at = pointOf(grip.at);
        if (grip.kind != LabGrip::Kind::Turn) {
            painter.drawRect(QRectF(at - QPointF(4, 4), QSizeF(8, 8)));
            continue;
        }
        painter.drawLine(at, at + toQt(direction(headingOf(m_document.selected().position - grip.at))) * 22);
        painter.drawEllipse(at, 6.5, 6.5);
    }
    if (hasFocus()) {
        painter.setPen(QPen(faded(theme.accent, 0.6), 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(toQt(placement()(scene.view)).adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void LabView::mousePressEvent(QMouseEvent* event)
{
    const Vec2 point = scenePoint(event->position());
    std::optional<LabGrip> grip = gripNear(m_document.scene(), m_document.selection(), point, pixel());
    if (event->button() == Qt::RightButton && grip && grip->kind == LabGrip::Kind::Reshape &&
        grip->handle.kind == HitboxHandle::Kind::Vertex && !m_drag)
        m_document.editSelected(tr("Remove Point"), [&](LabShape& shape) {
            shape.hitbox = withoutPoint(shape.hitbox, grip->handle.index);
        });
    if (event->button() != Qt::LeftButton)
        return;
    m_document.beginGesture();
    if (const std::optional<std::size_t> shape = grip ? std::nullopt : shapeNear(m_document.scene(), point, pixel())) {
        m_document.select(*shape);
        grip = {LabGrip::Kind::Move, m_document.selected().position};
    }
    if (grip)
        m_drag = {m_document.selection(), *grip, grip->at - point, m_document.selected()};
}

void LabView::mouseMoveEvent(QMouseEvent* event)
{
    const Vec2 point = scenePoint(event->position());
    if (!m_drag) {
        return setCursor(gripNear(m_document.scene(), m_document.selection(), point, pixel()) ? Qt::PointingHandCursor
                         : shapeNear(m_document.scene(), point, pixel())                      ? Qt::OpenHandCursor
                                                                                              : Qt::ArrowCursor);
    }
    const Snapping snapping = event->modifiers().testFlag(Qt::ControlModifier) ? Snapping{false, false} : m_snapping;
    m_drag->shape = m_document.selection();
    m_document.edit(m_drag->grip.kind == LabGrip::Kind::Motion ? tr("Change the Step") : tr("Drag Shape"),
                    [&](Scene& scene) { dragTo(scene, *m_drag, point, snapping, pixel()); });
}

void LabView::mouseReleaseEvent(QMouseEvent*)
{
    m_drag.reset();
    m_document.endGesture();
}

void LabView::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_document.editSelected(tr("Add Point"),
                            [&](LabShape& shape) { addPointNear(shape, scenePoint(event->position()), pixel()); });
    mousePressEvent(event);
}

bool LabView::touch()
{
    const std::optional<Vec2> position = touchingPlace(m_document.scene(), m_document.selection());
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
