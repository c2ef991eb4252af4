#include "editor/widgets/WorldView.h"

#include "core/authoring/Warnings.h"
#include "core/io/Translate.h"
#include "core/play/Notices.h"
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

render::Drawing barsBetween(const Bounds& outer, const Bounds& inner, const QColor& color)
{
    render::Drawing bars;
    for (const Bounds& bar : {Bounds{outer.min, {outer.max.x, inner.min.y}},
                              {{outer.min.x, inner.max.y}, outer.max},
                              {{outer.min.x, inner.min.y}, {inner.min.x, inner.max.y}},
                              {{inner.max.x, inner.min.y}, {outer.max.x, inner.max.y}}})
        bars.emplace_back(render::Block{bar, fromQt(color), true});
    return bars;
}

/// The viewport cannot be replaced while it is being painted.
void giveUpOnGraphicsCard()
{
    QTimer::singleShot(0, &BackEndChoice::shared(), &BackEndChoice::giveUpOnGraphicsCard);
}

} // namespace

WorldView::WorldView(std::function<Moment()> moment, const StepClock& clock, Purpose purpose)
    : m_moment(std::move(moment)),
      m_clock(clock), m_overlays{.background = false, .surroundings = purpose == Purpose::Editing}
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
    setMinimumSize(240, 200);
    setAttribute(Qt::WA_InputMethodEnabled, false); // An input method would swallow the letters and Space.
    followBackEndChoice();
    connect(&BackEndChoice::shared(), &BackEndChoice::changed, this, &WorldView::followBackEndChoice);
    connect(&PictureStore::shared(), &PictureStore::decoded, this, [this] { viewport()->update(); });
    addLayer([this](QPainter& painter) { paintWorld(painter); });
}

void WorldView::followBackEndChoice()
{
    const bool wanted = BackEndChoice::shared().usesGraphicsCard();
    if (!m_viewport || usesGraphicsCard() != wanted) {
        m_viewport = newViewport(wanted, m_overlays.surroundings);
        viewport()->setFocusProxy(nullptr); // Or it would take the focus with it, which pauses a game.
        setViewport(&m_viewport->widget());
        viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
        viewport()->setAttribute(Qt::WA_InputMethodEnabled, false);
        viewport()->setAcceptDrops(false);
        viewport()->setMouseTracking(m_overlays.surroundings);
        viewport()->lower();
    }
    viewport()->update();
}

QGraphicsItem* WorldView::addLayer(std::function<void(QPainter&)> paint)
{
    auto* layer = new PaintedItem(std::move(paint));
    scene()->addItem(layer);
    return layer;
}

void WorldView::setHitboxesShown(bool shown)
{
    m_overlays.hitboxes = shown;
    viewport()->update();
}

void WorldView::setVelocitiesShown(bool shown)
{
    m_overlays.velocities = shown;
    viewport()->update();
}

void WorldView::setBroadPhaseShown(bool shown)
{
    m_overlays.broadPhase = shown;
    viewport()->update();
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
            moment().world.fired == 0 ? silenceOf(moment().world.profile()) : std::nullopt)
        lines << tr("Nothing to show: %1.").arg(shown(*silence));
    if (const std::string amiss = noticeOf(m_clock.isRunning() ? &m_clock.pace() : nullptr, m_renderer, typesetter());
        !amiss.empty())
        lines << QString::fromStdString(amiss);
    return lines.join('\n');
}

