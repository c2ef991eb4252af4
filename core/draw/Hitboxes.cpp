// The true hitboxes: roles differ in line style as well as colour.
#include "core/draw/Frame.h"

#include "core/draw/Theme.h"

#include <QCoreApplication>

namespace graze {
namespace {

/// With more bodies than this, hitboxes are sprites of a hairline without the dark edge, which is far faster.
constexpr std::size_t crowd = 300;

void markHit(QPainter& painter, const World& world, const PlayerHit& hit)
{
    const Stage::BodyPlan& plan = world.stage->bodies[hit.kind];
    const Leg& leg = hit.legOfContact();
    const Vec2 contact = hit.position + leg.positionAt(hit.contact);
    const SinCos turn = plan.turns ? sinCos(hit.orientation) : SinCos{};
    const Shape player = world.stage->playerShape.placed(hit.player);
    const Shape body = plan.shape.placed(contact, plan.turns ? sinCos(leg.orientationAt(hit.contact)) : SinCos{});
    if (contact != hit.position || leg.turn != 0)
        strokeOverlay(painter, outlineOf(plan.shape.placed(hit.position, turn)), overlay::hit, 1, Qt::DotLine);
    for (const Shape& shape : {player, body}) {
        painter.fillPath(outlineOf(shape), faded(overlay::hit, 0.3));
        strokeOverlay(painter, outlineOf(shape), overlay::hit, 2.25);
    }

    const PainterScope scope(painter);
    const double pixel = pixelSize(painter);
    const Bounds around = player.bounds().united(plan.reach < 60 ? body.bounds() : player.bounds()).grown(14 * pixel);
    const Bounds room = world.profile().canvas.bounds();
    const double y = around.min.y > 12 * pixel ? around.min.y : around.max.y;
    painter.translate(std::max(std::min(around.centre().x, room.max.x - 24 * pixel), 24 * pixel), y);
    painter.scale(pixel, pixel);
    painter.setFont(sizedFont(11, QFont::Bold));
    const QString label = QCoreApplication::translate("Hud", "HIT");
    const double width = painter.fontMetrics().horizontalAdvance(label) + 12;
    const QRectF tag(-width / 2, -8, width, 16);
    painter.setPen(Qt::NoPen);
    painter.setBrush(overlay::hit);
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(Qt::black);
    painter.drawText(tag, Qt::AlignCenter, label);
}

} // namespace

void BodyPainter::paintHitboxes(QPainter& painter, const Frame& frame)
{
    const World& world = frame.world;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        if (world.groups[kind].size() == 0)
            continue;
        const Stage::BodyPlan& plan = world.stage->bodies[kind];
        const QPainterPath outline = outlineOf(plan.shape);
        const bool isShot = !plan.role.hurtsPlayer;
        const QColor color = isShot ? overlay::shot : overlay::hostile;
        const auto paintSlots = [&](std::size_t first, std::size_t end, Qt::PenStyle style, SpriteSheet& sheet) {
            const auto paintOne = [&](QPainter& onto, QPointF position, double orientation) {
                const QTransform canvas = onto.worldTransform();
                onto.translate(position);
                onto.rotate(orientation);
                if (world.live > crowd)
                    onto.strokePath(outline, QPen(color, 0, style));
                else
                    strokeOverlay(onto, outline, color, 1.25, style);
                onto.setWorldTransform(canvas);
            };
            if (world.live > crowd)
                return addCrowd(painter, frame,
                                {kind, first, end, plan.reach + pixelSize(painter), plan.turns, paintOne}, sheet);
            m_crowds.flush(painter);
            for (std::size_t i = first; i < end; ++i) {
                if (!world.groups[kind].isGap(i))
                    paintOne(painter, toQt(frame.position(kind, i)),
                             plan.turns ? orientationOf(world, kind, i, frame.stepsAgo) : 0);
            }
        };
        const std::size_t armed = frame.firstWarmingUp(kind);
        paintSlots(world.groups[kind].oldest(), armed, isShot ? Qt::DashLine : Qt::SolidLine,
                   kindAt(kind).hitboxes.armed);
        paintSlots(armed, frame.drawn(kind), Qt::DotLine, kindAt(kind).hitboxes.warmingUp);
    }
}

void paintPlayersHitbox(QPainter& painter, const Frame& frame)
{
    const World& world = frame.world;
    strokeOverlay(painter, outlineOf(world.stage->playerShape.placed(frame.player())), overlay::player, 2);
    if (world.lastHit && world.stage->seconds(world.step - world.lastHit->step) <= 1)
        markHit(painter, world, *world.lastHit);
}

} // namespace graze
