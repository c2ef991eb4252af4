#include "core/draw/Frame.h"

#include "core/draw/Theme.h"

namespace graze {
namespace {

constexpr std::size_t spriteBudget = std::size_t{128} << 20U;

bool isShielded(const World& world)
{
    const Step granted = world.stage->options.invincibleUntil;
    return world.isRunning() && world.step < std::max(world.recoversUntil, granted == never ? 0 : granted);
}

void paintPlayer(QPainter& painter, const Frame& frame, const Figure& figure, bool ready)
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
    ready ? figure.paint(painter, frame.player()) : figure.paintGhost(painter, frame.player(), 0);
}

bool showsHealth(const Body& body)
{
    constexpr int manyShots = 5;
    return rulesOf(body.role).isTarget && body.hp >= manyShots;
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

std::size_t BodyPainter::Kind::bytes() const
{
    return looks.armed.bytes + looks.warmingUp.bytes + hitboxes.armed.bytes + hitboxes.warmingUp.bytes;
}

void BodyPainter::prepare(const World& world)
{
    m_stages += std::exchange(m_stage, world.stage) != world.stage ? 1 : 0;
    ++m_frames;
    forgetIdleKinds();
    m_awaitsPictures = false;
    if (m_effort == Effort::Whole)
        return;
    constexpr int patienceMilliseconds = 25;
    m_patience.setRemainingTime(patienceMilliseconds);
    // All the pictures of a frame must fit in memory together, or each would push out the next.
    std::size_t pictures = 0;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind)
        pictures += world.groups[kind].size() > 0 && world.profile().bodies[kind].look.image ? 1 : 0;
    m_mostDetail = Picture::largestSide;
    while (pictures * m_mostDetail * m_mostDetail * sizeof(QRgb) > Picture::memoryBudget / 2)
        m_mostDetail /= 2;
}

void BodyPainter::forgetIdleKinds()
{
    constexpr std::size_t keptWhileIdle = 256;
    if (m_kinds.size() > keptWhileIdle || m_bytes > spriteBudget / 2)
        std::erase_if(m_kinds, [&](const auto& entry) { return entry.second.frame + 1 < m_frames; });
    m_bytes = 0;
    for (const auto& [index, kind] : m_kinds)
        m_bytes += kind.bytes();
}

BodyPainter::Kind& BodyPainter::kindAt(std::size_t index)
{
    auto found = m_kinds.find(index);
    if (found == m_kinds.end() || found->second.stage != m_stages) {
        const Profile& profile = m_stage->profile;
        Appearance appearance =
            index < profile.bodies.size() ? appearanceOf(profile.bodies[index]) : appearanceOf(profile.player);
        if (found == m_kinds.end() || found->second.figure.appearance() != appearance)
            found = m_kinds.insert_or_assign(index, Kind{Figure(std::move(appearance))}).first;
        found->second.hitboxes = {};
        found->second.stage = m_stages;
    }
    found->second.frame = m_frames;
    found->second.figure.limitDetail(m_mostDetail);
    return found->second;
}

bool BodyPainter::isReady(const QPainter& painter, const Figure& figure)
{
    const bool ready = m_effort == Effort::Whole || figure.isReady(painter, m_patience);
    m_awaitsPictures = m_awaitsPictures || !ready;
    return ready;
}

void BodyPainter::addCrowd(QPainter& painter, const Frame& frame, const Motif& motif, SpriteSheet& sheet)
{
    const std::size_t others = m_bytes - std::min(m_bytes, sheet.bytes);
    m_crowds.add(painter, frame, motif, sheet);
    if (others + sheet.bytes > spriteBudget) {
        m_crowds.flush(painter);
        sheet = {};
    }
    m_bytes = others + sheet.bytes;
}

void BodyPainter::paintKind(QPainter& painter, const Frame& frame, std::size_t kind)
{
    const World& world = frame.world;
    const Body& body = world.profile().bodies[kind];
    Kind& drawn = kindAt(kind);
    const Figure& figure = drawn.figure;
    const bool turning = figure.turns() && (body.facing == Body::Facing::Heading || body.spin != 0);
    const std::size_t oldest = world.groups[kind].oldest();
    const std::size_t armed = isReady(painter, figure) ? frame.firstWarmingUp(kind) : oldest;
    addCrowd(painter, frame,
             {kind, armed, frame.drawn(kind), figure.reach(), turning,
              [&](QPainter& onto, QPointF at, double turn) { figure.paintGhost(onto, fromQt(at), turn); }},
             drawn.looks.warmingUp);
    addCrowd(painter, frame,
             {kind, oldest, armed, figure.reach(), turning,
              [&](QPainter& onto, QPointF at, double turn) { figure.paint(onto, fromQt(at), turn); }},
             drawn.looks.armed);
    if (showsHealth(body)) {
        m_crowds.flush(painter);
        paintHealth(painter, frame, kind, figure);
    }
}

void BodyPainter::paint(QPainter& painter, const Frame& frame, Overlays overlays)
{
    const World& world = frame.world;
    prepare(world);
    m_crowds.begin(m_effort == Effort::Live, m_keepGoing);
    const Figure& ship = kindAt(world.groups.size()).figure;
    const auto paintRole = [&](Body::Role role) {
        for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
            if (world.groups[kind].size() > 0 && world.profile().bodies[kind].role == role &&
                (!m_keepGoing || m_keepGoing()))
                paintKind(painter, frame, kind);
        }
    };
    // What can hurt is never hidden by what cannot.
    paintRole(Body::Role::Shot);
    m_crowds.flush(painter);
    if (overlays.player)
        paintPlayer(painter, frame, ship, isReady(painter, ship));
    paintRole(Body::Role::Enemy);
    paintRole(Body::Role::Bullet);
    if (overlays.hitboxes)
        paintHitboxes(painter, frame);
    m_crowds.flush(painter);
    if (world.outcome == Outcome::Lost) { // The world has removed the last body to hit, but the player wants to see it.
        if (const Figure& culprit = kindAt(world.lastHit->kind).figure; isReady(painter, culprit))
            culprit.paint(painter, world.lastHit->position, world.lastHit->orientation);
    }

    if (const Player& player = world.profile().player; overlays.player && (player.look.shape || player.look.image)) {
        const QPainterPath core = outlineOf(world.stage->playerShape.placed(frame.player()));
        if (world.stage->playerShape.reach() * 4 < ship.rect().height()) { // Much smaller than it looks.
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
