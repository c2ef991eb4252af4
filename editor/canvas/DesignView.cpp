#include "editor/canvas/DesignView.h"

#include "core/authoring/Nudging.h"
#include "core/authoring/Uses.h"
#include "core/draw/Painting.h"
#include "core/profile/Stage.h"
#include "core/sim/Tails.h"
#include "editor/canvas/GizmoPainter.h"
#include "editor/canvas/LevelsView.h"
#include "editor/canvas/ScreenView.h"
#include "editor/fairness/FindingsPainter.h"
#include "editor/fairness/HitsPainter.h"
#include "editor/widgets/Style.h"
#include "editor/widgets/Widgets.h"

#include <QGraphicsItem>
#include <QKeyEvent>
#include <QMouseEvent>

namespace graze {
namespace {

constexpr double grabPixels = 10;
constexpr double trailSeconds = 2.5;
constexpr std::size_t mostClipMarks = 200;

bool endsDrawing(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || event.key() == Qt::Key_Escape;
}

} // namespace

DesignView::DesignView(Document& document, Preview& preview, const Analysis& analysis)
    : WorldView([&preview] { return preview.moment(); }, preview.clock(), Purpose::Editing), m_document(document),
      m_preview(preview), m_levels(new LevelsView(document, preview))
{
    column(this)->addWidget(m_levels);
    m_levels->hide();
    new ScreenView(document, preview, this);
    setAccessibleName(tr("Design canvas"));
    setFocusPolicy(Qt::StrongFocus);
    addMap([this, &analysis](QPainter& painter) { paintFindings(painter, analysis, m_preview.world().step); });
    connect(&analysis, &Analysis::changed, this, &WorldView::refresh);
    addLayer([this](QPainter& painter) { paintGuides(painter); })->setZValue(-1);
    addLayer([this](QPainter& painter) { paintControls(painter); });
    const auto update = [this] {
        requestTrails();
        refresh();
    };
    connect(&preview, &Preview::frameChanged, this, update);
    connect(&document, &Document::selectionChanged, this, update);
    connect(&document, &Document::changed, this, &WorldView::refresh);
    connect(&document, &Document::replaced, this, &DesignView::zoomToFit);
    for (const auto ends : {&Document::selectionChanged, &Document::historyStepped})
        connect(&document, ends, this, [this] { m_pathTool.stopDrawing(); });
    connect(&document, &Document::replaced, this, [this] { setTool(Tool::Select); });
    connect(&document, &Document::drawingRequested, this, [this] {
        setTool(Tool::Select);
        m_pathTool.startDrawing();
        setFocus();
        refresh();
    });
}

void DesignView::addMap(const std::function<void(QPainter&)>& paint)
{
    addLayer(paint)->setZValue(-2);
}

void DesignView::showHitsOf(const Ratings& ratings)
{
    addMap([&ratings](QPainter& painter) { paintHeat(painter, ratings); });
    addLayer([&ratings](QPainter& painter) { paintHitMarks(painter, ratings); });
    connect(&ratings, &Ratings::changed, this, &WorldView::refresh);
}

void DesignView::setTool(Tool tool)
{
    if (std::exchange(m_tool, tool) == tool)
        return;
    m_pathTool.stopDrawing();
    viewport()->setCursor(tool == Tool::Select ? Qt::ArrowCursor : Qt::CrossCursor);
    if (tool != Tool::Select)
        setFocus();
    refresh();
    Q_EMIT toolChanged();
}

QString DesignView::hint() const
{
    return m_tool == Tool::DrawWall      ? tr("Drag from one corner of a wall to the other. Esc ends this.")
           : m_tool == Tool::PutOnGround ? m_bodyTool.groundHint()
                                         : m_pathTool.hint();
}

void DesignView::setTrailsShown(bool shown)
{
    m_showsTrails = shown;
    requestTrails();
    refresh();
}

void DesignView::setGridShown(bool shown)
{
    m_showsGrid = shown;
    refresh();
}

std::optional<Gizmo> DesignView::gizmo() const
{
    if (const std::optional<PathGizmo> path = m_pathTool.gizmo(); m_tool != Tool::Select || (path && path->hasHandles))
        return std::nullopt;
    return gizmoOf(*m_document.played(), m_preview.world(), m_document.selection(), m_preferredClip,
                   1 / magnification());
}

void DesignView::requestTrails()
{
    const World& world = m_preview.world();
    const Place selected = m_document.selection();
    std::optional<std::size_t> emitter = emitterFor(m_document.profile(), selected);
    for (const Place user :
         selected.part == Part::Constant ? usersOf(m_document.profile(), selected) : std::vector<Place>())
        emitter = emitter ? emitter : emitterFor(m_document.profile(), user);
    if (!m_showsTrails || m_preview.isPlaying() || !emitter || *emitter >= world.setup->emitters.size() ||
        !world.isRunning()) {
        m_trailJob.cancel();
        m_trails.clear();
        return;
    }
    m_trailJob.start([this, world, keys = m_preview.track().keys(), emitter](const LatestJob::Context& job) {
        job.post([this, trails = trailsOf(world, keys, *emitter, trailSeconds,
                                          [&](const World&) { return !job.isSuperseded(); })] {
            m_trails = trails;
            refresh();
        });
    });
}

std::vector<std::pair<std::size_t, Vec2>> DesignView::clipMarks() const
{
    const Profile& profile = *m_document.played();
    std::vector<std::pair<std::size_t, Vec2>> marks;
    for (std::size_t i = 0; i < profile.timeline.size() && marks.size() < mostClipMarks; ++i) {
        const Clip& clip = profile.timeline[i];
        if (isRunningIn(m_preview.world(), profile, i) && emitterOf(profile, clip)->origin.shape != Origin::Form::Edges)
            marks.emplace_back(i, positionOf(profile, clip, ageOf(m_preview.world(), profile, i)));
    }
    return marks;
}

void DesignView::paintGuides(QPainter& painter) const
{
    const Canvas& canvas = m_preview.world().profile().canvas;
    const QColor ink = toQt(canvas.background).lightness() < 128 ? Qt::white : Qt::black;
    painter.setPen(QPen(faded(ink, 0.1), 0));
    for (int line = 1;
         m_showsGrid && gridSize * magnification() >= 4 && line * gridSize < std::max(canvas.width, canvas.height);
         ++line) {
        const double at = line * gridSize;
        painter.drawLine(
            QLineF(std::min<double>(at, canvas.width), 0, std::min<double>(at, canvas.width), canvas.height));
        painter.drawLine(
            QLineF(0, std::min<double>(at, canvas.height), canvas.width, std::min<double>(at, canvas.height)));
    }
    painter.setPen(QPen(faded(blended(ink, toQt(overlay::handle), 0.6), m_trails.size() > 60 ? 0.2 : 0.35), 0));
    for (const Trail& trail : m_trails) {
        QPolygonF line;
        for (const Vec2 point : trail)
            line << toQt(point);
        painter.drawPolyline(line);
    }
}

void DesignView::paintControls(QPainter& painter) const
{
    const Profile& profile = m_document.profile();
    const double pixel = 1 / magnification();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(currentTheme().muted, 0.35), 0, Qt::DashLine));
    painter.drawRect(toQt(profile.canvas.bounds().grown(std::min(profile.canvas.margin, 1e4))));

    QPainterPath rings;
    for (const auto& [clip, at] : clipMarks())
        rings.addEllipse(toQt(at), 5 * pixel, 5 * pixel);
    strokeOverlay(painter, rings, toQt(overlay::handle), 1.5);
    const double reach = m_preview.start().setup->playerHull.reach() + 14 * pixel;
    const bool onRoute = m_preview.track().keys().routeLength() > 0;
    strokeOverlay(painter, outlineOf(graze::Shape::circle(onRoute ? moment().player() : m_preview.standIn(), reach)),
                  toQt(overlay::player), m_overStandIn ? 2 : 1, Qt::DashLine);
    m_bodyTool.paintTethers(painter, pixel);
    if (const std::optional<Gizmo> shown = gizmo())
        paintGizmo(painter, profile, *shown, m_activeHandle);
    m_pathTool.paint(painter, pixel);
    m_wallTool.paint(painter, pixel);
    m_bodyTool.paintLabel(painter);
    if (const QString text = hint(); !text.isEmpty())
        paintHint(painter, text);
    if (const std::optional<Problem>& stop = m_preview.world().stopped)
        paintBanner(painter, shownInEditor(*stop, m_preview.world().profile()), currentTheme().error);
    if (m_overStandIn)
        paintTag(painter, m_preview.standIn(), tr("Stand-in: drag to test aimed patterns"));
}

