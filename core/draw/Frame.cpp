#include "core/draw/Frame.h"

#include "core/draw/Theme.h"

#include <QPaintEngine>

namespace graze {
namespace {

bool isShielded(const World& world)
{
    const Step granted = world.stage->options.invincibleUntil;
    return world.isRunning() && world.step < std::max(world.recoversUntil, granted == never ? 0 : granted);
}

void paintPlayer(QPainter& painter, const Frame& frame, const Figure& figure)
{
    const PainterScope scope(painter);
    const double size = std::max(figure.rect().width(), figure.rect().height());
    const QColor color = toQt(figure.appearance().color);
    painter.setBrush(Qt::NoBrush);
    if (isShielded(frame.world)) { // A steady shield rather than a flashing ship.
        painter.setPen(QPen(faded(color, 0.8), 1.5, Qt::DotLine));
        painter.drawEllipse(toQt(frame.player()), size * 0.75 + 6, size * 0.75 + 6);
        painter.setOpacity(0.55);
    } else if (size < 10) { // A speck of a player would be lost among the bullets.
        painter.setPen(QPen(faded(color, 0.55), 1.5));
        painter.drawEllipse(toQt(frame.player()), 10, 10);
    }
    figure.paint(painter, frame.player());
}

/// A bar over each damaged enemy that takes many shots.
void paintHealth(QPainter& painter, const Frame& frame, std::size_t kind, const Figure& figure)
{
    constexpr int manyShots = 5;
    const Body& body = frame.world.profile().bodies[kind];
    for (std::size_t i = 0; body.role == Body::Role::Enemy && body.hp >= manyShots && i < frame.drawn(kind); ++i) {
        const double share = static_cast<double>(frame.world.groups[kind].steering[i].hp) / body.hp;
        if (share == 1)
            continue;
        const double width = std::max(figure.rect().width(), 16.0);
        const QPointF corner = toQt(frame.position(kind, i)) + QPointF(-width / 2, figure.rect().top() - 7);
        painter.fillRect(QRectF(corner, QSizeF(width, 3)), faded(Qt::gray, 0.5));
        painter.fillRect(QRectF(corner, QSizeF(width * share, 3)), toQt(frame.world.profile().hudColor));
    }
}

} // namespace

void BodyPainter::prepare(const World& world)
{
    if (m_stage == world.stage)
        return;
    m_stage = world.stage;
    const Profile& profile = world.profile();
    std::vector<Figure> figures;
    const auto add = [&](Appearance appearance) {
        const std::size_t index = figures.size();
        const bool unchanged = index < m_figures.size() && m_figures[index].appearance() == appearance;
        figures.push_back(unchanged ? std::move(m_figures[index]) : Figure(std::move(appearance)));
    };
    for (const Body& body : profile.bodies)
        add(appearanceOf(body));
    add(appearanceOf(profile.player));
    m_figures = std::move(figures);
}

void BodyPainter::paintKind(QPainter& painter, const Frame& frame, std::size_t kind)
{
    const World& world = frame.world;
    const Body& body = world.profile().bodies[kind];
    Figure& figure = m_figures[kind];
    const bool turning = figure.turns() && (body.facing == Body::Facing::Heading || body.spin != 0);
    const auto orientation = [&](std::size_t i) { return turning ? orientationOf(world, kind, i, frame.stepsAgo) : 0; };

    // The youngest come last, so the bodies that are still warming up are a tail.
    std::size_t armed = frame.drawn(kind);
    for (; armed > 0 && isWarmingUp(world, kind, armed - 1); --armed)
        figure.paintGhost(painter, frame.position(kind, armed - 1), orientation(armed - 1));

    const double ratio = painter.device()->devicePixelRatio();
    const QTransform toDevice = painter.worldTransform() * QTransform::fromScale(ratio, ratio);
    if (painter.paintEngine()->type() != QPaintEngine::Raster || !figure.canStamp(toDevice.m11(), turning)) {
        for (std::size_t i = 0; i < armed; ++i)
            figure.paint(painter, frame.position(kind, i), orientation(i));
        return;
    }
    const PainterScope scope(painter);
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    for (std::size_t i = 0; i < armed; ++i)
        figure.stamp(painter, toDevice.map(toQt(frame.position(kind, i))), orientation(i), toDevice.m11());
}

void BodyPainter::paint(QPainter& painter, const Frame& frame, Overlays overlays)
{
    const World& world = frame.world;
    prepare(world);
    const auto paintRole = [&](Body::Role role) {
        for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
            if (world.profile().bodies[kind].role == role && world.groups[kind].size() > 0) {
                paintKind(painter, frame, kind);
                paintHealth(painter, frame, kind, m_figures[kind]);
            }
        }
    };
    // What can hurt is never hidden by what cannot.
    paintRole(Body::Role::Shot);
    if (overlays.player)
        paintPlayer(painter, frame, m_figures.back());
    paintRole(Body::Role::Enemy);
    paintRole(Body::Role::Bullet);
    if (world.outcome == Outcome::Lost) // The world has removed the last body to hit, but the player wants to see it.
        m_figures[world.lastHit->kind].paint(painter, world.lastHit->position, world.lastHit->orientation);

    if (const Player& player = world.profile().player; overlays.player && (player.look.shape || player.look.image)) {
        const QPainterPath core = outlineOf(world.stage->playerShape.placed(frame.player()));
        if (world.stage->playerShape.reach() * 4 < m_figures.back().rect().height()) { // Much smaller than it looks.
            painter.fillPath(core, Qt::white);
            painter.strokePath(core, QPen(overlay::outline, 1));
        }
    }
}

void paintBackground(QPainter& painter, const Canvas& canvas)
{
    painter.fillRect(toQt(canvas.bounds()), toQt(canvas.background));
}

void paintFrame(QPainter& painter, BodyPainter& bodies, const Frame& frame, Overlays overlays)
{
    painter.setRenderHint(QPainter::Antialiasing);
    paintBackground(painter, frame.world.profile().canvas);
    bodies.paint(painter, frame, overlays);
    paintEffects(painter, frame);
    if (overlays.hitboxes)
        paintHitboxes(painter, frame);
    if (overlays.hud)
        paintHud(painter, frame);
}

} // namespace graze
