#include "core/analysis/Question.h"

#include "core/profile/Uses.h"

#include <chrono>
#include <ctime>

namespace graze {
namespace {

constexpr double usualSeconds = 30;

double secondsOn(Clock clock)
{
    return clock == Clock::Wall
               ? std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count()
               : static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

Profile withGoal(Profile profile, std::optional<double> seconds)
{
    profile.rules.survive = seconds.value_or(profile.rules.survive.value_or(usualSeconds));
    return profile;
}

RunOptions untouchable(RunOptions options)
{
    options.invincibleUntil = never;
    return options;
}

/// For each body, whether it is an enemy or fires one, however indirectly.
std::vector<bool> leadsToEnemies(const Stage& stage)
{
    const std::vector<Body>& bodies = stage.profile.bodies;
    std::vector<std::vector<std::size_t>> firedBy(bodies.size());
    std::vector<std::size_t> open;
    for (std::size_t kind = 0; kind < bodies.size(); ++kind) {
        if (bodies[kind].role == Body::Role::Enemy)
            open.push_back(kind);
        for (std::size_t k = 0; k < bodies[kind].actions.size(); ++k) {
            if (std::holds_alternative<Action::Emit>(bodies[kind].actions[k].effect))
                firedBy[stage.emitters[stage.bodies[kind].emitterOfAction[k]].body].push_back(kind);
        }
    }
    std::vector<bool> leads(bodies.size());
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

Question::Question(Profile profile, RunOptions options, std::optional<double> seconds)
    : start(withGoal(std::move(profile), seconds), options), scout(start.profile(), untouchable(options)),
      goal(std::max<Step>(1, start.stage->steps(*start.profile().rules.survive)))
{
}

Progress within(double seconds, Progress progress, Clock clock)
{
    return
        [=, progress = std::move(progress), start = secondsOn(clock), calls = 0U, spent = 0.0](double share) mutable {
            if (clock == Clock::Wall || calls++ % 16 == 0) // Reading the processor's costs more than a small step.
                spent = secondsOn(clock) - start;
            return spent < seconds && (!progress || progress(std::max(share, spent / seconds)));
        };
}

bool dependsOnPlayer(const World& world)
{
    return std::ranges::any_of(world.clips, &Firing::aimed);
}

Certainty::Certainty(const Stage& stage, Fire fire) : m_armed(fire == Fire::Allowed && stage.weapon)
{
    const bool hasShots = hasRole(stage.profile, Body::Role::Shot);
    const std::vector<bool> leads = leadsToEnemies(stage);
    for (std::size_t clip = 0; clip < stage.clips.size(); ++clip) {
        m_certain.push_back(!stage.profile.timeline[clip].muted);
        m_shootable.push_back(m_certain.back() && hasShots && leads[stage.emitters[stage.clips[clip].emitter].body]);
    }
}

void Certainty::update(const World& world)
{
    // Clips touch each other in one way only: the shots of one bring down the enemies of another.
    const bool shotsVary = m_armed || dependsOnPlayer(world);
    for (std::size_t clip = 0; clip < m_certain.size(); ++clip)
        m_certain[clip] = m_certain[clip] && !world.clips[clip].aimed && !(shotsVary && m_shootable[clip]);
}

std::vector<Keys> movesOf(const Stage& stage, bool focus)
{
    using enum Key;
    std::vector<Keys> moves{{}, {Left}, {Right}};
    if (stage.profile.player.moves == Player::Moves::Both)
        moves.insert(moves.end(), {{Up}, {Down}, {Left, Up}, {Right, Up}, {Left, Down}, {Right, Down}});
    for (std::size_t k = 1, count = moves.size(); focus && k < count; ++k) {
        moves.push_back(moves[k]);
        moves.back().add(Focus);
    }
    return moves;
}

} // namespace graze
