#include "core/analysis/Certainty.h"
#include "core/profile/Stage.h"

#include <utility>

namespace graze {
namespace {

/// Whether the player has a say in how much of that gift the trigger gives.
bool playerDecidesGift(const RunSetup& setup, const Trigger& trigger, const Value& gift)
{
    return gift != Value(0.0) && (setup.influence.decides(trigger) || setup.influence.reaches(gift));
}

bool mayTakeLives(const RunSetup& setup, const Trigger& trigger)
{
    const double* fixed = std::get_if<double>(&trigger.gives.lives);
    return setup.profile.rules.lives > 0 && !(fixed && *fixed >= 0);
}

} // namespace

bool Certainty::Lineage::add(const Lineage& other)
{
    bool hasGrown = false;
    for (bool Lineage::*trait : {&Lineage::hurts, &Lineage::strikes, &Lineage::hasTargets, &Lineage::hasPhases,
                                 &Lineage::hasItems, &Lineage::scrolls}) {
        if (other.*trait && !std::exchange(this->*trait, true))
            hasGrown = true;
    }
    return hasGrown;
}

Certainty::Certainty(const RunSetup& setup, Fire fire) : m_setup(setup)
{
    // A further rule of roles or actions does not compile here until doubt has been taught to follow it.
    [[maybe_unused]] const auto [hurtsPlayer, strikes, isTarget, isCollected, isCancelled] = RoleRules{};
    [[maybe_unused]] const auto [readsTarget, starts, becomes, moves, travels] = ActionRules{};

    using Plan = RunSetup::BodyPlan;
    const std::vector<bool> toDangers = setup.kindsLeadingTo([](const Plan& plan) { return plan.role.hurtsPlayer; });
    const std::vector<bool> toStrikers = setup.kindsLeadingTo([](const Plan& plan) { return plan.role.strikes; });
    const std::vector<bool> toTargets = setup.kindsLeadingTo([](const Plan& plan) { return plan.role.isTarget; });
    const std::vector<bool> toPhases = setup.kindsLeadingTo([](const Plan& plan) { return !plan.phases.empty(); });
    const std::vector<bool> toItems = setup.kindsLeadingTo([](const Plan& plan) { return plan.role.isCollected; });
    const std::vector<bool> toGround = setup.kindsLeadingTo([&](const Plan& plan) {
        return setup.profile.bodies[&plan - setup.bodies.data()].attach == Body::Attach::Ground;
    });
    const auto lineageOf = [&](std::optional<std::size_t> emitter) {
        if (!emitter)
            return Lineage{.certain = true};
        const std::size_t kind = setup.emitters[*emitter].body;
        return Lineage{
            toDangers[kind], toStrikers[kind], toTargets[kind], toPhases[kind], toItems[kind], toGround[kind], true};
    };
    for (std::size_t clip = 0; clip < setup.clips.size(); ++clip)
        m_clips.push_back(lineageOf(setup.profile.timeline[clip].muted ? std::nullopt : setup.clips[clip].emitter));
    m_anyStrikes = std::ranges::any_of(m_clips, &Lineage::strikes);
    m_anyItems = std::ranges::any_of(m_clips, &Lineage::hasItems);

    // Options and triggers need no key.
    spreadFrom(lineageOf(setup.playersOptions));
    doubtTriggers(lineageOf);
    m_alwaysDepends = m_alwaysDepends || m_doubtful.hurts || m_doubtful.hasTargets || m_doubtful.hasPhases ||
                      !std::ranges::all_of(m_clips, &Lineage::certain);
    if (fire == Fire::Never)
        return;
    m_weaponMatters = spreadFrom(lineageOf(setup.weapon));
    for (const std::uint32_t clip : setup.speakingClips) { // Fire skips lines, and so hastens what waits for them.
        if (Lineage doubtful; setup.clips[clip].isAwaited && doubt(clip, doubtful)) {
            spreadFrom(doubtful);
            m_weaponMatters = true;
        }
    }
    for (std::size_t clip = hasBombs(setup.profile) ? 0 : m_clips.size(); clip < m_clips.size(); ++clip)
        doubt(clip, m_doubtful);
}

void Certainty::doubtTriggers(const std::function<Lineage(std::optional<std::size_t>)>& lineageOf)
{
    for (std::size_t index = 0; index < m_setup.triggers.size(); ++index) {
        const Trigger& trigger = m_setup.profile.triggers[index];
        // The first never runs for an unhurt player, and a bomb puts all in doubt anyway.
        if (trigger.on == Trigger::Event::Hit || trigger.on == Trigger::Event::Bomb)
            continue;
        m_triggersScore = m_triggersScore || playerDecidesGift(m_setup, trigger, trigger.gives.score);
        m_alwaysDepends = m_alwaysDepends || (m_triggersScore && m_setup.profile.rules.targetScore) ||
                          (mayTakeLives(m_setup, trigger) && playerDecidesGift(m_setup, trigger, trigger.gives.lives));
        Lineage fired = lineageOf(m_setup.triggers[index].emitter);
        // Enemies that are fired from a body belong to that body's clip, and keep it from being cleared.
        const bool holdsUpClips = fired.hasTargets && (trigger.body || (trigger.on && isOfEnemy(*trigger.on)));
        for (std::size_t clip = 0; holdsUpClips && clip < m_clips.size(); ++clip) {
            if (m_setup.clips[clip].isAwaited)
                doubt(clip, fired);
        }
        spreadFrom(fired);
    }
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
        for (const std::uint32_t follower : m_setup.clips[next].followers) {
            doubtful.scrolls = doubtful.scrolls || std::ranges::binary_search(m_setup.scrollingClips, follower);
            open.push_back(follower);
        }
    }
    return wasCertain;
}

bool Certainty::spreadFrom(const Lineage& doubtful)
{
    bool spread = false;
    for (Lineage more = doubtful; m_doubtful.add(more);) {
        for (std::size_t clip = 0; clip < m_clips.size(); ++clip) {
            const Lineage& own = m_clips[clip];
            if ((m_doubtful.strikes && own.hasTargets) || (m_doubtful.hasTargets && own.strikes) ||
                (m_doubtful.scrolls && own.isOnGround))
                spread = doubt(clip, more) || spread;
        }
    }
    return spread;
}

void Certainty::update(const World& world)
{
    for (std::size_t clip = 0; world.anyClipAimed && clip < m_clips.size(); ++clip) {
        if (Lineage doubtful; world.clips[clip].aimed && m_clips[clip].certain && doubt(clip, doubtful))
            spreadFrom(doubtful);
    }
}

bool Certainty::mayWinByScore() const
{
    const Rules& rules = m_setup.profile.rules;
    const bool targetsScore = m_doubtful.hasTargets && (m_anyStrikes || m_doubtful.strikes || rules.escapePenalty != 0);
    return rules.targetScore && (rules.grazeScore > 0 || targetsScore || m_doubtful.hasPhases || m_anyItems ||
                                 m_doubtful.hasItems || m_triggersScore);
}

} // namespace graze
