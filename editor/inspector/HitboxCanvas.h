// A look drawn large with a hitbox over it, whose corners, radius and vertices can be dragged.
#pragma once

#include "core/authoring/Reshape.h"
#include "core/draw/Figure.h"
#include "editor/inspector/Binding.h"

#include <QWidget>

namespace graze {

class HitboxCanvas : public QWidget {
    Q_OBJECT

public:
    /// `binding` is a hitbox field of the player or of a body.
    explicit HitboxCanvas(Binding& binding);

    /// Where a point, relative to the body, is drawn.
    QPointF pointOf(Vec2 point) const { return QRectF(rect()).center() + toQt((point - m_view.centre()) * scale()); }

Q_SIGNALS:
    void partPicked(std::size_t part);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    using Handle = HitboxHandle;
    struct Grip {
        Handle handle;
        std::size_t part = 0;
    };
    struct Drag {
        Grip grip;
        Vec2 pointer;
        Hitbox start;
    };

    void refresh();
    double scale() const;
    Vec2 bodyPoint(QPointF point) const { return fromQt(point - QRectF(rect()).center()) / scale() + m_view.centre(); }

    std::optional<Grip> gripAt(QPointF point) const;

    void paintGrid(QPainter& painter) const;

    Binding& m_binding;
    Hitbox m_hitbox;
    std::optional<Figure> m_figure;
    Bounds m_view;
    std::optional<Drag> m_drag;
};

} // namespace graze
