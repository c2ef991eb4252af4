#include "editor/canvas/PathTool.h"

#include "core/draw/Figure.h"
#include "core/io/Translate.h"
#include "editor/canvas/GizmoPainter.h"

namespace graze {
namespace {

QPainterPath lineOf(const Path& path, const PathGizmo& gizmo)
{
    QPolygonF line;
    const Curve curve = curveOf(path);
    const std::vector<double> knots = curve.knots();
    const int pieces = path.smooth ? 16 : 1;
    for (std::size_t span = 0; span + 1 < knots.size(); ++span) {
        for (int piece = 0; piece < pieces; ++piece)
            line << toQt(gizmo.onCanvas(curve.at(std::lerp(knots[span], knots[span + 1], 1.0 * piece / pieces))));
    }
    line << toQt(gizmo.onCanvas(curve.at(1)));
    QPainterPath drawn;
    drawn.addPolygon(line);
    return drawn;
}

} // namespace

std::optional<PathGizmo> PathTool::gizmo() const
{
    return pathGizmoOf(*m_document.played(), m_preview.world(), m_document.selection(), m_preferredClip);
}

std::optional<std::size_t> PathTool::pointAt(const PathGizmo& gizmo, const CanvasPointer& pointer) const
{
    const std::vector<Vec2> points = pointsOnCanvas(m_document.profile(), gizmo);
    const auto nearest = std::ranges::min_element(points, {}, [&](Vec2 point) { return length(point - pointer.at); });
    return gizmo.hasHandles && length(*nearest - pointer.at) <= pointer.reach ? std::optional(nearest - points.begin())
                                                                              : std::nullopt;
}

bool PathTool::press(const CanvasPointer& pointer, Qt::MouseButton button)
{
    const std::optional<PathGizmo> shown = gizmo();
    if (!shown || !shown->hasHandles)
        return false;
    if (m_drawing && button == Qt::LeftButton) {
        m_drawing->points.push_back(pointer.snapped);
        m_drawing->gesture = m_document.resumeGesture(m_drawing->gesture);
        if (m_drawing->points.size() >= 2)
            m_document.edit(tr("Draw Path"), [&](Profile& profile) { setPoints(profile, *shown, m_drawing->points); });
        if (m_drawing->points.size() == limits::pathPoints)
            stopDrawing();
        return true;
    }
    std::optional<std::size_t> point = pointAt(*shown, pointer);
    if (button == Qt::RightButton && (m_drawing || point)) {
        if (!std::exchange(m_drawing, std::nullopt))
            m_document.edit(tr("Remove Point"), [&](Profile& profile) { removePoint(profile, *shown, *point); });
        return true;
    }
    if (button != Qt::LeftButton)
        return false;
    Profile start = m_document.profile();
    point = point ? point : insertPoint(start, *shown, pointer.snapped, pointer.reach * 0.6);
    if (!point)
        return false;
    m_drag = {std::move(start), *shown, *point};
    m_document.beginGesture();
    return true;
}

bool PathTool::doubleClick(const CanvasPointer& pointer)
{
    const std::optional<PathGizmo> shown = gizmo();
    if (std::exchange(m_drawing, std::nullopt))
        return true;
    if (!shown || m_document.selection().part != Part::Path)
        return false;
    m_document.edit(tr("Add Point"), [&](Profile& profile) {
        if (pointAt(*shown, pointer) || insertPoint(profile, *shown, pointer.snapped, pointer.reach))
            return;
        std::vector<Vec2> points = pointsOnCanvas(profile, *shown);
        points.push_back(pointer.snapped);
        setPoints(profile, *shown, points);
    });
    return true;
}

bool PathTool::move(const CanvasPointer& pointer)
{
    m_pointer = pointer;
    if (m_drag) {
        m_document.edit(tr("Drag Point"), [&](Profile& profile) {
            profile = m_drag->start;
            movePoint(profile, m_drag->gizmo, m_drag->point, pointer.snapped);
        });
    }
    return m_drag || m_drawing;
}

void PathTool::release()
{
    m_drag.reset();
}

void PathTool::startDrawing()
{
    if (gizmo())
        m_drawing.emplace();
}

QString PathTool::hint() const
{
    if (m_drawing)
        return m_drawing->points.empty() ? tr("Click where the path starts.")
                                         : tr("Click the next point. Enter or a double click ends the path.");
    return m_document.selection().part == Part::Path
               ? tr("Drag a point, or the line for a new one. Double-click to go on; right-click to remove.")
               : QString();
}

void PathTool::paintStations(QPainter& painter, const PathGizmo& gizmo, double pixel) const
{
    const Profile& profile = *m_document.played();
    const std::vector<Station> stations = stationsOf(profile, gizmo);
    QPainterPath marks;
    for (const Station& station : stations) {
        const Vec2 across =
            direction(station.heading + 90) * pixel * (station.seconds == std::floor(station.seconds) ? 6 : 3);
        if (!gizmo.follower) {
            marks.addEllipse(toQt(station.at), pixel, pixel);
            continue;
        }
        marks.moveTo(toQt(station.at - across));
        marks.lineTo(toQt(station.at + across));
    }
    strokeOverlay(painter, marks, toQt(overlay::handle));
    if (!gizmo.follower || stations.empty())
        return;
    // The ghost is at the mark nearest to the mouse, or else halfway.
    const auto away = [&](const Station& station) { return m_pointer ? length(station.at - m_pointer->at) : infinity; };
    const Station& nearest = *std::ranges::min_element(stations, {}, away);
    const Station& ghost = m_pointer && away(nearest) < 4 * m_pointer->reach ? nearest : stations[stations.size() / 2];
    const Body& body = profile.bodies[gizmo.follower->index];
    Appearance appearance = appearanceOf(profile, {Part::Body, gizmo.follower->index});
    appearance.colors = {white};
    Figure(appearance)
        .paintGhost(painter, {ghost.at, body.facing == Body::Facing::Heading ? ghost.heading : 0, 0, gizmo.side < 0});
    paintTag(painter, ghost.at, tr("%1 s").arg(shown(numberText(ghost.seconds))));
}

void PathTool::paint(QPainter& painter, double pixel) const
{
    const std::optional<PathGizmo> shown = gizmo();
    if (!shown)
        return;
    const PainterScope scope(painter);
    const bool isBegun = !m_drawing || m_drawing->points.size() >= 2;
    const std::vector<Vec2> points = m_drawing ? m_drawing->points : pointsOnCanvas(m_document.profile(), *shown);
    if (isBegun && shown->hasHandles)
        strokeOverlay(painter, lineOf(m_document.profile().paths[shown->path], *shown), toQt(overlay::handle));
    if (isBegun)
        paintStations(painter, *shown, pixel);
    if (m_drawing && m_pointer && !points.empty())
        strokeOverlay(painter, toQt(render::segment(points.back(), m_pointer->snapped)), toQt(overlay::handle), 1,
                      Qt::DashLine);
    const std::size_t none = points.size();
    const std::size_t active = m_drag                    ? m_drag->point
                               : m_pointer && !m_drawing ? pointAt(*shown, *m_pointer).value_or(none)
                                                         : none;
    for (std::size_t k = 0; shown->hasHandles && k < points.size(); ++k) {
        const double size = pixel * (k == 0 ? 6.5 : 4.5) * (active == k ? 1.3 : 1);
        painter.setPen(QPen(toQt(overlay::outline), 2.5 * pixel));
        painter.setBrush(active == k ? toQt(overlay::handle) : QColor(Qt::white));
        k == 0 ? painter.drawEllipse(toQt(points[k]), size, size)
               : painter.drawRect(toQt(Bounds{}.grown(size).moved(points[k])));
    }
}

} // namespace graze
