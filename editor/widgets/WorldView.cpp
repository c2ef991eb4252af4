#include "editor/widgets/WorldView.h"

#include "core/authoring/Warnings.h"
#include "core/io/Translate.h"
#include "editor/widgets/Style.h"

#include <QGraphicsItem>
#include <QTimer>
#include <QWheelEvent>

namespace graze {
namespace {

class PaintedItem : public QGraphicsItem {
public:
    explicit PaintedItem(std::function<void(QPainter&)> paint) : m_paint(std::move(paint))
    {
        setAcceptedMouseButtons({});
    }

    QRectF boundingRect() const override { return toQt(Bounds{}.grown(1e6)); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override { m_paint(*painter); }

private:
    std::function<void(QPainter&)> m_paint;
};

} // namespace

WorldView::WorldView(std::function<Frame()> frame, const StepClock& clock) : m_frame(std::move(frame)), m_clock(clock)
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 200);
    setAttribute(Qt::WA_InputMethodEnabled, false); // An input method would swallow the letters and Space.
    viewport()->setAttribute(Qt::WA_InputMethodEnabled, false);

    addLayer([this](QPainter& painter) {
        m_bodies.paint(painter, m_frame(), {.hitboxes = m_showsHitboxes, .calm = isCalm()});
    });
    m_velocities = addLayer([this](QPainter& painter) {
        paintDrawing(painter, picture::velocitiesDrawing(m_frame(), viewingOf(painter)));
    });
    m_broadPhase = addLayer([this](QPainter& painter) {
        paintDrawing(painter, picture::broadPhaseDrawing(m_frame(), viewingOf(painter)));
    });
    for (QGraphicsItem* optional : {m_velocities, m_broadPhase})
        optional->hide();
    addLayer([this](QPainter& painter) {
        paintFigures(painter);
        paintSurround(painter);
    });
}

QGraphicsItem* WorldView::addLayer(std::function<void(QPainter&)> paint)
{
    auto* layer = new PaintedItem(std::move(paint));
    scene()->addItem(layer);
    return layer;
}

void WorldView::setHitboxesShown(bool shown)
{
    m_showsHitboxes = shown;
    viewport()->update();
}

void WorldView::setVelocitiesShown(bool shown)
{
    m_velocities->setVisible(shown);
}

void WorldView::setBroadPhaseShown(bool shown)
{
    m_broadPhase->setVisible(shown);
}

void WorldView::setFrameTimesShown(bool shown)
{
    m_showsFrameTimes = shown;
    viewport()->update();
}

QString WorldView::notice() const
{
    QStringList lines;
    if (const std::optional<Message> silence =
            frame().world.fired == 0 ? silenceOf(frame().world.profile()) : std::nullopt)
        lines << tr("Nothing to show: %1.").arg(shown(*silence));
    if (m_clock.isSlowed())
        lines << tr("This machine cannot keep up: running at %L1 % speed")
                     .arg(std::max(1, qRound(m_clock.pace() * 20) * 5));
    if (m_bodies.thinning() > 1)
        lines << tr("Too much to draw: 1 body in %L1 is shown").arg(m_bodies.thinning());
    if (m_bodies.awaitsPictures())
        lines << tr("Loading pictures…");
    return lines.join('\n');
}

void WorldView::refresh()
{
    if (m_fitted != frame().world.profile().canvas.bounds())
        fit();
    viewport()->update();
}

void WorldView::setCamera(const Camera& camera)
{
    m_camera = camera;
    fit();
    refresh();
}

void WorldView::setWholeScale(bool whole)
{
    m_wholeScale = whole;
    fit();
}

void WorldView::setBordered(bool bordered)
{
    m_bordered = bordered;
    fit();
}

void WorldView::showSurroundings()
{
    m_showsSurroundings = true;
}

