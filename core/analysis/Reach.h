// The proof: a set that holds every place where a player could still be unhurt. docs/fairness.md says why it does.
#pragma once

#include "core/analysis/BitGrid.h"
#include "core/analysis/Hazards.h"
#include "core/analysis/Obstacle.h"

namespace graze {

/// Square cells on the canvas, some of them marked.
struct Region {
    BitGrid cells;
    Vec2 corner; ///< The top left of the first cell.
    double cell = 1;

    Vec2 centreOf(int column, int row) const { return corner + Vec2{column + 0.5, row + 0.5} * cell; }
    bool contains(Vec2 point) const;
};

class Reach {
public:
    explicit Reach(const Question& question);

    /// Carries the set over the next step. False, and the set means nothing, if the run stops or `progress` ends that.
    bool advance(const Progress& progress);

    /// The run that the set is at, with a player that nothing touches.
    const World& world() const { return m_world; }
    const Certainty& certainty() const { return m_certainty; }
    bool isEmpty() const { return m_alive.isEmpty(); }

    /// Whether the set has the point, or would for a difference of rounding.
    bool holds(Vec2 point) const;

    /// The set, in larger cells.
    Region region() const;

private:
    void layOutLattice();
    void layOutWalls();
    /// How far the set may be behind a player that is slower than a cell a step.
    double lag() const;
    bool carry(const Progress& progress);
    bool strikeOutAt(double t, const Progress& progress);
    void spread(BitGrid& set, int across, int down);
    void strikeOut(BitGrid& set, const Obstacle& obstacle, Vec2 position) const;

    World m_world;
    Certainty m_certainty;
    Step m_invincibleUntil;
    Hazards m_hazards;
    Vec2 m_origin; ///< Of the lattice's first point.
    double m_cell = 1;
    double m_stride = 0;     ///< The player's longest move along an axis.
    int m_cellsPerStep = 0;  ///< In that move.
    Step m_stepsPerCell = 1; ///< Above 1 only for a player slower than a cell a step.
    BitGrid m_alive;
    std::optional<BitGrid> m_betweenWalls; ///< All points but those whose cells are in a wall.
    BitGrid m_connected;
    BitGrid m_straight;
    BitGrid m_across;
    BitGrid m_scratch;
};

/// The step after which no player can be unhurt, if that can be shown.
std::optional<Step> proveImpossible(const Question& question, const Progress& progress);

/// The region after every step, or after every few where those would take over 128 MB.
struct ReachHistory {
    std::vector<Region> regions;
    Step spacing = 1;
    std::optional<Step> partialFrom;    ///< From this step on, some bodies depend on the player and are left out.
    std::optional<Step> leftOutAfter{}; ///< The work was ended at this step.

    /// Null if that step has not been reached.
    const Region* at(Step step) const;
};

ReachHistory reachHistoryOf(const Question& question, const Progress& progress);

} // namespace graze