std::optional<std::size_t> DesignView::handleAt(Vec2 point) const
{
    const std::optional<Gizmo> shown = gizmo();
    if (!shown)
        return std::nullopt;
    const auto nearest =
        std::ranges::min_element(shown->handles, {}, [&](const Handle& handle) { return length(handle.at - point); });
    if (length(nearest->at - point) * magnification() > grabPixels)
        return std::nullopt;
    return nearest - shown->handles.begin();
}

std::optional<std::size_t> DesignView::clipAt(Vec2 point) const
{
    for (const auto& [clip, at] : clipMarks()) {
        if (length(at - point) * magnification() <= grabPixels)
            return clip;
    }
    return std::nullopt;
}

bool DesignView::isOnStandIn(Vec2 point) const
{
    return length(point - m_preview.standIn()) <= m_preview.start().setup->playerHull.reach() + 14 / magnification();
}

std::optional<DesignView::Picked> DesignView::bodyNear(Vec2 point, double pixels) const
{
    const World& world = m_preview.world();
    std::optional<Picked> nearest;
    double least = pixels / magnification();
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        // Of the bodies that hold the point, the smallest wins, so that a child can be picked off its parent.
        const double ifInside = -1 / (1 + world.setup->bodies[kind].reach);
        for (const std::size_t i : world.groups[kind].living()) {
            forEachShape(world, kind, i, Bounds{point, point}.grown(std::max(least, 0.0)),
                         [&](const graze::Shape& shape) {
                             const double distance = separation(shape, graze::Shape::circle(point, 0)).distance;
                             if (const double rank = distance > 0 ? distance : ifInside; rank <= least) {
                                 least = rank;
                                 nearest = {kind, i};
                             }
                         });
        }
    }
    return nearest;
}

