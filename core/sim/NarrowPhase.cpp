#include "core/sim/NarrowPhase.h"

namespace graze::engine {

NarrowPhase::NarrowPhase(const World& world, std::size_t kind)
    : m_world(world), m_kind(static_cast<std::uint32_t>(kind))
{
    const Body& body = world.profile().bodies[kind];
    const Canvas& canvas = world.profile().canvas;
    m_safe = body.edge == Body::Edge::Wrap ? canvas.bounds() : m_plan.surelyInside;
    m_allowed = canvas.bounds().grown(canvas.margin);
    m_threatens = canHurtPlayer(m_plan) && canBeHit(world);
    const Bounds quiet = body.edge == Body::Edge::Vanish ? m_safe : canvas.bounds().grown(-m_plan.reach);
    const RunSetup& setup = *world.setup;
    const double both = setup.playerHull.reach() + m_plan.reach + length(world.playerMove) + slack;
    m_reaches = {both + std::max(0.0, setup.hitRule.margin + setup.profile.player.grazeDistance),
                 hitReachOf(setup, kind) + length(world.playerMove) + slack};
    m_broadPhase = {quiet.grown(-slack), world.player,
                    m_threatens ? watchedReach(world) + m_plan.reach + slack
                                : -std::numeric_limits<double>::infinity()};
}

void NarrowPhase::meetPlayer(std::uint32_t i, Group::Findings& findings) const
{
    const RunSetup& setup = *m_world.setup;
    if (!findings.detours.empty() && findings.detours.back().slot == i && isSwept(m_world, m_kind, i)) {
        const Group::Detour& detour = findings.detours.back();
        if (m_threatens && !isWarmingUp(m_world, m_kind, i) &&
            Flight{detour.x, detour.y}.bounds().grown(m_broadPhase.reach).contains(m_world.player)) {
            ++findings.tested;
            meetWinding(i, &detour, findings);
        }
        return;
    }
    const Vec2 offset = m_group.position(i) - m_world.player;
    const std::optional<Vec2> move = sweptMove(m_world, {m_kind, i});
    const Vec2 stride = move.value_or(Vec2{});
    if (std::max(std::abs(offset.x) - std::abs(stride.x), std::abs(offset.y) - std::abs(stride.y)) >
            m_broadPhase.reach ||
        isWarmingUp(m_world, m_kind, i))
        return;
    ++findings.tested;
    // Most of a crowd has grazed already and is plainly too far away to hit.
    const double within = m_reaches[m_group.grazed[i]] + std::abs(stride.x) + std::abs(stride.y);
    if (dot(offset, offset) > within * within)
        return;
    if (move && !m_world.playerFlight.isStraight())
        return meetWinding(i, nullptr, findings);
    // A disc around the body settles most pairs before any shape is built.
    const Path path = pathBetween(move, m_world.playerMove);
    const double least = setup.playerHull.leastDistance(offset, path) - m_plan.reach - slack;
    const bool mayHit = least <= std::max(setup.hitRule.margin, 0.0);
    const bool mayGraze = m_group.grazed[i] == 0 && least <= std::max(m_grazeRule.margin, 0.0);
    if (!mayHit && !mayGraze)
        return;
    if (move && !fliesPlainly(m_world, m_kind, i, nullptr))
        return meetWinding(i, nullptr, findings);
    const Shape player = setup.playerShape.placed(m_world.player);
    const Shape shape = hitboxOf(m_world, m_kind, i);
    const auto contact = mayHit ? firstContact(player, shape, path, setup.hitRule, roughBits) : std::nullopt;
    if (contact || (mayGraze && hits(player, shape, m_grazeRule, path)))
        findings.encounters.push_back({i, contact});
}

void NarrowPhase::meetWinding(std::uint32_t i, const Group::Detour* detour, Group::Findings& findings) const
{
    const Mover player = playersMover(m_world);
    const Mover body{m_plan.shape, flightOf(m_world, m_kind, i, detour)};
    const std::optional<double> contact = windingContact(m_world, player, body, m_world.setup->hitRule, roughBits);
    if (contact || (m_group.grazed[i] == 0 && windingContact(m_world, player, body, m_grazeRule, 0)))
        findings.encounters.push_back({i, contact});
}

} // namespace graze::engine
