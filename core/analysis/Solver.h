// The verdict on a question. It never claims more than it has shown.
#pragma once

#include "core/analysis/Question.h"
#include "core/sim/Replay.h"

namespace graze {

enum class Verdict {
    Survivable, ///< The ordinary engine has run the route to the end with no hit.
    Impossible, ///< Proved.
    Unknown
};

struct Solution {
    Verdict verdict = Verdict::Unknown;
    std::vector<Keys> route;        ///< The longest found with no hit.
    Step by = 0;                    ///< If impossible: every player has been hit after this step.
    std::size_t crowd = 0;          ///< The most live bodies that a first run saw.
    bool aimed = false;             ///< Some bodies depend on the player, so a proof has to do without them.
    bool shootable = false;         ///< The weapon could clear a way, so a proof has to do without its targets.
    std::optional<Problem> stopped; ///< The run meets a limit before the goal.
};

/// Works until it has a verdict, `budget` seconds have passed, or `progress` ends it. A search goes back and forth in
/// the game's time, so `progress` hears the share of the budget.
Solution solve(const Question& question, double budget, const Progress& progress = {}, Clock clock = Clock::Wall);

/// What the player of a route has around it.
struct Trace {
    /// Room beyond this many pixels is not told apart.
    static constexpr double mostRoom = 48;

    std::vector<Vec2> positions; ///< After each step, from step 0.
    std::vector<double> room;    ///< In each step: the least gap to anything that hurts.
    Step tightest = 0;

    double leastRoom() const { return room[tightest]; }
};

Trace traceOf(const Question& question, std::span<const Keys> route);

struct TracedRoute {
    std::vector<Keys> keys;
    Trace trace;
};

/// A route to the goal from one more thorough pass, if that leaves more than `room` at its tightest.
std::optional<TracedRoute> roomierRoute(const Question& question, bool aimed, double room, const Progress& progress);

Replay replayOf(const Question& question, std::span<const Keys> route);

} // namespace graze
