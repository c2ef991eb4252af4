// The overlays that show how the game works: velocities, and the broad phase with its counts.
#include "core/draw/Frame.h"

#include "core/draw/Theme.h"
#include "core/geometry/Grid.h"

#include <QCoreApplication>

namespace graze {
namespace {

constexpr double arrowSeconds = 0.5;
constexpr std::size_t mostArrows = 2000;

} // namespace

void paintVelocities(QPainter& painter, const Frame& frame)
{
    const World& world = frame.world;
    const double steps = arrowSeconds * world.stage->stepRate;
    const double head = 7 * pixelSize(painter);
    const QPen pen(overlay::handle, 0);
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        for (const std::size_t i : group.living(group.slotCount() - std::min(group.slotCount(), mostArrows)))
            painter.strokePath(
                arrowPath(frame.position(kind, i), frame.position(kind, i) + group.velocity(i) * steps, head), pen);
    }
    strokeOverlay(painter, arrowPath(frame.player(), frame.player() + world.playerMove * steps, head), overlay::player);
}

void paintBroadPhase(QPainter& painter, const Frame& frame)
{
    const World& world = frame.world;
    const PainterScope scope(painter);
    const Bounds canvas = world.profile().canvas.bounds();
    const std::vector<Bounds> boxes = enemyBoxes(world);
    const Grid grid(boxes);
    for (std::size_t i = 0; i < std::min(boxes.size(), mostArrows); ++i)
        painter.fillRect(toQt(grid.cellsOf(boxes[i])), faded(overlay::shot, 0.16));
    painter.setPen(QPen(faded(overlay::shot, 0.45), 0));
    for (int line = 1; !boxes.empty() && grid.cellSize() > 4 * pixelSize(painter) &&
                       line * grid.cellSize() < largestComponent(canvas.max);
         ++line) {
        const Vec2 at = canvas.nearest(Vec2{1, 1} * line * grid.cellSize());
        painter.drawLine(QLineF(at.x, 0, at.x, canvas.max.y));
        painter.drawLine(QLineF(0, at.y, canvas.max.x, at.y));
    }
    const QPainterPath watched = outlineOf(Shape::box(Bounds{}.grown(watchedReach(world)).moved(frame.player())));
    painter.fillPath(watched, faded(overlay::player, 0.12));
    strokeOverlay(painter, watched, overlay::player, 1, Qt::DashLine);

    const QString counts = QCoreApplication::translate("Hud", "Pairs this step: %L1 possible, %L2 tested")
                               .arg(world.tally.possible)
                               .arg(world.tally.tested);
    const QString how =
        boxes.empty()
            ? QCoreApplication::translate("Hud", "No enemies, so no grid: only the player's box")
            : QCoreApplication::translate("Hud", "Shots look up enemies in cells of %L1 px").arg(grid.cellSize());
    const QPointF corner = painter.worldTransform().map(QPointF(0, canvas.max.y * 0.08));
    painter.resetTransform();
    painter.setFont(sizedFont(13));
    const QRectF text =
        painter.boundingRect(QRectF(corner + QPointF(8, 0), QSizeF()), Qt::AlignTop, counts + '\n' + how);
    painter.fillRect(text.adjusted(-4, -2, 4, 2), overlay::outline);
    painter.setPen(Qt::white);
    painter.drawText(text, counts + '\n' + how);
}

} // namespace graze
