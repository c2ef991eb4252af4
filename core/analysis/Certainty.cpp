#include "core/analysis/Certainty.h"
#include "core/profile/Stage.h"

#include <utility>

namespace graze {

bool dependsOnPlayer(const World& world)
{
    return world.anyClipAimed;
}

Certainty::Certainty(const RunSetup& setup, Fire fire) : m_setup(setup)
{
    // A further rule of roles or actions does not compile here until doubt has been taught to follow it.
    [[maybe_unused]] const auto [hurtsPlayer, strikes, isTarget, isCollected, isCancelled] = RoleRules{};
    [[maybe_unused]] const auto [readsTarget, starts, becomes, travels] = ActionRules{};

    using Plan = RunSetup::BodyPlan;
    const std::vector<bool> toStrikers = setup.kindsLeadingTo([](const Plan& plan) { return plan.role.strikes; });
    const std::vector<bool> toTargets = setup.kindsLeadingTo([](const Plan& plan) { return plan.role.isTarget; });
    const std::vector<bool> toPhases = setup.kindsLeadingTo([](const Plan& plan) { return !plan.phases.empty(); });
    const std::vector<bool> toItems = setup.kindsLeadingTo([](const Plan& plan) { return plan.role.isCollected; });
    const auto lineageOf = [&](std::optional<std::size_t> emitter) {
        if (!emitter)
            return Lineage{.certain = true};
        const std::size_t kind = setup.emitters[*emitter].body;
        return Lineage{toStrikers[kind], toTargets[kind], toPhases[kind], toItems[kind], true};
    };
    for (std::size_t clip = 0; clip < setup.clips.size(); ++clip)
        m_clips.push_back(lineageOf(setup.profile.timeline[clip].muted ? std::nullopt : setup.clips[clip].emitter));
    m_anyStrikes = std::ranges::any_of(m_clips, &Lineage::strikes);
    m_anyItems = std::ranges::any_of(m_clips, &Lineage::hasItems);
    if (fire == Fire::Never)
        return;
    m_weaponMatters = spreadFrom(lineageOf(setup.weapon));
    for (std::size_t clip = hasBombs(setup.profile) ? 0 : m_clips.size(); clip < m_clips.size(); ++clip)
        doubt(clip, m_doubtful);
}

bool Certainty::doubt(std::size_t clip, Lineage& doubtful)
{
    const bool wasCertain = m_clips[clip].certain;
    for (std::vector<std::size_t> open{clip}; !open.empty();) {
        const std::size_t next = open.back();
        open.pop_back();
        if (!std::exchange(m_clips[next].certain, false))
            continue;
        doubtful.add(m_clips[next]);
        open.insert(open.end(), m_setup.clips[next].followers.begin(), m_setup.clips[next].followers.end());
    }
    return wasCertain;
}

bool Certainty::spreadFrom(Lineage doubtful)
{
    bool spread = false;
    while ((doubtful.strikes && !m_doubtful.strikes) || (doubtful.hasTargets && !m_doubtful.hasTargets)) {
        m_doubtful.add(doubtful);
        for (std::size_t clip = 0; clip < m_clips.size(); ++clip) {
            if ((m_doubtful.strikes && m_clips[clip].hasTargets) || (m_doubtful.hasTargets && m_clips[clip].strikes))
                spread = doubt(clip, doubtful) || spread;
        }
    }
    m_doubtful.add(doubtful);
    return spread;
}

void Certainty::update(const World& world)
{
    for (std::size_t clip = 0; dependsOnPlayer(world) && clip < m_clips.size(); ++clip) {
        if (Lineage doubtful; world.clips[clip].aimed && m_clips[clip].certain && doubt(clip, doubtful))
            spreadFrom(doubtful);
    }
}

bool Certainty::mayWinByScore() const
{
    const Rules& rules = m_setup.profile.rules;
    const bool targetsScore = m_doubtful.hasTargets && (m_anyStrikes || m_doubtful.strikes || rules.escapePenalty < 0);
    return rules.targetScore &&
           (rules.grazeScore > 0 || targetsScore || m_doubtful.hasPhases || m_anyItems || m_doubtful.hasItems);
}

} // namespace graze
