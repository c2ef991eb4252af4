#include "editor/widgets/RangeSlider.h"

#include "core/authoring/Nudging.h"
#include "core/draw/Painting.h"
#include "editor/widgets/Widgets.h"

#include <QMouseEvent>

namespace graze {
namespace {

constexpr int knob = 6;
constexpr int inset = knob + 2;

} // namespace

RangeSlider::RangeSlider(const QString& accessibleName, Interval usual, double step)
    : m_usual(usual), m_scale(usual), m_step(step)
{
    setAccessibleName(accessibleName);
    setToolTip(plainTip(tr(
        "Each body draws a random number between the two handles. Arrow keys move a handle; Space picks the other.")));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void RangeSlider::display(Range range)
{
    m_range = range;
    if (!m_drag) // The scale must hold still under the mouse.
        m_scale = {std::min(m_usual.min, range.min * 1.25), std::max(m_usual.max, range.max * 1.25)};
    setAccessibleDescription(tr("%1 to %2").arg(range.min).arg(range.max));
    update();
}

QPoint RangeSlider::pointOf(double number) const
{
    return {inset + qRound((number - m_scale.min) / (m_scale.max - m_scale.min) * (width() - 2 * inset)), height() / 2};
}

void RangeSlider::paintEvent(QPaintEvent*)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.border, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(pointOf(m_scale.min), pointOf(m_scale.max));
    painter.setPen(QPen(theme.accent, 4));
    painter.drawLine(pointOf(m_range.min), pointOf(m_range.max));
    // Each handle is half a disc, so both can be seen and grabbed when they meet.
    for (const Grip grip : {Grip::Low, Grip::High}) {
        const QPointF centre = pointOf(grip == Grip::Low ? m_range.min : m_range.max);
        const QRectF disc(centre - QPointF(knob + 1, knob + 1), QSizeF(2 * knob + 2, 2 * knob + 2));
        painter.setPen(QPen(theme.panel, 1));
        painter.setBrush(hasFocus() && m_grip == grip ? theme.accent : theme.text);
        painter.drawPie(disc, (grip == Grip::Low ? 90 : -90) * 16, 180 * 16);
    }
}

void RangeSlider::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const double x = event->position().x();
    const int low = pointOf(m_range.min).x();
    const int high = pointOf(m_range.max).x();
    m_grip = x > low + 4 && x < high - 4 ? Grip::Both : x < (low + high) / 2.0 ? Grip::Low : Grip::High;
    const bool onTrack = x < low - inset || x > high + inset; // Then the nearer handle jumps there.
    m_drag = {onTrack ? (m_grip == Grip::Low ? low : high) : x, m_range};
    Q_EMIT dragStarted();
    mouseMoveEvent(event);
    update();
}

void RangeSlider::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag)
        return;
    const double by = (event->position().x() - m_drag->startX) / (width() - 2 * inset) * (m_scale.max - m_scale.min);
    moveGrip(m_drag->start, std::round(by / m_step) * m_step);
}

void RangeSlider::mouseReleaseEvent(QMouseEvent*)
{
    if (!std::exchange(m_drag, std::nullopt))
        return;
    display(m_range);
    Q_EMIT dragFinished();
}

void RangeSlider::keyPressEvent(QKeyEvent* event)
{
    const double step = m_step * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        moveGrip(m_range, event->key() == Qt::Key_Left ? -step : step);
    } else if (event->key() == Qt::Key_Space) {
        m_grip = m_grip == Grip::Low ? Grip::High : Grip::Low;
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void RangeSlider::moveGrip(Range from, double by)
{
    by = std::clamp(by, m_scale.min - (m_grip == Grip::High ? from.max : from.min),
                    m_scale.max - (m_grip == Grip::Low ? from.min : from.max));
    const double low = m_grip == Grip::High || by == 0 ? from.min : tidy(from.min + by);
    const double high = m_grip == Grip::Low || by == 0 ? from.max : tidy(from.max + by);
    if (const Range range{std::min(low, high), std::max(low, high)}; range != m_range) // A handle may pass the other.
        Q_EMIT moved(range);
}

} // namespace graze
