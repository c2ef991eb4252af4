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
    m_playerIsDisc = isDisc(m_setup->playerShape);
    list.clear();
    m_flights.clear();
}

void Hazards::add(const World& world, std::uint32_t kind, std::uint32_t i, Hazard hazard)
{
    const RunSetup::BodyPlan& plan = m_setup->bodies[kind];
    hazard.kind = kind;
    hazard.reach = plan.reach;
    hazard.isDisc = isDisc(plan.shape);
    if (plan.swings) {
        hazard.orientation = orientationOf(world, kind, i);
        hazard.turn = sinCos(hazard.orientation);
    }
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
            Hazard hazard{.position = group.position(i), .move = swept ? group.move(i) : Vec2{}, .swept = swept};
            if (swept && !fliesPlainly(world, kind, i)) {
                const Flight flight = flightOf(world, kind, i);
                if (!flight.bounds().meets(near))
                    continue;
                hazard.flight = static_cast<std::int32_t>(m_flights.size());
                m_flights.push_back(flight);
            } else if (!near.united(near.moved(hazard.move)).contains(hazard.position)) {
                continue;
            }
            add(world, kind, i, hazard);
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
            const Vec2 half = group.velocity(i) * (steps / 2);
            const Vec2 middle = group.position(i) + half - world.player;
            if (std::max(std::abs(middle.x) - std::abs(half.x), std::abs(middle.y) - std::abs(half.y)) > within)
                continue;
            const auto harmlessFor =
                static_cast<double>(std::max<Step>(0, group.tags[i].born + plan.warmup - world.step));
            if (harmlessFor <= steps)
                add(world, kind, i,
                    {.position = group.position(i), .move = group.velocity(i), .harmlessFor = harmlessFor});
        }
    }
}

double Hazards::gap(const Hazard& hazard, Vec2 offset, const Path& path, double enough) const
{
    const double margin = m_setup->hitRule.margin;
    const Vec2 middle = offset + path.move * ((path.from + path.to) / 2);
    const double travel = (std::abs(path.move.x) + std::abs(path.move.y)) * (path.to - path.from) / 2;
    const double far = enough + margin + hazard.reach + m_setup->playerHull.reach() + travel;
    if (far <= 0 || dot(middle, middle) >= far * far)
        return enough;
    const double least = m_setup->playerHull.leastDistance(offset, path) - hazard.reach - margin;
    if (least >= enough || (m_playerIsDisc && hazard.isDisc))
        return std::min(least, enough);
    const Shape shape = m_setup->bodies[hazard.kind].shape.placed(offset, hazard.turn);
    return std::min(roughDistance(m_setup->playerShape, shape, path) - margin, enough);
}

double Hazards::windingGap(const Hazard& hazard, const Flight& player, double enough, double accuracy) const
{
    const double margin = m_setup->hitRule.margin;
    const Mover body = moverOf(hazard);
    if (body.flight.isStraight() && player.isStraight()) { // Then the disc around it settles most pairs.
        const Path path{Vec2{body.flight.x.velocity - player.x.velocity, body.flight.y.velocity - player.y.velocity},
                        -1, 0};
        if (m_setup->playerHull.leastDistance(hazard.position - player.end(), path) - hazard.reach - margin >= enough)
            return enough;
    }
    SweepEffort effort{mostPieces};
    const double least = leastDistance({m_setup->playerShape, player}, body, margin, enough + margin, accuracy, effort);
    return least < enough + margin ? least - margin : enough;
}

bool Hazards::hitsPlayerStandingAt(const Hazard& hazard, Vec2 spot) const
{
    if (!hazard.winds()) {
        return hits(m_setup->playerShape.placed(spot),
                    m_setup->bodies[hazard.kind].shape.placed(hazard.position, hazard.turn), m_setup->hitRule,
                    {hazard.move, -1, 0});
    }
    SweepEffort effort{mostPieces};
    return firstContact({m_setup->playerShape, Flight::straight(spot, {})}, moverOf(hazard), m_setup->hitRule, effort,
                        0) ||
           effort.isSpent();
}

Mover Hazards::moverOf(const Hazard& hazard) const
{
    Flight flight = Flight::straight(hazard.position, hazard.move);
    flight.spin.end = hazard.orientation;
    return {m_setup->bodies[hazard.kind].shape, hazard.winds() ? m_flights[hazard.flight] : flight};
}

double Hazards::roomAhead(Vec2 at, Vec2 move, double first, double last, double enough) const
{
    for (const Hazard& hazard : list) {
        if (hazard.harmlessFor <= last) {
            const Path path{hazard.move - move, std::max(0.0, hazard.harmlessFor - first), last - first};
            enough = gap(hazard, hazard.position + hazard.move * first - at, path, enough);
        }
    }
    return enough;
}

Bounds Hazards::boundsOf(const Hazard& hazard) const
{
    if (hazard.winds())
        return sweptBounds(moverOf(hazard));
    const Bounds own = hazard.isDisc ? Bounds{}.grown(hazard.reach)
                                     : m_setup->bodies[hazard.kind].shape.placed({}, hazard.turn).bounds();
    return own.moved(hazard.position).united(own.moved(hazard.position - hazard.move));
}

} // namespace graze
