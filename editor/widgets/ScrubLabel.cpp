#include "editor/widgets/ScrubLabel.h"

#include "editor/widgets/Widgets.h"

#include <QMouseEvent>

namespace graze {

ScrubLabel::ScrubLabel(const QString& text)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

void ScrubLabel::setPixelsPerStep(int pixels)
{
    m_pixelsPerStep = pixels;
    setCursor(pixels > 0 ? Qt::SizeHorCursor : Qt::ArrowCursor);
}

void ScrubLabel::mousePressEvent(QMouseEvent* event)
{
    if (m_pixelsPerStep == 0 || event->button() != Qt::LeftButton)
        return QLabel::mousePressEvent(event);
    finishTyping();
    m_lastX = event->globalPosition().x();
    m_travel = 0;
    Q_EMIT scrubStarted();
}

void ScrubLabel::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_lastX)
        return;
    const int before = static_cast<int>(m_travel / m_pixelsPerStep);
    const double x = event->globalPosition().x();
    m_travel += (x - *std::exchange(m_lastX, x)) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    if (const int steps = static_cast<int>(m_travel / m_pixelsPerStep); steps != before)
        Q_EMIT scrubbed(steps);
}

void ScrubLabel::mouseReleaseEvent(QMouseEvent*)
{
    if (std::exchange(m_lastX, std::nullopt))
        Q_EMIT scrubFinished();
}

} // namespace graze
