#include "core/analysis/Certainty.h"

#include <utility>

namespace graze {
namespace {

/// For each kind of body, whether its role or that of any descendant has the rule.
std::vector<bool> leadsTo(const RunSetup& setup, bool RoleRules::*rule)
{
    std::vector<std::vector<std::size_t>> firedBy(setup.bodies.size());
    std::vector<std::size_t> open;
    for (std::size_t kind = 0; kind < setup.bodies.size(); ++kind) {
        if (setup.bodies[kind].role.*rule)
            open.push_back(kind);
        for (const std::size_t emitter : setup.bodies[kind].starts)
            firedBy[setup.emitters[emitter].body].push_back(kind);
    }
    std::vector<bool> leads(setup.bodies.size());
    while (!open.empty()) {
        const std::size_t kind = open.back();
        open.pop_back();
        if (!leads[kind])
            open.insert(open.end(), firedBy[kind].begin(), firedBy[kind].end());
        leads[kind] = true;
    }
    return leads;
}

} // namespace

bool dependsOnPlayer(const World& world)
{
    return world.anyClipAimed;
}

Certainty::Certainty(const RunSetup& setup, Fire fire) : m_rules(setup.profile.rules)
{
    // A further rule of roles or actions does not compile here until doubt has been taught to follow it.
    [[maybe_unused]] const auto [hurtsPlayer, strikes, isTarget] = RoleRules{};
    [[maybe_unused]] const auto [readsPlayer, starts] = ActionRules{};

    const std::vector<bool> toStrikers = leadsTo(setup, &RoleRules::strikes);
    const std::vector<bool> toTargets = leadsTo(setup, &RoleRules::isTarget);
    const auto lineageOf = [&](std::size_t emitter) {
        return Lineage{toStrikers[setup.emitters[emitter].body], toTargets[setup.emitters[emitter].body], true};
    };
    for (std::size_t clip = 0; clip < setup.clips.size(); ++clip)
        m_clips.push_back(setup.profile.timeline[clip].muted ? Lineage{} : lineageOf(setup.clips[clip].emitter));
    m_anyStrikes = std::ranges::any_of(m_clips, &Lineage::strikes);
    if (fire == Fire::Allowed && setup.weapon)
        m_weaponMatters = spreadFrom(lineageOf(*setup.weapon));
}

bool Certainty::spreadFrom(Lineage doubtful)
{
    bool spread = false;
    while ((doubtful.strikes && !m_doubtful.strikes) || (doubtful.hasTargets && !m_doubtful.hasTargets)) {
        m_doubtful = {m_doubtful.strikes || doubtful.strikes, m_doubtful.hasTargets || doubtful.hasTargets};
        for (Lineage& clip : m_clips) {
            if (!(m_doubtful.strikes && clip.hasTargets) && !(m_doubtful.hasTargets && clip.strikes))
                continue;
            spread = spread || clip.certain;
            clip.certain = false;
            doubtful = {doubtful.strikes || clip.strikes, doubtful.hasTargets || clip.hasTargets};
        }
    }
    return spread;
}

void Certainty::update(const World& world)
{
    for (std::size_t clip = 0; dependsOnPlayer(world) && clip < m_clips.size(); ++clip) {
        if (world.clips[clip].aimed && std::exchange(m_clips[clip].certain, false))
            spreadFrom(m_clips[clip]);
    }
}

bool Certainty::mayWinByScore() const
{
    const bool targetsScore =
        m_doubtful.hasTargets && (m_anyStrikes || m_doubtful.strikes || m_rules.escapePenalty < 0);
    return m_rules.targetScore && (m_rules.grazeScore > 0 || targetsScore);
}

} // namespace graze
