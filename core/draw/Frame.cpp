#include "core/draw/Frame.h"

#include "core/draw/Theme.h"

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

bool showsHealth(const Body& body)
{
    constexpr int manyShots = 5;
    return body.role == Body::Role::Enemy && body.hp >= manyShots;
}

/// A bar over each damaged enemy.
void paintHealth(QPainter& painter, const Frame& frame, std::size_t kind, const Figure& figure)
{
    const Group& group = frame.world.groups[kind];
    for (const std::size_t i : group.living()) {
        const double share = static_cast<double>(group.extras[i].hp) / frame.world.profile().bodies[kind].hp;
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
    std::vector<Kind> kinds;
    const auto add = [&](Appearance appearance) {
        const std::size_t index = kinds.size();
        const bool unchanged = index < m_kinds.size() && m_kinds[index].figure.appearance() == appearance;
        kinds.push_back(unchanged ? std::move(m_kinds[index]) : Kind{Figure(std::move(appearance))});
        kinds.back().hitboxes = {};
    };
    for (const Body& body : profile.bodies)
        add(appearanceOf(body));
    add(appearanceOf(profile.player));
    m_kinds = std::move(kinds);
}

void BodyPainter::limitMemory()
{
    constexpr std::size_t budget = std::size_t{128} << 20U;
    std::size_t bytes = 0;
    for (Kind& kind : m_kinds) {
        for (SpriteSheet* sheet :
             {&kind.looks.armed, &kind.looks.warmingUp, &kind.hitboxes.armed, &kind.hitboxes.warmingUp}) {
            if (bytes + sheet->bytes > budget)
                *sheet = {};
            bytes += sheet->bytes;
        }
    }
}

void BodyPainter::paintKind(QPainter& painter, const Frame& frame, std::size_t kind)
{
    const World& world = frame.world;
    const Body& body = world.profile().bodies[kind];
    const Figure& figure = m_kinds[kind].figure;
    const bool turning = figure.turns() && (body.facing == Body::Facing::Heading || body.spin != 0);
    const std::size_t armed = frame.firstWarmingUp(kind);
    m_crowds.add(painter, frame,
                 {kind, armed, frame.drawn(kind), figure.reach(), turning,
                  [&](QPainter& onto, QPointF at, double turn) { figure.paintGhost(onto, fromQt(at), turn); }},
                 m_kinds[kind].looks.warmingUp);
    m_crowds.add(painter, frame,
                 {kind, world.groups[kind].oldest(), armed, figure.reach(), turning,
                  [&](QPainter& onto, QPointF at, double turn) { figure.paint(onto, fromQt(at), turn); }},
                 m_kinds[kind].looks.armed);
    if (showsHealth(body)) {
        m_crowds.flush(painter);
        paintHealth(painter, frame, kind, figure);
    }
}

void BodyPainter::paint(QPainter& painter, const Frame& frame, Overlays overlays)
{
    const World& world = frame.world;
    prepare(world);
    limitMemory();
    m_crowds.begin(m_effort == Effort::Live);
    const auto paintRole = [&](Body::Role role) {
        for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
            if (world.profile().bodies[kind].role == role && world.groups[kind].size() > 0)
                paintKind(painter, frame, kind);
        }
    };
    // What can hurt is never hidden by what cannot.
    paintRole(Body::Role::Shot);
    m_crowds.flush(painter);
    if (overlays.player)
        paintPlayer(painter, frame, m_kinds.back().figure);
    paintRole(Body::Role::Enemy);
    paintRole(Body::Role::Bullet);
    if (overlays.hitboxes)
        paintHitboxes(painter, frame);
    m_crowds.flush(painter);
    if (world.outcome == Outcome::Lost) // The world has removed the last body to hit, but the player wants to see it.
        m_kinds[world.lastHit->kind].figure.paint(painter, world.lastHit->position, world.lastHit->orientation);

    if (const Player& player = world.profile().player; overlays.player && (player.look.shape || player.look.image)) {
        const QPainterPath core = outlineOf(world.stage->playerShape.placed(frame.player()));
        if (world.stage->playerShape.reach() * 4 <
            m_kinds.back().figure.rect().height()) { // Much smaller than it looks.
            painter.fillPath(core, Qt::white);
            painter.strokePath(core, QPen(overlay::outline, 1));
        }
    }
    if (!overlays.calm)
        paintEffects(painter, frame);
    if (overlays.hitboxes)
        paintPlayersHitbox(painter, frame);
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
    if (overlays.hud)
        paintHud(painter, frame);
}

} // namespace graze
