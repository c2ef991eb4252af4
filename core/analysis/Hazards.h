// The bodies that can hurt the player, and how much room they leave it.
#pragma once

#include "core/analysis/Question.h"

namespace graze {

struct Hazard {
    Vec2 position;
    Vec2 move; ///< In a step.
    double reach = 0;
    double harmlessFor = 0; ///< Steps of warm-up that are left.
    std::uint32_t kind = 0;
    std::int32_t shape = -1; ///< An index; negative for a disc around the centre.
    bool swept = false;
};

class Hazards {
public:
    /// Those that are tested in the step that the world is in, or just ended. With `certainty`, only the certain.
    void gatherStep(const World& world, const Certainty* certainty = nullptr);

    /// Those that would come within `range` of the player in the next `steps`, if they flew straight on.
    void gatherAhead(const World& world, double steps, double range);

    /// The gap to a player that moved by `move` to `at` in the step, less the margin; at most `enough`.
    /// Above zero it is a miss and below it a hit, but for rounding.
    double roomInStep(const Hazard& hazard, Vec2 at, Vec2 move, double enough) const
    {
        return gap(hazard, hazard.position - at, hazard.swept ? Path{hazard.move - move, -1, 0} : Path{{}, 0, 0},
                   enough);
    }

    /// The least gap to any, from `first` to `last` steps ahead, for a player that is at `at` then and keeps moving.
    double roomAhead(Vec2 at, Vec2 move, double first, double last, double enough) const;

    /// Around its own centre.
    Shape shapeOf(const Hazard& hazard) const
    {
        return hazard.shape < 0 ? Shape::circle({}, hazard.reach) : m_shapes[hazard.shape];
    }

    /// Around all of its path in the step.
    Bounds boundsOf(const Hazard& hazard) const;

    std::vector<Hazard> list;

private:
    void reset(const World& world);
    void add(const World& world, std::uint32_t kind, std::uint32_t i, Hazard hazard);
    double gap(const Hazard& hazard, Vec2 offset, const Path& path, double enough) const;

    const Stage* m_stage = nullptr;
    bool m_playerIsDisc = false;
    std::vector<Shape> m_shapes;
};

/// The cost of one step with so little room: steep near zero, and nothing from `enough` on.
inline double dangerOf(double room, double enough)
{
    const auto steep = [](double gap) { return 1 / ((gap + 0.5) * (gap + 0.5)); };
    return room <= 0 ? steep(0) - room : steep(room) - steep(enough);
}

} // namespace graze
