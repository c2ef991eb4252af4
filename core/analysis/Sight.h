// What a modelled player makes of the screen: discs that fly straight, each a little misjudged.
#pragma once

#include "core/analysis/Hazards.h"
#include "core/analysis/Skill.h"

namespace graze {

class Sight {
public:
    /// In pixels and steps, from the moment at which the next decision takes effect.
    struct Disc {
        Vec2 position; ///< From where the player will be then.
        Vec2 move;
        double radius = 0; ///< With the player's.
        double harmlessFor = 0;
        std::uint64_t key = 0; ///< A body is misjudged in the same way for all of its life.
        double remoteness = 0; ///< Attention goes to the least.
        double bodies = 1;     ///< How many it stands for.
        double blur = 0;       ///< Pixels that are added to its leeway.
    };

    Sight(const Skill& skill, std::uint64_t seed) : m_skill(skill), m_seed(seed) {}

    /// For a player that will be `at` after `delay` steps. What is off the canvas is not seen.
    std::span<const Disc> look(const World& world, Vec2 at, double delay);

    /// Where it has lately seen bodies appear, the newest last.
    std::span<const Vec2> sources() const { return m_sources; }

private:
    void addRow(const Hazard& hazard, Disc disc);
    void attend(double steps, double stride, const Dice& dice);
    void misjudge(Disc& disc) const;

    const Skill& m_skill;
    std::uint64_t m_seed;
    std::uint64_t m_youngest = 0;
    std::vector<Vec2> m_sources;
    Hazards m_hazards;
    std::vector<Disc> m_discs;
    std::vector<double> m_ranks;
    std::vector<Disc> m_seen;
};

} // namespace graze
