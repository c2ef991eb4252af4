#include "core/draw/FramePainter.h"

namespace graze {
namespace {

constexpr std::size_t spriteBudget = std::size_t{128} << 20U;

} // namespace

std::size_t BodyPainter::Kind::bytes() const
{
    return looks.armed.bytes + looks.warmingUp.bytes + hitboxes.armed.bytes + hitboxes.warmingUp.bytes;
}

void BodyPainter::prepare(const World& world)
{
    m_setups += std::exchange(m_setup, world.setup) != world.setup ? 1 : 0;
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
    m_mostDetail = Bitmap::largestSide;
    while (pictures * m_mostDetail * m_mostDetail * sizeof(QRgb) > Bitmap::memoryBudget / 2)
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
    if (found == m_kinds.end() || found->second.setup != m_setups) {
        const Profile& profile = m_setup->profile;
        Appearance appearance =
            index < profile.bodies.size() ? appearanceOf(profile.bodies[index]) : appearanceOf(profile.player);
        if (found == m_kinds.end() || found->second.figure.appearance() != appearance)
            found = m_kinds.insert_or_assign(index, Kind{Figure(std::move(appearance))}).first;
        found->second.hitboxes = {};
        found->second.setup = m_setups;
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

void BodyPainter::addCrowd(QPainter& painter, const Motif& motif, SpriteSheet& sheet)
{
    const std::size_t others = m_bytes - std::min(m_bytes, sheet.bytes);
    m_crowds.add(painter, *m_frame, motif, sheet);
    if (others + sheet.bytes > spriteBudget) {
        m_crowds.flush(painter);
        sheet = {};
    }
    m_bytes = others + sheet.bytes;
}

void BodyPainter::paintBatch(QPainter& painter, const picture::SpriteBatch& batch)
{
    using Style = picture::SpriteBatch::Style;
    if (batch.firstSlot >= batch.endSlot || (m_keepGoing && !m_keepGoing()))
        return;
    Kind& drawn = kindAt(batch.kind);
    Motif motif{batch.kind, batch.firstSlot, batch.endSlot};
    if (batch.style == Style::Hitbox || batch.style == Style::WarmingHitbox) {
        const RunSetup::BodyPlan& plan = m_setup->bodies[batch.kind];
        const bool isWarmingUp = batch.style == Style::WarmingHitbox;
        motif.reach = plan.reach + pixelSize(painter);
        motif.turning = plan.turns;
        motif.mirrors = !plan.mirroredPieces.empty();
        motif.paint = [&](QPainter& onto, const Pose& pose) {
            const picture::Contour outline =
                picture::contourOf(pose.mirrored ? plan.mirroredPieces : plan.pieces, pose.position, pose.orientation);
            paintDrawing(onto, picture::hitboxDrawing(outline, plan.role, isWarmingUp, {}));
        };
        return addCrowd(painter, motif, isWarmingUp ? drawn.hitboxes.warmingUp : drawn.hitboxes.armed);
    }
    const Body& body = m_setup->profile.bodies[batch.kind];
    const Figure& figure = drawn.figure;
    const bool isGhost = batch.style == Style::Ghost || !isReady(painter, figure);
    motif.reach = figure.reach();
    motif.turning = figure.turns() && everTurns(body);
    motif.variants = figure.hasPicture() ? 1 : figure.appearance().colors.size();
    motif.mirrors = m_setup->anyMirrored && (figure.hasPicture() || isLopsided(figure.appearance().shape));
    motif.paint = [&](QPainter& onto, const Pose& pose) {
        isGhost ? figure.paintGhost(onto, pose) : figure.paint(onto, pose);
    };
    addCrowd(painter, motif, isGhost ? drawn.looks.warmingUp : drawn.looks.armed);
}

void BodyPainter::paintLone(QPainter& painter, const picture::LoneSprite& sprite)
{
    const Figure& figure = kindAt(sprite.kind).figure;
    const Pose pose{sprite.position, sprite.orientation, sprite.variant % figure.appearance().colors.size(),
                    sprite.mirrored};
    isReady(painter, figure) ? figure.paint(painter, pose) : figure.paintGhost(painter, pose);
}

void BodyPainter::paint(QPainter& painter, const Frame& frame, Overlays overlays)
{
    prepare(frame.world);
    m_crowds.begin(m_effort == Effort::Live, m_keepGoing);
    m_frame = &frame;
    const auto lookBox = [this](std::size_t kind) { return fromQt(kindAt(kind).figure.rect()); };
    paintDrawing(painter, picture::bodiesDrawing(frame, overlays, viewingOf(painter), lookBox), this);
    m_frame = nullptr;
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
        paintDrawing(painter, picture::hudDrawing(frame, typesetter()));
}

} // namespace graze
