// A model of a person playing: late, a little wrong, and with only so much attention. It streams aimed fire, heeds
// warnings and follows curves. It holds fire, goes for targets and items, never bombs and learns no pattern by heart.
#pragma once

#include "core/analysis/AimedFire.h"
#include "core/analysis/Sight.h"

#include <deque>

namespace graze {

class ModelledPlayer {
public:
    ModelledPlayer(const World& start, const Skill& skill, std::uint64_t seed);

    /// The keys for the world's next step, which were chosen one reaction ago. To be called once for each step.
    Keys play(const World& world);

private:
    /// Holding some keys for a while, and then standing still.
    struct Move {
        Keys keys;
        Step steps = 0;
    };

    void decide(const World& world);
    void thinkOfMoves(Vec2 at, const Dice& dice);

    const RunSetup& m_setup;
    const Skill& m_skill;
    std::uint64_t m_seed;
    bool m_shoots;
    Vec2 m_home; ///< Where it likes to be.
    std::vector<Keys> m_directions;
    Sight m_sight;
    AimedFire m_aimedFire;
    std::deque<Keys> m_coming;
    Move m_move; ///< What is left of it after `m_coming`.
    Step m_nextDecision = 0;
    std::vector<Move> m_options;
    std::vector<Vec2> m_way; ///< Where it is after each of `m_coming`.
    std::vector<Threat> m_threats;
};

} // namespace graze
