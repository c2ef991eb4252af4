// Whether a hit was the game's fault: the body left no time to react, and the player had no reason to be elsewhere.
#pragma once

#include "core/sim/World.h"

#include <deque>

namespace graze {

/// Why a hit could not be avoided: the body had been in sight for less than the quickest model's reaction.
enum class UnavoidableHit { None, BornOnPlayer, FromOffScreen };

/// Remembers where bodies have appeared, as a player does.
class Blame {
public:
    /// Notes the bodies that are new. Deaths and triggers fire after the hits, so call it before those and after them.
    void watch(const World& world);
    /// Notes those that have become something much larger. To be called at the end of each step.
    void watchChanges(const World& world);

    /// Of a body that hits the player in this step.
    UnavoidableHit whyUnavoidable(const World& world, std::size_t kind, std::size_t i) const;

private:
    /// Of one body, or of several in a row that one emitter put in one place.
    struct Birth {
        Step step = 0;
        std::uint64_t serial = 0; ///< The first one's.
        std::size_t emitter = 0;
        Vec2 position;
        bool isChange = false; ///< The body was there before, but much smaller.
    };

    void note(const Birth& birth);
    const Birth* birthOf(const Tag& tag, Step step) const;
    bool couldHaveKeptAway(const World& world, const Birth& birth, double range) const;

    std::deque<Birth> m_births; ///< Of the last few seconds, in order of step.
    std::uint64_t m_seen = 0;   ///< The first serial that has not been looked at.
};

} // namespace graze
