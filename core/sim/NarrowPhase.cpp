#include "core/sim/NarrowPhase.h"
#include "core/sim/Solids.h"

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
    const double toHit = hitReachOf(setup, kind) + length(world.playerMove) + slack;
    m_reaches = {both + std::max(0.0, setup.hitRule.margin + setup.profile.player.grazeDistance), toHit, toHit};
    m_broadPhase = {quiet.grown(-slack), world.player,
                    m_threatens ? watchedReach(world) + m_plan.reach + slack
                                : -std::numeric_limits<double>::infinity()};
}

void NarrowPhase::meetPlayer(std::uint32_t i, Group::Findings& findings) const
{
    if (m_inPieces)
        return meetInPieces(i, findings);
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
    const LinearMotion motion = motionBetween(move, m_world.playerMove);
    const double least = setup.playerHull.leastDistance(offset, motion) - m_plan.reach - slack;
    const bool mayHit = least <= std::max(setup.hitRule.margin, 0.0);
    const bool mayGraze = m_group.grazed[i] == Group::Untouched && least <= std::max(m_grazeRule.margin, 0.0);
    if (!mayHit && !mayGraze)
        return;
    if (move && !fliesPlainly(m_world, m_kind, i, nullptr))
        return meetWinding(i, nullptr, findings);
    const Shape player = setup.playerShapes.front().placed(m_world.player);
    const Shape shape = hitboxOf(m_world, m_kind, i);
    const auto contact = mayHit ? firstContact(player, shape, motion, setup.hitRule, roughBits) : std::nullopt;
    if (contact || (mayGraze && hits(player, shape, m_grazeRule, motion)))
        findings.encounters.push_back({i, contact});
}

void NarrowPhase::meetWinding(std::uint32_t i, const Group::Detour* detour, Group::Findings& findings) const
{
    const Mover player = playersMover(m_world);
    const Mover body{m_plan.shape(), flightOf(m_world, m_kind, i, m_plan.pieces.front(), detour)};
    const std::optional<double> contact = windingContact(m_world, player, body, m_world.setup->hitRule, roughBits);
    if (contact || (m_group.grazed[i] == Group::Untouched && windingContact(m_world, player, body, m_grazeRule, 0)))
        findings.encounters.push_back({i, contact});
}

void NarrowPhase::meetInPieces(std::uint32_t i, Group::Findings& findings) const
{
    if (!m_threatens || isWarmingUp(m_world, m_kind, i))
        return;
    const bool mayGraze = m_group.grazed[i] == Group::Untouched;
    const NearPlayer near(m_world, {m_kind, i}, findings, mayGraze ? m_grazeRule : m_world.setup->hitRule);
    if (near.bodys.empty())
        return;
    ++findings.tested;
    if (const std::optional<Meeting> hit = near.meeting(m_world, m_world.setup->hitRule, roughBits))
        findings.encounters.push_back({i, hit->time});
    else if (mayGraze && near.meeting(m_world, m_grazeRule, 0))
        findings.encounters.push_back({i, std::nullopt});
}

bool NarrowPhase::staysWithParent(std::uint32_t i) const
{
    return isHeldByParent(m_world, m_kind, i) &&
           (m_group.column(Quantity::Speed)[i] == 0 || m_world.profile().bodies[m_kind].attach == Body::Attach::Chain ||
            m_world.profile().emitters[m_group.tags[i].emitter].formation);
}

bool NarrowPhase::hasTailLeft(std::uint32_t i) const
{
    const Bounds allowed = m_allowed.grown(m_plan.shape().radius());
    bool hasLeft = true;
    forEachLink(m_world, m_kind, i,
                [&](const Link& link, Step) { hasLeft = hasLeft && !link.bounds().meets(allowed); });
    return hasLeft;
}

} // namespace graze::engine
