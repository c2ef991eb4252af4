// When things happened in a run: the starts and volleys of its clips, and the phases of its bosses.
#pragma once

#include "core/sim/World.h"

namespace graze {

struct Schedule {
    struct ClipTimes {
        std::optional<Step> first;   ///< None while it waits.
        std::optional<Step> cleared; ///< Only of an awaited clip.
        std::optional<Step> last;    ///< Once it fires no more: its last volley.
        std::vector<Step> volleys;   ///< The first few thousand of all clips together.
    };

    /// One phase of one body.
    struct Span {
        enum class End { Open, Damage, Timeout, Other };
        std::uint64_t serial = 0;
        Place phase;
        std::uint32_t clip = noClip;
        Step first = 0;
        Step last = 0; ///< So far.
        Step timeout = never;
        End end = End::Open;
    };

    std::vector<ClipTimes> clips;
    std::vector<Span> spans; ///< In order of their start: the first few hundred, and the first of each phase.
    std::vector<std::optional<Step>> births; ///< For each kind of body, that of its first.
    Step known = 0;
    bool hasEnded = false;

    explicit Schedule(const World& start);
    Schedule() = default;
    /// Takes each step of the run in turn.
    void note(const World& world);
    /// How far a run must go to show what has begun so far. What may never end is given some time.
    Step horizon(const RunSetup& setup) const;

private:
    void noteClips(const World& world);
    void noteBirths(const World& world);
    void notePhases(const World& world);

    std::vector<std::uint32_t> m_uncleared;
    std::vector<std::int64_t> m_volleys;
    std::size_t m_volleysKept = 0;
};

} // namespace graze
