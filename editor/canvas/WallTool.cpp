#include "editor/canvas/WallTool.h"

#include "core/authoring/Nudging.h"
#include "core/draw/Painting.h"
#include "core/io/Translate.h"
#include "editor/canvas/GizmoPainter.h"

namespace graze {

void WallTool::start(const CanvasPointer& pointer, const Change& change)
{
    m_drag = Drag{m_document.profile(), m_document.selectedOf(Part::Wall), pointer, change};
    m_document.beginGesture();
}

std::optional<WallHandle> WallTool::handleAt(const CanvasPointer& pointer) const
{
    if (m_document.selection().part != Part::Wall)
        return std::nullopt;
    const Wall& wall = m_document.profile().walls[m_document.selection().index];
    const std::vector<WallHandle> handles = handlesOf(wall);
    const auto away = [&](const WallHandle& each) { return length(centreOf(wall) + each.handle.at - pointer.at); };
    const WallHandle& nearest = *std::ranges::min_element(handles, {}, away);
    return away(nearest) <= pointer.reach ? std::optional(nearest) : std::nullopt;
}

bool WallTool::pressHandle(const CanvasPointer& pointer)
{
    const std::optional<WallHandle> handle = handleAt(pointer);
    if (handle)
        start(pointer, *handle);
    return handle.has_value();
}

bool WallTool::pressWall(const CanvasPointer& pointer, bool toggles)
{
    const std::optional<std::size_t> wall = wallAt(m_document.profile(), pointer.at, pointer.reach / 4);
    if (!wall)
        return false;
    const Place place{Part::Wall, *wall};
    if (toggles)
        m_document.toggleSelected(place);
    else if (!m_document.isSelected(place))
        m_document.select(place);
    start(pointer, Move{});
    return true;
}

bool WallTool::move(const CanvasPointer& pointer)
{
    if (!m_drag)
        return false;
    Drag& drag = *m_drag;
    const Vec2 way = pointer.at - drag.from.at;
    drag.hasMoved = drag.hasMoved || pointer.hasLeft(drag.from);
    if (!drag.hasMoved)
        return true;
    const auto draw = [&](Draw) {
        m_document.editAndSelect(tr("Draw Wall"), [&](Profile& profile) {
            profile = drag.start;
            return addWallBetween(profile, drag.from.snapped, pointer.snapped);
        });
    };
    const auto moveSelected = [&](Move) {
        m_document.edit(tr("Move Wall"), [&](Profile& profile) {
            profile = drag.start;
            for (const Place place : drag.walls) {
                Wall& wall = profile.walls[place.index];
                wall.x = tidy(wall.x + snapped(way.x, pointer.grain));
                wall.y = tidy(wall.y + snapped(way.y, pointer.grain));
            }
        });
    };
    const auto reshape = [&](const WallHandle& grip) {
        m_document.edit(tr("Reshape Wall"), [&](Profile& profile) {
            profile = drag.start;
            Wall& wall = profile.walls[drag.walls.front().index];
            dragWallHandle(wall, grip, snapped(centreOf(wall) + grip.handle.at + way, pointer.grain));
        });
    };
    std::visit(Overloaded{draw, moveSelected, reshape}, drag.change);
    return true;
}

void WallTool::paint(QPainter& painter, double pixel) const
{
    for (const Place place : m_document.selectedOf(Part::Wall)) {
        const Wall& wall = m_document.profile().walls[place.index];
        const PainterScope scope(painter);
        painter.translate(toQt(centreOf(wall)));
        strokeOverlay(painter, toQt(render::contourOf(shapesOf(wall.hitbox))), toQt(overlay::handle), 1.5);
        if (place != m_document.selection())
            continue;
        painter.setPen(QPen(toQt(overlay::outline), 2 * pixel));
        painter.setBrush(Qt::white);
        for (const WallHandle& each : handlesOf(wall))
            painter.drawEllipse(toQt(each.handle.at), 4.5 * pixel, 4.5 * pixel);
        if (const Bounds box = boundsOf(wall.hitbox); m_drag && m_drag->hasMoved) {
            const auto text = [](double number) { return shown(numberText(snapped(number, 0.1))); };
            paintTag(painter, {box.max.x, box.min.y},
                     tr("%1 × %2 at %3, %4").arg(text(box.size().x), text(box.size().y), text(wall.x), text(wall.y)));
        }
    }
}

} // namespace graze