void WorldView::refresh()
{
    if (m_fitted != screenShown() || m_fittedMargin != marginShown())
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

Bounds WorldView::screenShown() const
{
    // These are the pixels by which the renderer lays the HUD out.
    const Vec2 size = fromQt(QPointF(viewport()->width(), viewport()->height())) * devicePixelRatioF();
    const std::optional<Vec2> view =
        m_overlays.surroundings ? std::nullopt : std::optional(render::roundedSize(size).vector());
    return render::screenLayoutOf(moment().world.profile(), view).whole;
}

double WorldView::marginShown() const
{
    const Canvas& canvas = moment().world.profile().canvas;
    return m_overlays.surroundings ? std::min(canvas.margin, std::max(canvas.width, canvas.height) / 6.0) : 0;
}

void WorldView::fit()
{
    // The scene's rectangle is always just what is seen, so the view has nowhere to scroll to.
    m_fitted = screenShown();
    m_fittedMargin = marginShown();
    const Vec2 seen = fromQt(QPointF(viewport()->width(), viewport()->height()));
    const double border = (m_bordered ? 2 : 0) * spacing::normal;
    const Vec2 shown = m_fitted.grown(m_fittedMargin).size();
    double scale = m_camera.zoom * std::max(1e-3, std::min((seen.x - border) / shown.x, (seen.y - border) / shown.y));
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
    if (m_viewport->isLost())
        giveUpOnGraphicsCard();
    if (m_renderer.hasPutOffSprites())
        QTimer::singleShot(0, viewport(), qOverload<>(&QWidget::update));
    if (m_clock.isRunning())
        m_meter.add({m_clock.pace().timing().interval, m_clock.pace().timing().steps,
                     static_cast<double>(drawing.nsecsElapsed()) / 1e6});
}

void WorldView::drawForeground(QPainter* painter, const QRectF&)
{
    const PainterScope scope(*painter);
    painter->resetTransform();
    const QRectF room = QRectF(viewport()->rect()).adjusted(16, 16, -16, -16);
    if (m_showsFrameTimes)
        m_meter.paint(*painter, room.bottomLeft(), moment().world.live);
    paintBanner(*painter, notice(), currentTheme().warning);
}

void WorldView::paintBanner(QPainter& painter, const QString& text, const QColor& color) const
{
    const PainterScope scope(painter);
    painter.resetTransform();
    paintDrawing(painter, bannerDrawing(text.toStdString(), fromQt(color), fromQt(currentTheme().panel),
                                        m_renderer.screen().box(), m_renderer.canvas()(m_fitted), typesetter()));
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

void WorldView::addSurround(double opacity)
{
    const Theme& theme = currentTheme();
    const Bounds canvas = m_renderer.canvas()(m_fitted);
    const QColor backdrop = m_bordered ? theme.backdrop : Qt::black;
    m_renderer.add(barsBetween(m_renderer.screen().box().united(canvas), canvas, faded(backdrop, opacity)));
    if (m_bordered)
        m_renderer.add(
            barsBetween(canvas.grown(1), canvas, hasFocus() ? blended(theme.border, theme.accent, 0.6) : theme.border));
}

void WorldView::drawBackground(QPainter* painter, const QRectF&)
{
    const QTransform view = viewportTransform();
    m_pictures.deadline.setRemainingTime(pictureWait);
    m_overlays.calm = isCalm();
    m_renderer.begin(screenOf(*painter), {{view.dx(), view.dy()}, view.m11()}, m_viewport->effort());
    const Moment shown = momentToShow(moment(), m_overlays);
    addSurround(1);
    const Bounds canvas = shown.world.profile().canvas.bounds();
    if (m_fitted != canvas) // The HUD's panel is not always drawn.
        m_renderer.add(
            barsBetween(m_renderer.canvas()(m_fitted), m_renderer.canvas()(canvas), currentTheme().backdrop));
    if (shown.world.profile().canvas.background.alpha < 255)
        m_renderer.add({render::Block{m_renderer.canvas()(m_fitted), fromQt(currentTheme().backdrop), true}});
    m_renderer.addOnCanvas(render::backgroundDrawing(shown, m_overlays.calm), shown);
    if (m_overlays.surroundings) // An editor has layers beneath the bodies.
        paintAdded(*painter);
}

void WorldView::paintWorld(QPainter& painter)
{
    addWorld(m_renderer, m_overlays);
    if (m_overlays.surroundings)
        addSurround(0.7);
    paintAdded(painter);
}

void WorldView::paintAdded(QPainter& painter)
{
    if (!m_viewport->paint(painter, m_renderer.finish()))
        giveUpOnGraphicsCard();
    m_renderer.beginOverlay();
}

} // namespace graze
