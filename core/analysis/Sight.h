// What a modelled player makes of the screen: the threats that it expects, each a little misjudged.
#pragma once

#include "core/analysis/Curving.h"
#include "core/analysis/Skill.h"
#include "core/analysis/Threat.h"

namespace graze {

class Sight {
public:
    Sight(const Skill& skill, std::uint64_t seed) : m_skill(skill), m_seed(seed) {}

    /// For a player that will be `at` after `delay` steps. What is off the canvas is not seen.
    std::span<const Threat> look(const World& world, Vec2 at, double delay);

    /// Where it has lately seen bodies appear, the newest last.
    std::span<const Vec2> sources() const { return m_sources; }

private:
    /// A piece of a body, or a stretch of its tail.
    struct Thing {
        Threat threat; ///< If it flies straight on.
        std::uint32_t kind = 0;
        std::uint32_t slot = 0;
        bool isTail = false;
        Vec2 arm{};            ///< From the body's centre to its own.
        double spin = 0;       ///< Degrees in a step.
        double remoteness = 0; ///< Attention goes to the least.
    };
    /// Where a wall or the border ends a flight.
    struct Turnback {
        double when = 0;
        std::optional<Vec2> normal; ///< Of what it bounces off. None if it vanishes there.
    };
    /// What one look is about.
    struct View {
        const World& world;
        Vec2 at;
        double delay = 0;
        double foresight = 0; ///< In steps.
        double stride = 0;
    };

    /// For a thing that is at `from` at the time `first`, and goes by `move` in each step until `last`.
    static std::optional<Turnback> wallOnLeg(const View& view, const Thing& thing, Vec2 from, Vec2 move, double first,
                                             double last);
    /// These two are for a thing that flies straight on.
    static std::optional<Turnback> wallAhead(const View& view, const Thing& thing);
    static std::optional<Turnback> borderAhead(const View& view, const Thing& thing);

    void gather(const View& view);
    void addPiece(const View& view, Thing thing, const Piece& piece);
    void addTail(const View& view, Thing thing);
    void attend(const View& view);
    void follow(const View& view, const Thing& thing);
    void followStraight(const View& view, const Thing& thing);
    void followLegs(const View& view, const Thing& thing, Bend bend);
    Thing misjudged(Thing thing) const;

    const Skill& m_skill;
    std::uint64_t m_seed;
    std::uint64_t m_youngest = 0;
    std::vector<Vec2> m_sources;
    Curving m_curving;
    std::vector<Thing> m_things;
    std::vector<double> m_ranks;
    std::vector<Threat> m_threats;
};

/// Whether a telegraph, or a body that is still warming up, has appeared on or beside the player in the last step.
bool isWarned(const World& world);

} // namespace graze
