// A slider with a handle for each end of a range. The stretch between them drags both.
#pragma once

#include "core/profile/Fields.h"

#include <QWidget>

namespace graze {

class RangeSlider : public QWidget {
    Q_OBJECT

public:
    /// The scale spans `usual`, and grows to hold the range.
    RangeSlider(const QString& accessibleName, Interval usual, double step);

    void display(Range range);

    /// Where on the widget a number lies.
    QPoint pointOf(double number) const;
    QSize sizeHint() const override { return {120, 20}; }

Q_SIGNALS:
    void dragStarted();
    void moved(graze::Range range);
    void dragFinished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Grip { Low, High, Both };
    struct Drag {
        double startX;
        Range start;
    };

    void moveGrip(Range from, double by);

    Interval m_usual;
    Interval m_scale;
    double m_step;
    Range m_range;
    Grip m_grip = Grip::High;
    std::optional<Drag> m_drag;
};

} // namespace graze
