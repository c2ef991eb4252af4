#include "core/analysis/WholeGame.h"

#include "core/profile/Campaign.h"
#include "core/profile/Stage.h"
#include "core/sim/Game.h"

namespace graze {
namespace {

std::vector<std::optional<std::size_t>> positionsOrNone(std::size_t count)
{
    std::vector<std::optional<std::size_t>> positions(std::max<std::size_t>(count, 1));
    for (std::size_t position = 0; position < count; ++position)
        positions[position] = position;
    return positions;
}

/// A proof takes variables, the score and bombs as it finds them, but another route could have brought others.
bool dependsOnWhatIsCarried(const Profile& game, std::size_t stage)
{
    const Profile& own = stageAt(game, stage);
    bool mayBringBombs = false;
    for (std::size_t earlier = 0; earlier < stage; ++earlier)
        mayBringBombs = mayBringBombs || hasBombs(stageAt(game, earlier));
    return stage > 0 && (!own.variables.empty() || !own.triggers.empty() || own.rules.targetScore || mayBringBombs);
}

} // namespace

std::vector<StageChoice> choicesIn(const Profile& game)
{
    std::vector<StageChoice> choices;
    for (std::size_t index = 0; index < stageCountOf(game); ++index) {
        const Profile& stage = stageAt(game, index);
        std::vector<std::optional<std::size_t>> levels = positionsOrNone(stage.levels.size());
        std::ranges::stable_sort(levels, {}, [&](auto level) { return level ? stage.levels[*level].rank : 0; });
        for (const std::optional<std::size_t> ship : positionsOrNone(stage.ships.size())) {
            for (const std::optional<std::size_t> level : levels)
                choices.push_back({index, ship, level});
        }
    }
    return choices;
}

Profile stageAlone(const Profile& game, std::size_t stage, const std::optional<std::string>& ship)
{
    Profile alone = *playedStage(std::make_shared<const Profile>(game), stage, ship);
    alone.seed = alone.seed ? alone.seed : game.seed;
    return alone;
}

Profile stageAlone(const Profile& game, const StageChoice& choice)
{
    const Profile& stage = stageAt(game, choice.stage);
    Profile alone =
        stageAlone(game, choice.stage, choice.ship ? std::optional(stage.ships[*choice.ship].name) : std::nullopt);
    alone.rank = choice.level ? stage.levels[*choice.level].rank : stage.rank;
    return alone;
}

Question wholeStageQuestion(const Profile& stage, const RunOptions& options, const Progress& progress)
{
    return {stage, options, secondsBeyondTheUsual(stage), progress};
}

GameSolution solveGame(const Profile& game, const RunOptions& options, const Budget& budget)
{
    GameSolution whole;
    for (World world(game, options);;) {
        RunOptions own = world.setup->options;
        own.stage = 0;
        Question question = wholeStageQuestion(world.profile(), own, within(budget.seconds / 4, {}, budget.clock));
        // A key that is still held from the stage before would neither bomb nor skip a line.
        question.start.keys = question.scout.keys = world.keys;
        Solution solution = solve(question, budget);
        const std::size_t stage = world.setup->options.stage;
        whole.verdict = solution.verdict == Verdict::Impossible && dependsOnWhatIsCarried(game, stage)
                            ? Verdict::Unknown
                            : solution.verdict;
        for (const Keys keys : solution.route.keys)
            stepGame(world, whole.keys.emplace_back(keys));
        whole.stages.push_back({std::move(question), std::move(solution)});
        if (world.setup->options.stage == stage) {
            // A stage that has no goal can be survived, but never leads to the next.
            if (whole.verdict == Verdict::Survivable && stage + 1 < stageCountOf(game))
                whole.verdict = Verdict::Unknown;
            return whole;
        }
    }
}

} // namespace graze
