// For the route search alone: the two ways in which it learns what a move leads to.
#pragma once

#include "core/analysis/Question.h"

namespace graze::search {

/// A player that has come through unhurt so far.
struct Runner {
    Vec2 position;
    double cost = 0;
    Keys keys;              ///< Its last.
    std::uint32_t node = 0; ///< In the tree of routes.
};

/// One runner holding one set of keys for a round.
struct Candidate {
    Vec2 position;
    double cost = 0;
    double outlook = 0; ///< A guess at the cost to come.
    double room = 0;    ///< At its end.
    std::uint32_t runner = 0;
    Keys keys;
};

struct Round {
    std::span<const Runner> runners;
    std::span<const Keys> moves;
    Step steps = 1;
};

/// Its methods give up halfway once the search's `progress` has ended the work, so ask that before using a round.
class Terrain {
public:
    virtual ~Terrain() = default;

    /// Starts over with one runner, which has followed `route`, and gives its position.
    virtual Vec2 restart(std::span<const Keys> route) = 0;

    /// Starts a round. False if that does not fit in memory.
    virtual bool prepare(const Round& round) = 0;

    /// Appends the moves of one runner that may come through, with what they cost in this round.
    virtual void propose(const Round& round, std::uint32_t runner, std::vector<Candidate>& candidates) = 0;

    /// Makes the candidate the next runner of the coming round, unless it turns out to be hit.
    virtual bool admit(const Round& round, const Candidate& candidate) = 0;
    /// Whether the runner that was last admitted has won the game.
    virtual bool hasWon() const = 0;

    /// How many runners fit in memory.
    virtual std::size_t capacity() const = 0;
};

// To both, more room than `enoughRoom` is no better.

/// For bodies that do not depend on the player: one world serves all runners, so there can be thousands.
std::unique_ptr<Terrain> sharedTerrain(const Question& question, double enoughRoom, const Progress& progress);

/// For any bodies: each runner has a world of its own. Moves are ranked by a straight-line guess, and only the best
/// run.
std::unique_ptr<Terrain> copiedTerrain(const Question& question, double enoughRoom, const Progress& progress);

} // namespace graze::search
