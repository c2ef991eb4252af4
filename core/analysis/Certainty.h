// What is the same for every player who has not been hit, whatever keys were pressed.
//
// Doubt starts at the weapon, and at a clip once anything that descends from it has depended on the player: by looking
// where it is, by reading its power or focus, or as an item that fires. It covers all that those could ever fire, and
// spreads along Interactions.h until nothing more follows: a doubtful shot may take any target, a doubtful target may
// stop any shot, and a clip that waits for a doubtful one may start at any time. Everything else, such as a pool, an
// `emit`, an `onDeath` or a phase, stays among the descendants of one clip. A bomb puts all in doubt.
#pragma once

#include "core/sim/World.h"

namespace graze {

/// Whether anything in the world has depended on the player. Until then, all who do not fire see the same bodies.
bool dependsOnPlayer(const World& world);

class Certainty {
public:
    enum class Fire { Never, Allowed };

    Certainty(const RunSetup& setup, Fire fire);

    /// For the world as it now is. A clip that is once in doubt stays so.
    void update(const World& world);

    bool holdsFor(std::uint32_t clip) const { return clip != noClip && m_clips[clip].certain; }
    bool holdsForAny() const { return std::ranges::any_of(m_clips, &Lineage::certain); }

    /// Whether firing could change anything that the timeline sends.
    bool weaponMatters() const { return m_weaponMatters; }

    /// Whether some player could reach the target score sooner than one whom nothing touches.
    bool mayWinByScore() const;
    /// Or win sooner in any way.
    bool mayWinSooner() const
    {
        return mayWinByScore() || (m_setup.clipToClear && !m_clips[*m_setup.clipToClear].certain);
    }

private:
    /// Of a clip or the weapon, with all that may descend from it.
    struct Lineage {
        bool strikes = false;
        bool hasTargets = false;
        bool hasPhases = false;
        bool hasItems = false;
        bool certain = false;

        void add(const Lineage& other)
        {
            for (bool Lineage::*trait :
                 {&Lineage::strikes, &Lineage::hasTargets, &Lineage::hasPhases, &Lineage::hasItems})
                this->*trait = this->*trait || other.*trait;
        }
    };

    /// Returns whether a clip was still certain that no longer is.
    bool spreadFrom(Lineage doubtful);
    /// With the clips that wait for it. Returns the same, and adds what they could fire to `doubtful`.
    bool doubt(std::size_t clip, Lineage& doubtful);

    const RunSetup& m_setup;
    std::vector<Lineage> m_clips;
    Lineage m_doubtful; ///< All of those together.
    bool m_anyStrikes = false;
    bool m_anyItems = false;
    bool m_weaponMatters = false;
};

} // namespace graze
