// The bodies that can hurt the player, and how much room they leave it.
#pragma once

#include "core/analysis/Certainty.h"
#include "core/analysis/Question.h"
#include "core/geometry/Sweep.h"
#include "core/sim/Tails.h"

#include <deque>

namespace graze {

/// One convex part of a body: a piece of its hitbox, or a link of its tail.
struct Hazard {
    Vec2 position;
    Vec2 move;              ///< In a step.
    double orientation = 0; ///< Of its hitbox, where it stands.
    SinCos turn{};          ///< The same.
    double reach = 0;
    double harmlessFor = 0;       ///< Steps of warm-up that are left.
    const Shape* shape = nullptr; ///< Around `position`, before any turn.
    std::int32_t flight = -1;     ///< An index, if its step was more than that one straight move.
    bool isDisc = false;          ///< Around its centre.
    bool swept = false;
    std::uint64_t serial = 0; ///< Of its body. This and the next are known only to `gatherAhead`.
    double spin = 0;          ///< Degrees in a step.

    bool winds() const { return flight >= 0; }
};

class Hazards {
public:
    /// Those that the step tests, from within its `onHits`, that could touch a player who stays in `area` or come
    /// within `room` of it. With `certainty`, only what is sure to be there: otherwise the link that a tail is
    /// still drawing counts for the whole step.
    void gatherStep(const World& world, const Bounds& area, double room, const Certainty* certainty = nullptr);

    /// Those that would come within `range` of the player in the next `steps`, if they flew straight on.
    void gatherAhead(const World& world, double steps, double range);

    /// The gap to a player that made that flight in the step, less the margin; at most `enough`. Above zero it is a
    /// miss and below it a hit, but for rounding. For a winding flight it may be too small by the share `accuracy`.
    double roomInStep(const Hazard& hazard, const Flight& player, double enough, double accuracy) const
    {
        if (hazard.winds() || (hazard.swept && !player.isStraight()))
            return windingGap(hazard, player, enough, accuracy);
        const Vec2 move{player.x.velocity, player.y.velocity};
        return gap(hazard, hazard.position - player.end(),
                   hazard.swept ? LinearMotion{hazard.move - move, -1, 0} : LinearMotion{{}, 0, 0}, enough);
    }

    /// By the step's own test.
    bool hitsPlayerStandingAt(const Hazard& hazard, Vec2 spot) const;

    /// The least gap to any, from `first` to `last` steps ahead, for a player that is at `at` then and keeps moving.
    double roomAhead(Vec2 at, Vec2 move, double first, double last, double enough) const;

    /// The same for one.
    double roomAhead(const Hazard& hazard, Vec2 at, Vec2 move, double first, double last, double enough) const
    {
        if (hazard.harmlessFor > last)
            return enough;
        const LinearMotion motion{hazard.move - move, std::max(0.0, hazard.harmlessFor - first), last - first};
        return gap(hazard, hazard.position + hazard.move * first - at, motion, enough);
    }

    /// Its hitbox around its own centre, with its flight in the step.
    Mover moverOf(const Hazard& hazard) const;

    /// Around all of its path in the step.
    Bounds boundsOf(const Hazard& hazard) const;

    std::vector<Hazard> list;

private:
    void reset(const World& world);
    void add(const World& world, std::uint32_t kind, std::uint32_t i, const Piece& piece, Hazard hazard);
    void addLink(const Link& link, double radius, Hazard hazard);
    double gap(const Hazard& hazard, Vec2 offset, const LinearMotion& motion, double enough) const;
    double windingGap(const Hazard& hazard, const Flight& player, double enough, double accuracy) const;

    const RunSetup* m_setup = nullptr;
    bool m_playerIsDisc = false;
    std::vector<Flight> m_flights;
    std::deque<Shape> m_links; ///< The first `m_linkCount` are in use.
    std::size_t m_linkCount = 0;
};

/// The cost of one step with so little room: steep near zero, and nothing from `enough` on.
inline double dangerOf(double room, double enough)
{
    const auto steep = [](double gap) { return 1 / ((gap + 0.5) * (gap + 0.5)); };
    return room <= 0 ? steep(0) - room : steep(room) - steep(enough);
}

} // namespace graze
