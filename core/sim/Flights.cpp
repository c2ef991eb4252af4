#include "core/sim/Flights.h"

namespace graze {
namespace {

double headingTurnOf(const World& world, std::size_t kind, std::size_t i)
{
    const Group& group = world.groups[kind];
    return group.isSteered() ? group.column(world.setup->bodies[kind].tilts ? Quantity::TiltTurn : Quantity::Turn)[i]
                             : 0;
}

} // namespace

const Group::Detour* detourOf(const Group::Findings& findings, std::size_t i)
{
    const auto found = std::ranges::lower_bound(findings.detours, i, {}, &Group::Detour::slot);
    return found != findings.detours.end() && found->slot == i ? &*found : nullptr;
}

Flight flightOf(const World& world, std::size_t kind, std::size_t i, const Piece& piece, const Group::Detour* detour)
{
    const Group& group = world.groups[kind];
    Flight flight = detour ? Flight{detour->x, detour->y} : Flight::straight(group.position(i), group.move(i));
    if (!piece.swings)
        return flight;
    const Body& body = world.profile().bodies[kind];
    flight.spin = {Orientations(world, kind, 0).spun(i), spinOf(world, kind, i) / world.setup->stepRate};
    if (world.setup->bodies[kind].tilts)
        flight.spin = {flight.spin.end + group.column(Quantity::Tilt)[i],
                       flight.spin.turn + headingTurnOf(world, kind, i)};
    else if (body.facing == Body::Facing::Heading)
        flight.heading = {group.heading(i), headingTurnOf(world, kind, i)};
    return flight;
}

bool fliesPlainly(const World& world, std::size_t kind, std::size_t i, const Group::Detour* detour)
{
    return !detour && (!world.setup->bodies[kind].swings ||
                       (world.profile().bodies[kind].spin == 0 && headingTurnOf(world, kind, i) == 0));
}

} // namespace graze
