// Fairness and difficulty of a whole game: each stage with each ship on each level, and a route through all stages.
#pragma once

#include "core/analysis/Rating.h"
#include "core/analysis/Solver.h"

namespace graze {

/// One stage by itself, with one of its ships on one of its levels.
struct StageChoice {
    std::size_t stage = 0;
    std::optional<std::size_t> ship{};  ///< None if the stage has no ships.
    std::optional<std::size_t> level{}; ///< Likewise.

    auto operator<=>(const StageChoice&) const = default;
};

/// Stage by stage, within that ship by ship, and within that by rising rank.
std::vector<StageChoice> choicesIn(const Profile& game);

/// The stage as a profile of its own, whose player is that ship. It has the game's seed unless it pins one.
Profile stageAlone(const Profile& game, std::size_t stage, const std::optional<std::string>& ship);
/// The same, with the level's rank as its own.
Profile stageAlone(const Profile& game, const StageChoice& choice);

/// The question about all of a stage, however long its timeline is.
Question wholeStageQuestion(const Profile& stage, const RunOptions& options, const Progress& progress);

struct GameSolution {
    struct OfStage {
        Question question;
        Solution solution;
    };

    std::vector<OfStage> stages; ///< Up to the first that has no route.
    Verdict verdict = Verdict::Unknown;
    std::vector<Keys> keys; ///< Of the route through them, as far as it goes.
};

/// Looks for a route through each stage in turn, with what the routes before it have earned. The budget is for each.
GameSolution solveGame(const Profile& game, const RunOptions& options, const Budget& budget);

} // namespace graze
