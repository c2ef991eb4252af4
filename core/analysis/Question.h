// What every analysis asks: can this run be survived for so long, without firing and without a single hit?
#pragma once

#include "core/sim/Progress.h"
#include "core/sim/World.h"

namespace graze {

struct Question {
    /// Without `seconds`: the profile's goal, or else 30.
    Question(Profile profile, RunOptions options, std::optional<double> seconds = {});

    World start; ///< Its profile has the time asked about as its goal.
    World scout; ///< The same with a player that nothing touches.
    Step goal;
};

/// By the processor's time, a busy machine changes when an answer comes, and not what it is.
enum class Clock { Wall, Processor };

/// `progress`, which also ends the work once that many seconds have passed from now. It hears the share of the work or
/// of the time, whichever is larger.
Progress within(double seconds, Progress progress, Clock clock = Clock::Wall);

/// Whether anything in the world has looked where the player is. Until then, every player sees the same bodies.
bool dependsOnPlayer(const World& world);

/// Which clips' bodies are the same for every player who has not been hit, whatever keys were pressed.
class Certainty {
public:
    enum class Fire { Never, Allowed };

    Certainty(const Stage& stage, Fire fire);

    /// For the world as it now is. A clip that is once in doubt stays so.
    void update(const World& world);

    bool holdsFor(std::uint32_t clip) const { return clip != noClip && m_certain[clip]; }
    bool holdsForAny() const { return std::ranges::find(m_certain, true) != m_certain.end(); }

    /// Whether a weapon could shoot down anything that the timeline sends.
    bool weaponMatters() const { return m_armed && std::ranges::find(m_shootable, true) != m_shootable.end(); }

private:
    std::vector<bool> m_certain;
    std::vector<bool> m_shootable; ///< The clip leads to enemies, and the profile has shots.
    bool m_armed;
};

/// Standing still and the directions that the player can go; with `focus`, those at the slow speed too.
std::vector<Keys> movesOf(const Stage& stage, bool focus);

} // namespace graze
