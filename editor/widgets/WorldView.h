// A world on the screen: a graphics scene of a few layers, each painting all of its bodies, scaled to fit.
#pragma once

#include "core/draw/FramePainter.h"
#include "editor/widgets/FrameMeter.h"
#include "editor/widgets/StepClock.h"

#include <QGraphicsView>

namespace graze {

class WorldView : public QGraphicsView {
    Q_OBJECT

public:
    /// `frame` gives what to draw whenever the view needs it; `clock` is what drives it.
    WorldView(std::function<Frame()> frame, const StepClock& clock);

    void setHitboxesShown(bool shown);
    bool hitboxesShown() const { return m_showsHitboxes; }
    void setVelocitiesShown(bool shown);
    void setBroadPhaseShown(bool shown);
    void setFrameTimesShown(bool shown);
    /// Each pixel of the canvas is a whole number of the screen's, where the view is large enough.
    void setWholeScale(bool whole);
    /// Whether some room is left around the canvas.
    void setBordered(bool bordered);
    const FrameMeter& meter() const { return m_meter; }

    /// What the view says when the machine cannot keep up or BulletML never fires; otherwise empty.
    QString notice() const;

    /// Draws the frame anew, and refits the canvas if its size has changed.
    void refresh();

    QPointF viewPoint(Vec2 point) const { return viewportTransform().map(toQt(point)); }
    Vec2 canvasPoint(QPointF point) const { return fromQt(viewportTransform().inverted().map(point)); }

    /// Screen pixels for each pixel of the canvas.
    double magnification() const { return transform().m11(); }

protected:
    /// Adds a layer above the others. It paints in canvas coordinates.
    QGraphicsItem* addLayer(std::function<void(QPainter&)> paint);

    Frame frame() const { return m_frame(); }
    virtual void paintFigures(QPainter& painter) const
    {
        paintDrawing(painter, picture::hudDrawing(frame(), typesetter()));
    }

    /// A framed line of text near the top of the view.
    void paintBanner(QPainter& painter, const QString& text, const QColor& color) const;

    /// `zoom` multiplies the size that fits; `pan` is the offset of the view's middle from the canvas's.
    struct Camera {
        double zoom = 1;
        Vec2 pan;
    };
    const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);

    /// Leaves room around the canvas and lets what is outside it show through, dimmed.
    void showSurroundings();

    void paintEvent(QPaintEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void fit();
    void paintSurround(QPainter& painter) const;

    std::function<Frame()> m_frame;
    const StepClock& m_clock;
    BodyPainter m_bodies{BodyPainter::Effort::Live};
    FrameMeter m_meter;
    bool m_showsFrameTimes = false;
    bool m_showsHitboxes = false;
    QGraphicsItem* m_velocities = nullptr;
    QGraphicsItem* m_broadPhase = nullptr;
    Camera m_camera;
    bool m_wholeScale = false;
    bool m_bordered = true;
    Bounds m_fitted;
    bool m_showsSurroundings = false;
};

} // namespace graze
