#include "core/analysis/Hazards.h"

#include "core/sim/Flights.h"

namespace graze {
namespace {

/// For one winding pair.
constexpr std::ptrdiff_t mostPieces = 2000;

bool isDisc(const Shape& shape)
{
    return shape.core().size() == 1 && shape.core()[0] == Vec2{};
}

bool isHostile(const World& world, std::size_t kind)
{
    return world.groups[kind].size() > 0 && canHurtPlayer(world.setup->bodies[kind]);
}

} // namespace

void Hazards::reset(const World& world)
{
    m_setup = world.setup.get();
    m_playerIsDisc = m_setup->playerShapes.size() == 1 && isDisc(m_setup->playerShapes.front());
    m_linkCount = 0;
    list.clear();
    m_flights.clear();
}

void Hazards::add(const World& world, std::uint32_t kind, std::uint32_t i, const Piece& piece, Hazard hazard)
{
    hazard.shape = &piece.shape;
    hazard.reach = m_setup->bodies[kind].inPieces ? piece.shape.reach() : m_setup->bodies[kind].reach;
    hazard.isDisc = isDisc(piece.shape);
    if (piece.swings) {
        hazard.orientation = orientationOf(world, kind, i);
        hazard.turn = sinCos(hazard.orientation);
    }
    list.push_back(hazard);
}

void Hazards::addLink(const Link& link, double radius, Hazard hazard)
{
    if (m_linkCount == m_links.size())
        m_links.emplace_back();
    hazard.position = link.to;
    hazard.shape = &(m_links[m_linkCount++] = Shape::capsule(link.from - link.to, {}, radius));
    hazard.reach = hazard.shape->reach();
    list.push_back(hazard);
}

void Hazards::gatherStep(const World& world, const Bounds& area, double room, const Certainty* certainty)
{
    reset(world);
    for (std::uint32_t kind = 0; kind < world.groups.size(); ++kind) {
        if (!isHostile(world, kind))
            continue;
        const Group& group = world.groups[kind];
        const Bounds near = area.grown(hitReachOf(*m_setup, kind) + room + 1);
        for (const std::uint32_t i : group.living()) {
            if (!isArmed(world, kind, i) || (certainty && !certainty->holdsFor(group.tags[i].clip)))
                continue;
            const bool swept = isSwept(world, kind, i);
            forEachLink(world, kind, i, [&](const Link& link, Step age) {
                if (link.bounds().meets(near))
                    addLink(link, m_setup->bodies[kind].shape().radius(),
                            {.position = {}, .move = {}, .swept = swept && (age > 0 || !certainty)});
            });
            const Hazard plain{.position = group.position(i), .move = swept ? group.move(i) : Vec2{}, .swept = swept};
            const bool winds = swept && !fliesPlainly(world, kind, i);
            if (!winds && !near.united(near.moved(plain.move)).contains(plain.position))
                continue;
            for (const Piece& piece : piecesOf(world, kind, i)) {
                Hazard hazard = plain;
                if (winds) {
                    const Flight flight = flightOf(world, kind, i, piece);
                    if (!flight.bounds().meets(near))
                        break;
                    hazard.flight = static_cast<std::int32_t>(m_flights.size());
                    m_flights.push_back(flight);
                }
                add(world, kind, i, piece, hazard);
            }
        }
    }
}

void Hazards::gatherAhead(const World& world, double steps, double range)
{
    reset(world);
    for (std::uint32_t kind = 0; kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        const RunSetup::BodyPlan& plan = m_setup->bodies[kind];
        const double within = range + hitReachOf(*m_setup, kind);
        for (const std::uint32_t i : group.living(isHostile(world, kind) ? 0 : group.slotCount())) {
            const auto harmlessFor = [&] {
                return static_cast<double>(std::max<Step>(0, plan.warmup - timeAsItsKind(world, kind, i)));
            };
            forEachLink(world, kind, i, [&](const Link& link, Step) {
                if (link.bounds().grown(within).contains(world.player) && harmlessFor() <= steps)
                    addLink(link, plan.shape().radius(),
                            {.position = {}, .move = {}, .harmlessFor = harmlessFor(), .serial = group.tags[i].serial});
            });
            const Vec2 half = group.velocity(i) * (steps / 2);
            const Vec2 middle = group.position(i) + half - world.player;
            if (std::max(std::abs(middle.x) - std::abs(half.x), std::abs(middle.y) - std::abs(half.y)) > within ||
                harmlessFor() > steps)
                continue;
            for (const Piece& piece : piecesOf(world, kind, i))
                add(world, kind, i, piece,
                    {.position = group.position(i),
                     .move = group.velocity(i),
                     .harmlessFor = harmlessFor(),
                     .serial = group.tags[i].serial,
                     .spin = piece.swings ? spinOf(world, kind, i) / m_setup->stepRate : 0});
            if (plan.tail > 0) // What it flies through stays dangerous.
                addLink({group.position(i), group.position(i) + half}, plan.shape().radius(),
                        {.position = {}, .move = {}, .harmlessFor = std::max(harmlessFor(), steps / 2)});
        }
    }
}

double Hazards::gap(const Hazard& hazard, Vec2 offset, const LinearMotion& motion, double enough) const
{
    const double margin = m_setup->hitRule.margin;
    const Vec2 middle = offset + motion.move * ((motion.from + motion.to) / 2);
    const double travel = (std::abs(motion.move.x) + std::abs(motion.move.y)) * (motion.to - motion.from) / 2;
    const double far = enough + margin + hazard.reach + m_setup->playerHull.reach() + travel;
    if (far <= 0 || dot(middle, middle) >= far * far)
        return enough;
    const double least = m_setup->playerHull.leastDistance(offset, motion) - hazard.reach - margin;
    if (least >= enough || (m_playerIsDisc && hazard.isDisc))
        return std::min(least, enough);
    const Shape shape = hazard.shape->placed(offset, hazard.turn);
    for (const Shape& player : m_setup->playerShapes)
        enough = std::min(roughDistance(player, shape, motion) - margin, enough);
    return enough;
}

double Hazards::windingGap(const Hazard& hazard, const Flight& player, double enough, double accuracy) const
{
    const double margin = m_setup->hitRule.margin;
    const Mover body = moverOf(hazard);
    if (body.flight.isStraight() && player.isStraight()) { // Then the disc around it settles most pairs.
        const LinearMotion motion{
            Vec2{body.flight.x.velocity - player.x.velocity, body.flight.y.velocity - player.y.velocity}, -1, 0};
        if (m_setup->playerHull.leastDistance(hazard.position - player.end(), motion) - hazard.reach - margin >= enough)
            return enough;
    }
    for (const Shape& shape : m_setup->playerShapes) {
        SweepEffort effort{mostPieces};
        const double least = leastDistance({shape, player}, body, margin, enough + margin, accuracy, effort);
        enough = least < enough + margin ? least - margin : enough;
    }
    return enough;
}

bool Hazards::hitsPlayerStandingAt(const Hazard& hazard, Vec2 spot) const
{
    return std::ranges::any_of(m_setup->playerShapes, [&](const Shape& player) {
        if (!hazard.winds())
            return hits(player.placed(spot), hazard.shape->placed(hazard.position, hazard.turn), m_setup->hitRule,
                        {hazard.move, -1, 0});
        SweepEffort effort{mostPieces};
        return firstContact({player, Flight::straight(spot, {})}, moverOf(hazard), m_setup->hitRule, effort, 0) ||
               effort.isSpent();
    });
}

Mover Hazards::moverOf(const Hazard& hazard) const
{
    Flight flight = Flight::straight(hazard.position, hazard.move);
    flight.spin.end = hazard.orientation;
    return {*hazard.shape, hazard.winds() ? m_flights[hazard.flight] : flight};
}

double Hazards::roomAhead(Vec2 at, Vec2 move, double first, double last, double enough) const
{
    for (const Hazard& hazard : list)
        enough = roomAhead(hazard, at, move, first, last, enough);
    return enough;
}

Bounds Hazards::boundsOf(const Hazard& hazard) const
{
    if (hazard.winds())
        return sweptBounds(moverOf(hazard));
    const Bounds own = hazard.isDisc ? Bounds{}.grown(hazard.reach) : hazard.shape->placed({}, hazard.turn).bounds();
    return own.moved(hazard.position).united(own.moved(hazard.position - hazard.move));
}

} // namespace graze
