// What is the same for every player who has not been hit, whatever keys were pressed.
//
// Doubt starts at the weapon, the options and what triggers fire. It starts at a clip once anything that descends from
// it has depended on the player: by looking where it is, by reading what `PlayerInfluence` lists, or as an item that
// fires. It covers all that those could ever fire or become, and spreads along Interactions.h until nothing more
// follows: a doubtful shot may take any target, a doubtful target may stop any shot, a clip that waits for a doubtful
// one may start at any time, and if that clip sets the scroll, all that stands on the ground may be anywhere.
// Everything else, such as a pool, an `emit`, a phase or a parent, stays among the descendants of one clip. A bomb puts
// all in doubt, and Fire puts in doubt what waits for dialogue.
#pragma once

#include "core/sim/World.h"

namespace graze {

class Certainty {
public:
    enum class Fire { Never, Allowed };

    Certainty(const RunSetup& setup, Fire fire);

    /// For the world as it now is. A clip that is once in doubt stays so.
    void update(const World& world);

    bool holdsFor(std::uint32_t clip) const { return clip != noClip && m_clips[clip].certain; }
    bool holdsForAny() const { return std::ranges::any_of(m_clips, &Lineage::certain); }

    /// Whether anything that matters in that world may have depended on the player. Until then, all who do not fire
    /// face the same dangers.
    bool dependsOnPlayer(const World& world) const { return m_alwaysDepends || world.anyClipAimed; }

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
    /// Of a clip or of what the player or a trigger fires, with all that may descend from it.
    struct Lineage {
        bool hurts = false;
        bool strikes = false;
        bool hasTargets = false;
        bool hasPhases = false;
        bool hasItems = false;
        bool isOnGround = false;
        bool certain = false;
        bool scrolls = false; ///< Of what is in doubt: it decides when the ground changes its speed.

        /// Returns whether that added anything.
        bool add(const Lineage& other);
    };

    void doubtTriggers(const std::function<Lineage(std::optional<std::size_t>)>& lineageOf);
    /// Adds to what is in doubt, with all that follows. Returns whether a clip was still certain that no longer is.
    bool spreadFrom(const Lineage& doubtful);
    /// With the clips that wait for it. Returns the same, and adds what they could do to `doubtful`.
    bool doubt(std::size_t clip, Lineage& doubtful);

    const RunSetup& m_setup;
    std::vector<Lineage> m_clips;
    Lineage m_doubtful; ///< All of those together.
    bool m_anyStrikes = false;
    bool m_anyItems = false;
    bool m_triggersScore = false; ///< By an amount that the player has a say in.
    bool m_alwaysDepends = false;
    bool m_weaponMatters = false;
};

} // namespace graze
