// The lab's picture, with handles to move, turn, resize and reshape by mouse or keyboard.
#pragma once

#include "app/lab/Shading.h"
#include "core/profile/Reshape.h"

#include <QWidget>

namespace graze {

class LabView : public QWidget {
    Q_OBJECT

public:
    LabView(LabDocument& document, Shading& shading);

    void setTextSize(double pixels);
    void setSnapsToGrid(bool snaps) { m_snapsToGrid = snaps; }
    void setSnapsToContact(bool snaps) { m_snapsToContact = snaps; }

    /// Moves the selected shape to the nearest place at which it exactly touches the other. False if none was found.
    bool touch();

    QPointF pointOf(Vec2 point) const { return transform().map(QPointF(point.x, point.y)); }

    struct Grip {
        enum class Kind { Move, Turn, Reshape, Motion };

        Kind kind = Kind::Move;
        Vec2 at;
        HitboxHandle handle{};
    };
    /// Of the selected shape, and of B's step.
    std::vector<Grip> grips() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        Grip grip;
        Vec2 grab; ///< From the pointer to the grip.
        LabShape start;
    };

    QTransform transform() const;
    Vec2 scenePoint(QPointF point) const;
    double pixel() const { return 1 / transform().m11(); }
    Shape otherShape() const;
    std::optional<Grip> gripAt(Vec2 point) const;
    std::optional<std::size_t> shapeAt(Vec2 point) const;
    void dragTo(Vec2 target, bool freely);

    LabDocument& m_document;
    Shading& m_shading;
    double m_textSize = 15;
    bool m_snapsToGrid = true;
    bool m_snapsToContact = true;
    std::optional<Drag> m_drag;
};

} // namespace graze