Place DesignView::standInsPart() const
{
    return m_document.ship() ? Place{Part::Ship, *m_document.ship()} : Place{Part::Player};
}

std::optional<Place> DesignView::wearerAt(QPointF viewportPoint) const
{
    const Vec2 point = canvasPoint(viewportPoint);
    if (isOnStandIn(point))
        return standInsPart();
    const std::optional<Picked> body = bodyNear(point, 2 * grabPixels);
    return body ? std::optional(Place{Part::Body, body->kind}) : std::nullopt;
}

std::optional<DesignView::Picked> DesignView::selectBodyAt(Vec2 point, Part part)
{
    const std::optional<Picked> body = bodyNear(point, grabPixels);
    if (!body)
        return std::nullopt;
    const Tag& tag = m_preview.world().groups[body->kind].tags[body->i];
    m_preferredClip = tag.clip;
    m_document.select({part, part == Part::Body ? body->kind : tag.emitter});
    refresh();
    return body;
}

CanvasPointer DesignView::pointerOf(const QMouseEvent& event) const
{
    const Vec2 point = canvasPoint(event.position());
    const double grain = m_showsGrid != event.modifiers().testFlag(Qt::ControlModifier) ? gridSize : 1;
    return {point, snapped(point, grain), grabPixels / magnification(), grain};
}

bool DesignView::event(QEvent* event)
{
    // Enter and Esc end the drawing of a path or the use of a tool, and nothing else then.
    if (event->type() == QEvent::ShortcutOverride && (m_pathTool.isDrawing() || m_tool != Tool::Select) &&
        endsDrawing(static_cast<const QKeyEvent&>(*event))) {
        event->accept();
        return true;
    }
    return WorldView::event(event);
}

void DesignView::keyPressEvent(QKeyEvent* event)
{
    if (!endsDrawing(*event))
        return WorldView::keyPressEvent(event);
    m_pathTool.stopDrawing();
    setTool(Tool::Select);
    refresh();
}

bool DesignView::pressWithTool(const QMouseEvent& event)
{
    const CanvasPointer pointer = pointerOf(event);
    const bool isLeft = event.button() == Qt::LeftButton;
    if (m_tool == Tool::Select)
        return m_pathTool.press(pointer, event.button()) || (isLeft && m_wallTool.pressHandle(pointer));
    if (event.button() == Qt::RightButton)
        setTool(Tool::Select);
    else if (isLeft && m_tool == Tool::DrawWall)
        m_wallTool.startDrawing(pointer);
    else if (isLeft)
        m_bodyTool.putOnGround(pointer);
    return isLeft;
}

