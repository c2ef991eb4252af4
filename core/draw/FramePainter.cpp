#include "core/draw/FramePainter.h"

#include <map>

namespace graze {
namespace {

constexpr std::size_t spriteBudget = std::size_t{128} << 20U;

} // namespace

std::size_t BodyPainter::Kind::bytes() const
{
    return looks.armed.bytes + looks.warmingUp.bytes + hitboxes.armed.bytes + hitboxes.warmingUp.bytes + light.bytes +
           flashes.bytes;
}

void BodyPainter::prepare(const World& world, bool calm)
{
    m_setups += std::exchange(m_setup, world.setup) != world.setup ? 1 : 0;
    m_setups += std::exchange(m_isCalm, calm) != calm ? 1 : 0;
    ++m_frames;
    forgetIdleKinds();
    m_awaitsPictures = false;
    if (m_effort == Effort::Whole)
        return;
    constexpr int patienceMilliseconds = 25;
    m_patience.setRemainingTime(patienceMilliseconds);
    // All the pictures of a frame must fit in memory together, or each would push out the next.
    std::map<const std::string*, QSize> pictures;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        if (world.groups[kind].size() == 0 || !world.profile().bodies[kind].look.hasPicture())
            continue;
        const Figure& figure = kindAt(kind).figure;
        pictures.emplace(figure.appearance().picture->data.url.get(), figure.pictureSize());
    }
    const auto bytesAt = [&](int side) {
        std::size_t bytes = 0;
        for (const auto& [data, size] : pictures)
            bytes += sizeof(QRgb) * std::min(size.width(), side) * std::min(size.height(), side);
        return bytes;
    };
    m_mostDetail = limits::pictureSide;
    while (bytesAt(m_mostDetail) > pixelStore::memoryBudget / 2)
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
            appearanceOf(profile, index < profile.bodies.size() ? Place{Part::Body, index} : Place{Part::Player});
        if (m_isCalm)
            appearance = calmed(std::move(appearance));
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
        m_crowds.flush();
        sheet = {};
    }
    m_bytes = others + sheet.bytes;
}

void BodyPainter::addHitboxes(QPainter& painter, Motif motif, bool isWarmingUp)
{
    const RunSetup::BodyPlan& plan = m_setup->bodies[motif.kind];
    motif.reach = motif.sharpReach = plan.reach + pixelSize(painter);
    motif.turning = plan.turns;
    motif.mirrors = !plan.mirroredPieces.empty();
    motif.paint = [&](QPainter& onto, const Pose& pose) {
        const picture::Contour outline =
            picture::contourOf(pose.mirrored ? plan.mirroredPieces : plan.pieces, pose.position, pose.orientation);
        paintDrawing(onto, picture::hitboxDrawing(outline, plan.role, isWarmingUp, {}));
    };
    Sheets& sheets = kindAt(motif.kind).hitboxes;
    addCrowd(painter, motif, isWarmingUp ? sheets.warmingUp : sheets.armed);
}

void BodyPainter::addFlashes(QPainter& painter, Motif motif)
{
    static const Reel reel(picture::flashFrames, picture::flashSeconds / picture::flashFrames, Reel::End::Stops);
    Kind& drawn = kindAt(motif.kind);
    const Figure& figure = drawn.figure;
    motif.reach = picture::flashReach(figure.solidReach());
    motif.variants = figure.appearance().colors.size();
    motif.reel = &reel;
    motif.isLight = true;
    motif.paint = [&](QPainter& onto, const Pose& pose) {
        picture::Layer flash = picture::lightOf(
            picture::flashDrawing(figure.solidReach(), figure.appearance().colors[pose.variant], pose.frame));
        flash.placement.shift = pose.position;
        paintDrawing(onto, {std::move(flash)});
    };
    addCrowd(painter, motif, drawn.flashes);
}

void BodyPainter::addLooks(QPainter& painter, Motif motif, bool isWarmingUp)
{
    Kind& drawn = kindAt(motif.kind);
    const Figure& figure = drawn.figure;
    motif.reach = figure.reach();
    motif.sharpReach = figure.solidReach();
    motif.turning = figure.turns() && everTurns(m_setup->profile.bodies[motif.kind]);
    motif.variants = figure.variants();
    motif.mirrors = m_setup->anyMirrored && figure.isLopsided();
    if (isWarmingUp || !isReady(painter, figure)) {
        motif.paint = std::bind_front(&Figure::paintGhost, &figure);
        return addCrowd(painter, motif, drawn.looks.warmingUp);
    }
    if (const Reel& reel = figure.appearance().reel; reel != Reel())
        motif.reel = &reel;
    if (figure.hasLight()) { // Beneath all of the kind, so that a crowd's glow does not wash out its rims.
        Motif light = motif;
        light.isLight = true;
        light.turning = light.turning && !figure.isLightRound();
        light.reel = figure.isLightRound() ? nullptr : light.reel;
        light.paint = std::bind_front(&Figure::paintLight, &figure);
        addCrowd(painter, light, drawn.light);
        motif.reach = std::min(motif.reach, figure.solidReach() + picture::haloWidth);
    }
    motif.paint = std::bind_front(&Figure::paintSolid, &figure);
    addCrowd(painter, motif, drawn.looks.armed);
}

void BodyPainter::paintBatch(QPainter& painter, const picture::SpriteBatch& batch)
{
    using Style = picture::SpriteBatch::Style;
    if (batch.firstSlot >= batch.endSlot || (m_keepGoing && !m_keepGoing()))
        return;
    const Motif motif{batch.kind, batch.firstSlot, batch.endSlot};
    switch (batch.style) {
    case Style::Look:
    case Style::Ghost:
        return addLooks(painter, motif, batch.style == Style::Ghost);
    case Style::Flash:
        return addFlashes(painter, motif);
    case Style::Hitbox:
    case Style::WarmingHitbox:
        return addHitboxes(painter, motif, batch.style == Style::WarmingHitbox);
    }
}

void BodyPainter::paintLone(QPainter& painter, const picture::LoneSprite& sprite)
{
    const Figure& figure = kindAt(sprite.kind).figure;
    const Pose pose{sprite.position,
                    sprite.orientation,
                    sprite.posture.variant % figure.variants(),
                    sprite.mirrored,
                    figure.appearance().reel.frameAt(sprite.posture),
                    sprite.posture.bank};
    isReady(painter, figure) ? figure.paint(painter, pose) : figure.paintGhost(painter, pose);
}

void BodyPainter::paintTiles(QPainter& painter, const picture::Tiles& tiles)
{
    if (!m_tiles.paint(painter, m_setup->profile, tiles,
                       m_effort == Effort::Live ? std::optional(m_patience) : std::nullopt))
        m_awaitsPictures = true;
}

void BodyPainter::paint(QPainter& painter, const Frame& frame, Overlays overlays)
{
    prepare(frame.world, overlays.calm);
    m_crowds.begin(m_effort == Effort::Live, m_keepGoing);
    m_frame = &frame;
    const auto lookBox = [this](std::size_t kind) { return fromQt(kindAt(kind).figure.rect()); };
    paintDrawing(painter, picture::bodiesDrawing(frame, overlays, viewingOf(painter), lookBox), this);
    m_frame = nullptr;
}

void paintBackground(QPainter& painter, const Canvas& canvas)
{
    paintDrawing(painter, picture::groundDrawing(canvas));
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