void WorldView::fit()
{
    // The scene's rectangle is always just what is seen, so the view has nowhere to scroll to.
    m_fitted = frame().world.profile().canvas.bounds();
    const Vec2 seen = fromQt(QPointF(viewport()->width(), viewport()->height()));
    const double border = (m_bordered ? 2 : 0) * (m_showsSurroundings ? 3 * spacing::normal : spacing::normal);
    double scale = m_camera.zoom *
                   std::max(1e-3, std::min((seen.x - border) / m_fitted.max.x, (seen.y - border) / m_fitted.max.y));
    if (m_wholeScale && scale * devicePixelRatioF() >= 1)
        scale = std::floor(scale * devicePixelRatioF()) / devicePixelRatioF();
    const Vec2 middle = m_fitted.centre() + m_camera.pan;
    setTransform(QTransform::fromScale(scale, scale));
    setSceneRect(toQt(Bounds{-seen / (2 * scale), seen / (2 * scale)}.grown(-2 / scale).moved(middle)));
}

void WorldView::paintEvent(QPaintEvent* event)
{
    QElapsedTimer drawing;
    drawing.start();
    QGraphicsView::paintEvent(event);
    if (m_bodies.awaitsPictures())
        QTimer::singleShot(50, viewport(), qOverload<>(&QWidget::update));
    if (m_clock.isRunning())
        m_meter.add(
            {m_clock.timing().interval, m_clock.timing().steps, static_cast<double>(drawing.nsecsElapsed()) / 1e6});
}

void WorldView::drawForeground(QPainter* painter, const QRectF&)
{
    const PainterScope scope(*painter);
    painter->resetTransform();
    const QRectF room = QRectF(viewport()->rect()).adjusted(16, 16, -16, -16);
    if (m_showsFrameTimes)
        m_meter.paint(*painter, room.bottomLeft(), frame().world.live);
    if (const QString text = notice(); !text.isEmpty())
        paintBanner(*painter, text, currentTheme().warning);
}

void WorldView::paintBanner(QPainter& painter, const QString& text, const QColor& color) const
{
    const PainterScope scope(painter);
    painter.resetTransform();
    painter.setFont(sizedFont(13));
    const int underHud =
        std::clamp(mapFromScene(0, m_fitted.max.y * 0.09).y() + 12, 24, std::max(24, viewport()->height() / 4));
    const QRectF box = painter.boundingRect(QRectF(viewport()->rect()).adjusted(24, underHud, -24, 0),
                                            Qt::AlignHCenter | Qt::TextWordWrap, text);
    painter.setPen(color);
    painter.setBrush(currentTheme().panel);
    painter.drawRoundedRect(box.adjusted(-10, -6, 10, 6), 6, 6);
    painter.drawText(box, Qt::AlignHCenter | Qt::TextWordWrap, text);
}

void WorldView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    fit();
}

void WorldView::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

void WorldView::drawBackground(QPainter* painter, const QRectF&)
{
    const PainterScope scope(*painter);
    painter->setRenderHint(QPainter::Antialiasing, false);
    const Canvas& canvas = frame().world.profile().canvas;
    // A large view is costly to fill, so only a canvas that shows the backdrop gets one behind it.
    const QRect opaque = canvas.background.alpha == 255
                             ? viewportTransform().mapRect(toQt(canvas.bounds())).toRect().adjusted(1, 1, -1, -1)
                             : QRect();
    const QTransform view = painter->worldTransform();
    painter->resetTransform();
    for (const QRect& rest : QRegion(viewport()->rect()).subtracted(opaque))
        painter->fillRect(rest, currentTheme().backdrop);
    painter->setWorldTransform(view);
    paintBackground(*painter, canvas);
}

void WorldView::paintSurround(QPainter& painter) const
{
    const PainterScope scope(painter);
    const QRect canvas = viewportTransform().mapRect(toQt(m_fitted)).toRect();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRect& outside : QRegion(viewport()->rect()).subtracted(canvas))
        painter.fillRect(outside, faded(currentTheme().backdrop, m_showsSurroundings ? 0.7 : 1));
    painter.setPen(hasFocus() ? blended(currentTheme().border, currentTheme().accent, 0.6) : currentTheme().border);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(canvas.adjusted(-1, -1, 0, 0));
}

} // namespace graze