void DesignView::mousePressEvent(QMouseEvent* event)
{
    if (pressWithTool(*event))
        return refresh();
    const CanvasPointer pointer = pointerOf(*event);
    const Vec2 point = pointer.at;
    m_drag = Pan{event->position(), camera().pan};
    if (event->button() != Qt::LeftButton)
        return;
    if (const std::optional<std::size_t> clip = handleAt(point) ? std::nullopt : clipAt(point)) {
        m_preferredClip = clip;
        m_document.select({Part::Emitter, *emitterFor(m_document.profile(), {Part::Clip, *clip})});
    }
    m_activeHandle = handleAt(point);
    if (m_activeHandle) {
        if (m_preview.isPlaying()) // The handles must hold still.
            m_preview.setPlaying(false);
        m_drag =
            HandleDrag{m_document.profile(), *gizmo(), *m_activeHandle, gizmo()->handles[*m_activeHandle].at - point};
        m_document.beginGesture();
    } else if (isOnStandIn(point)) {
        m_drag = StandInDrag{m_preview.standIn() - point};
    } else {
        const bool isOnWall = m_wallTool.pressWall(pointer, event->modifiers().testFlag(Qt::ShiftModifier));
        const std::optional<Picked> body = isOnWall ? std::nullopt : selectBodyAt(point, Part::Emitter);
        if (isOnWall || (body && m_bodyTool.press(pointer, body->kind, body->i)))
            m_drag = {};
    }
}

void DesignView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Vec2 point = canvasPoint(event->position());
    if (m_tool != Tool::Select) // Its first click has been taken.
        return;
    if (event->button() == Qt::LeftButton && m_pathTool.doubleClick(pointerOf(*event)))
        refresh();
    else if (handleAt(point) || event->button() != Qt::LeftButton)
        mousePressEvent(event);
    else if (isOnStandIn(point))
        m_document.select(standInsPart());
    else
        selectBodyAt(point, Part::Body);
}

void DesignView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_pathTool.move(pointerOf(*event))) {
        viewport()->setCursor(m_pathTool.isDrawing() ? Qt::CrossCursor : Qt::PointingHandCursor);
        return refresh();
    }
    const CanvasPointer pointer = pointerOf(*event);
    if (m_wallTool.move(pointer) || m_bodyTool.move(pointer))
        return refresh();
    const Vec2 point = pointer.at;
    const double grid = m_showsGrid != event->modifiers().testFlag(Qt::ControlModifier) ? gridSize : 0;
    std::visit(Overloaded{[&](const HandleDrag& drag) {
                              m_document.edit(tr("Drag Handle"), [&](Profile& profile) {
                                  profile = drag.start;
                                  dragHandle(profile, drag.gizmo, drag.gizmo.handles[drag.handle], point + drag.grab,
                                             grid);
                              });
                          },
                          [&](const StandInDrag& drag) {
                              m_preview.setStandIn(snapped(point + drag.grab, std::max(grid, 1.0)));
                          },
                          [&](const Pan& pan) {
                              const QPointF moved = event->position() - pan.pointer;
                              if (moved.manhattanLength() > 3 || camera().pan != pan.start) // A shaky click is no pan.
                                  setCamera({camera().zoom, pan.start - fromQt(moved) / magnification()});
                          },
                          [&](std::monostate) {
                              if (m_tool != Tool::Select)
                                  return;
                              m_activeHandle = handleAt(point);
                              m_overStandIn = !m_activeHandle && isOnStandIn(point);
                              const bool isOnHandle =
                                  m_activeHandle || m_overStandIn || clipAt(point) || m_wallTool.handleAt(pointer);
                              viewport()->setCursor(isOnHandle                               ? Qt::PointingHandCursor
                                                    : wallAt(m_document.profile(), point, 0) ? Qt::SizeAllCursor
                                                                                             : Qt::ArrowCursor);
                          }},
               m_drag);
    refresh();
}

void DesignView::mouseReleaseEvent(QMouseEvent*)
{
    m_drag = {};
    m_pathTool.release();
    m_wallTool.release();
    m_bodyTool.release();
    m_document.endGesture();
}

void DesignView::leaveEvent(QEvent*)
{
    m_activeHandle.reset();
    m_pathTool.leave();
    m_overStandIn = false;
    refresh();
}

void DesignView::wheelEvent(QWheelEvent* event)
{
    if (std::holds_alternative<std::monostate>(m_drag))
        zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
}

void DesignView::zoomAt(QPointF point, double factor)
{
    // The point under the mouse stays where it is.
    const double zoom = std::clamp(camera().zoom * factor, 0.2, 32.0);
    const Vec2 fromMiddle = fromQt(point - QRectF(viewport()->rect()).center()) / magnification();
    setCamera({zoom, camera().pan + fromMiddle * (1 - camera().zoom / zoom)});
}

} // namespace graze
