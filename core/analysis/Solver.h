// The verdict on a question. It never claims more than it has shown.
#pragma once

#include "core/analysis/Route.h"

namespace graze {

enum class Verdict {
    Survivable, ///< The ordinary engine has run the route to the end with no hit.
    Impossible, ///< Proved.
    Unknown
};

struct Solution {
    Verdict verdict = Verdict::Unknown;
    Route route;                      ///< The longest found with no hit.
    Step by = 0;                      ///< If impossible: every player has been hit after this step.
    std::size_t crowd = 0;            ///< The most live bodies that a first run saw.
    bool aimed = false;               ///< Some bodies depend on the player, so a proof has to do without them.
    bool shootable = false;           ///< Firing could change some bodies, so a proof has to do without them.
    bool winsByScore = false;         ///< Points could end the game sooner for some players, so there is no proof.
    std::optional<Problem> stopped{}; ///< The run meets a limit before the goal.
};

/// How long `solve` may work, and who hears of it.
struct Budget {
    static constexpr double usualSeconds = 30;

    double seconds = usualSeconds;
    Clock clock = Clock::Wall;
    /// Can end the work. A search goes back and forth in the game's time, so it hears the share of the seconds.
    Progress progress{};
};

/// Works until it has a verdict or the budget is spent, which it notices within a step of the game.
Solution findVerdict(const Question& question, const Budget& budget);

/// The whole answer, for the window and the command line alike: the verdict, which `onVerdict` hears at once, and then
/// one more thorough pass for a route with more room.
Solution solve(const Question& question, const Budget& budget,
               const std::function<void(const Solution&)>& onVerdict = {});

} // namespace graze
