// The points of a curve on a graph, to be dragged, added and removed with the mouse or the keyboard.
#pragma once

#include "core/profile/Fields.h"

#include <QWidget>

namespace graze {

class CurveGraph : public QWidget {
    Q_OBJECT

public:
    /// What the graph shows at least, and where points may go.
    struct Extent {
        double end = 1;
        Interval allowedX = notNegative;
        Interval allowedY = anyNumber;
        double height = 1; ///< For a curve that is 0 all along.
    };

    CurveGraph();

    /// The points go from left to right, and there is at least one.
    void display(std::vector<Vec2> points, const Extent& extent);
    const std::vector<Vec2>& points() const { return m_points; }
    std::size_t chosen() const { return m_chosen; }
    /// As far as its limits and its neighbours allow.
    void moveChosen(Vec2 to);
    /// Halfway to the next, or beyond the last.
    void addPoint();
    void removeChosen();
    QPointF pixelOf(Vec2 point) const;

Q_SIGNALS:
    void edited();
    void chose();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF area() const;
    /// A tenth of the distance between the grid's lines, which is what points snap to.
    Vec2 grain() const;
    Vec2 pointAt(QPointF pixel) const;
    std::optional<std::size_t> pointNear(QPointF pixel) const;
    void choose(std::size_t index);
    void insert(Vec2 point);
    void fit();

    std::vector<Vec2> m_points{Vec2{}};
    Extent m_extent;
    Bounds m_view{{}, {1, 1}};
    std::size_t m_chosen = 0;
    bool m_isDragging = false;
};

} // namespace graze
