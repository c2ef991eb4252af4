// A field's label. Dragging it sideways changes the number beside it.
#pragma once

#include <QLabel>

namespace graze {

class ScrubLabel : public QLabel {
    Q_OBJECT

public:
    explicit ScrubLabel(const QString& text);

    /// Zero makes it an ordinary label.
    void setPixelsPerStep(int pixels);

Q_SIGNALS:
    void scrubStarted();
    void scrubbed(int steps); ///< Since the start; Shift makes each step ten.
    void scrubFinished();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    int m_pixelsPerStep = 0;
    std::optional<double> m_lastX;
    double m_travel = 0;
};

} // namespace graze
