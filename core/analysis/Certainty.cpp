#include "core/analysis/Certainty.h"

#include <utility>

namespace graze {
namespace {

/// For each kind of body, whether its role or that of any descendant has the rule.
std::vector<bool> leadsTo(const Stage& stage, bool RoleRules::*rule)
{
    std::vector<std::vector<std::size_t>> firedBy(stage.bodies.size());
    std::vector<std::size_t> open;
    for (std::size_t kind = 0; kind < stage.bodies.size(); ++kind) {
        if (stage.bodies[kind].role.*rule)
            open.push_back(kind);
        for (const std::size_t emitter : stage.bodies[kind].starts)
            firedBy[stage.emitters[emitter].body].push_back(kind);
    }
    std::vector<bool> leads(stage.bodies.size());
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

Certainty::Certainty(const Stage& stage, Fire fire) : m_rules(stage.profile.rules)
{
    // A further rule of roles or actions does not compile here until doubt has been taught to follow it.
    [[maybe_unused]] const auto [hurtsPlayer, strikes, isTarget] = RoleRules{};
    [[maybe_unused]] const auto [readsPlayer, starts] = ActionRules{};

    const std::vector<bool> toStrikers = leadsTo(stage, &RoleRules::strikes);
    const std::vector<bool> toTargets = leadsTo(stage, &RoleRules::isTarget);
    const auto lineageOf = [&](std::size_t emitter) {
        return Lineage{toStrikers[stage.emitters[emitter].body], toTargets[stage.emitters[emitter].body], true};
    };
    for (std::size_t clip = 0; clip < stage.clips.size(); ++clip)
        m_clips.push_back(stage.profile.timeline[clip].muted ? Lineage{} : lineageOf(stage.clips[clip].emitter));
    m_anyStrikes = std::ranges::any_of(m_clips, &Lineage::strikes);
    if (fire == Fire::Allowed && stage.weapon)
        m_weaponMatters = spreadFrom(lineageOf(*stage.weapon));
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
