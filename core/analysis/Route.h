// A sequence of keys as the ordinary engine runs it: how far it gets, and how much room it has on the way.
#pragma once

#include "core/analysis/Question.h"
#include "core/sim/Replay.h"

namespace graze {

/// What the player of a route has around it.
struct Trace {
    /// Room beyond this many pixels is not told apart.
    static constexpr double mostRoom = 48;

    std::vector<Vec2> positions; ///< After each step, from step 0.
    std::vector<double> room;    ///< In each step: the least gap to anything that hurts.
    Step tightest = 0;

    double leastRoom() const { return room[tightest]; }
};

/// Keys that the engine has run with no hit.
struct Route {
    std::vector<Keys> keys;
    Trace trace;
    bool wins = false;
    std::size_t effort = 0; ///< Of all of its steps.

    Step length() const { return std::ssize(keys); }
};

/// The keys up to their first hit, the end of the game, or where `progress` ends the work.
Route routeOf(const Question& question, std::vector<Keys> keys, const Progress& progress);

Replay replayOf(const Question& question, std::span<const Keys> keys);

} // namespace graze
