// For the engine alone: the close look at the few bodies that a move leaves near the player or the border.
// It changes nothing but the body in hand, so it can run on the core whose cache holds that body.
#pragma once

#include "core/sim/Contacts.h"
#include "core/sim/Kernels.h"

namespace graze::engine {

class NarrowPhase {
public:
    NarrowPhase(const World& world, std::size_t kind);

    /// Bodies outside these need no look.
    const BroadPhase& broadPhase() const { return m_broadPhase; }

    bool hasLeft(std::uint32_t i) const
    {
        return !m_safe.contains(m_group.position(i)) && !boundsOf(m_world, m_kind, i).meets(m_allowed) &&
               (m_plan.tail == 0 || hasTailLeft(i)) && !(m_plan.carried && staysWithParent(i));
    }

    /// Notes whether the body hits or grazes the player. If it made a detour, that must be the last of the findings.
    void meetPlayer(std::uint32_t i, Group::Findings& findings) const;

private:
    bool hasTailLeft(std::uint32_t i) const;
    /// One that makes no way of its own goes when its parent does, wherever it swings out to.
    bool staysWithParent(std::uint32_t i) const;
    void meetInPieces(std::uint32_t i, Group::Findings& findings) const;
    void meetWinding(std::uint32_t i, const Group::Detour* detour, Group::Findings& findings) const;

    const World& m_world;
    std::uint32_t m_kind;
    const Group& m_group = m_world.groups[m_kind];
    const RunSetup::BodyPlan& m_plan = m_world.setup->bodies[m_kind];
    Bounds m_safe;
    Bounds m_allowed;
    BroadPhase m_broadPhase;
    HitRule m_grazeRule{m_world.setup->hitRule.margin + m_world.profile().player.grazeDistance,
                        m_world.setup->hitRule.touchingHits};
    std::array<double, 3> m_reaches{}; ///< Between the centres, by `Grazing`: to graze, or else to hit.
    bool m_inPieces = m_plan.inPieces || m_world.setup->playerShapes.size() > 1;
    bool m_threatens;
};

} // namespace graze::engine
