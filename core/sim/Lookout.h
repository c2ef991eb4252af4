// For the engine alone: the close look at the few bodies that a move leaves near the player or the border.
// It changes nothing but the body in hand, so it can run on the core whose cache holds that body.
#pragma once

#include "core/sim/Contacts.h"
#include "core/sim/Kernels.h"

namespace graze::phases {

class Lookout {
public:
    Lookout(const World& world, std::size_t kind);

    /// Bodies outside these need no look.
    const Watch& watch() const { return m_watch; }

    bool hasLeft(std::uint32_t i) const
    {
        return !m_safe.contains(m_group.position(i)) && !boundsOf(m_world, m_kind, i).meets(m_allowed);
    }

    /// Notes whether the body hits or grazes the player. If it made a detour, that must be the last of the findings.
    void meetPlayer(std::uint32_t i, Group::Findings& findings) const;

private:
    void meetWinding(std::uint32_t i, const Group::Detour* detour, Group::Findings& findings) const;

    const World& m_world;
    std::uint32_t m_kind;
    const Group& m_group = m_world.groups[m_kind];
    const Stage::BodyPlan& m_plan = m_world.stage->bodies[m_kind];
    Bounds m_safe;
    Bounds m_allowed;
    Watch m_watch;
    HitRule m_grazeRule{m_world.stage->hitRule.margin + m_world.profile().player.grazeDistance,
                        m_world.stage->hitRule.touchingHits};
    std::array<double, 2> m_reaches{}; ///< Between the centres: to graze, and to hit.
    bool m_threatens;
};

} // namespace graze::phases
