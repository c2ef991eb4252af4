// A world on the screen: a graphics scene of a few layers, one of which paints all bodies, scaled to fit.
#pragma once

#include "core/draw/FramePainter.h"
#include "editor/widgets/FrameMeter.h"
#include "editor/widgets/StepClock.h"
#include "editor/widgets/Viewport.h"

#include <QGraphicsView>

namespace graze {

class WorldView : public QGraphicsView {
    Q_OBJECT

public:
    /// An editor's view leaves room around the canvas, and lets what is outside it show through, dimmed.
    enum class Purpose { Playing, Editing };

    /// `moment` gives what to draw whenever the view needs it; `clock` is what drives it.
    WorldView(std::function<Moment()> moment, const StepClock& clock, Purpose purpose = Purpose::Playing);

    void setHitboxesShown(bool shown);
    bool hitboxesShown() const { return m_overlays.hitboxes; }
    void setVelocitiesShown(bool shown);
    void setBroadPhaseShown(bool shown);
    void setFrameTimesShown(bool shown);
    /// Each pixel of the canvas is a whole number of the screen's, where the view is large enough.
    void setWholeScale(bool whole);
    /// Without a border, the canvas fills the view between black bars.
    void setBordered(bool bordered);
    const FrameMeter& meter() const { return m_meter; }

    bool usesGraphicsCard() const { return m_viewport->effort() == render::Effort::LiveOnGraphicsCard; }

    /// What the view says when the machine cannot keep up or BulletML never fires; otherwise empty.
    QString notice() const;

    /// Draws the frame anew, and refits the canvas if its size has changed.
    void refresh();

    QPointF viewPoint(Vec2 point) const { return viewportTransform().map(toQt(point)); }
    Vec2 canvasPoint(QPointF point) const { return fromQt(viewportTransform().inverted().map(point)); }

    /// Screen pixels for each pixel of the canvas.
    double magnification() const { return transform().m11(); }

protected:
    /// Adds a layer above the others. It paints in canvas coordinates. With a negative z value it goes between the
    /// background and the bodies.
    QGraphicsItem* addLayer(std::function<void(QPainter&)> paint);

    Moment moment() const { return m_moment(); }
    virtual void addWorld(render::Renderer& renderer, const Overlays& overlays)
    {
        renderer.addWorld(moment(), overlays);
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

    void paintEvent(QPaintEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// The canvas with the panel of its HUD.
    Bounds screenShown() const;
    /// Waves start in the margin, so an editor shows it, though only a part of a very wide one.
    double marginShown() const;
    void fit();
    void followBackEndChoice();
    void addSurround(double opacity);
    void paintWorld(QPainter& painter);
    void paintAdded(QPainter& painter);

    std::function<Moment()> m_moment;
    const StepClock& m_clock;
    Viewport* m_viewport = nullptr;
    StoredPictures m_pictures;
    render::Renderer m_renderer{m_pictures, &typesetter()};
    Overlays m_overlays;
    FrameMeter m_meter;
    bool m_showsFrameTimes = false;
    Camera m_camera;
    bool m_wholeScale = false;
    bool m_bordered = true;
    Bounds m_fitted;
    double m_fittedMargin = 0;
};

} // namespace graze
