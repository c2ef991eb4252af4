#include "core/analysis/Solver.h"

#include "core/analysis/Beam.h"
#include "core/analysis/Hazards.h"
#include "core/analysis/Reach.h"
#include "core/base/Limits.h"

namespace graze {
namespace {

using search::Thoroughness;

constexpr std::size_t everyCell = 200'000;
constexpr double fromTheStart = 1e9;

constexpr std::array sharedLadder{Thoroughness{0.067, 60, false, 0.85}, Thoroughness{0.067, everyCell},
                                  Thoroughness{0.033, everyCell, true}, Thoroughness{0.016, everyCell, true}};
constexpr std::array copiedLadder{Thoroughness{0.067, 10, false, 0.7}, Thoroughness{0.067, 64, false, 0.8},
                                  Thoroughness{0.05, 256, true, 0.85}, Thoroughness{0.033, 1200, true, 0.9}};

/// What to try after each failure to get past one place: go back so many seconds, and look harder.
struct Retry {
    std::size_t thoroughness;
    double seconds;
};
constexpr std::array retries{
    Retry{1, 1.5},          Retry{1, 4}, Retry{2, 1},  Retry{1, 12},           Retry{2, 4},           Retry{3, 1},
    Retry{1, fromTheStart}, Retry{3, 4}, Retry{2, 12}, Retry{2, fromTheStart}, Retry{3, fromTheStart}};

/// A proof is tried once this many retries have failed.
constexpr std::size_t retriesBeforeProof = 1;

/// The share of the budget after which a search ends, so that the engine can still run what it found.
constexpr double searchingShare = 0.9;

/// The room beyond which a search sees no gain is at least `enoughRoom`; more makes it slower.
std::unique_ptr<search::LookAhead> lookAheadFor(const Question& question, bool aimed, double enoughRoom,
                                                const Progress& progress)
{
    return aimed ? search::copiedLookAhead(question, std::max(enoughRoom, 24.0), progress)
                 : search::sharedLookAhead(question, std::max(enoughRoom, 16.0), progress);
}

/// Runs the question with no player until something looks for one. False if there was no time for that.
bool scout(const Question& question, Solution& solution, const Progress& progress)
{
    World world = question.scout;
    Certainty certainty(*world.setup, Certainty::Fire::Allowed);
    while (world.isRunning() && !certainty.dependsOnPlayer(world)) {
        if (world.step >= Step{limits::replaySteps} || !progress(0))
            return false;
        step(world, {});
        solution.crowd = std::max(solution.crowd, world.live);
    }
    certainty.update(world);
    solution.aimed = certainty.dependsOnPlayer(world) || question.fires || question.leadInFires();
    solution.shootable = certainty.weaponMatters();
    solution.winsByScore = certainty.mayWinByScore();
    solution.stopped = world.stopped;
    return true;
}

/// Where bodies depend on the player, a limit shows only on the way.
std::optional<Problem> stopAfter(const Question& question, std::span<const Keys> keys, const Progress& progress)
{
    World world = question.start;
    for (Step k = 0; k <= std::ssize(keys) + world.setup->steps(0.1) && !world.lastHit && progress(0); ++k)
        step(world, k < std::ssize(keys) ? keys[k] : Keys{});
    return world.stopped;
}

/// Counts the budget from now, and takes no notice of the shares that the parts of the work report.
Progress timeLimit(const Budget& budget, double share, const Progress& progress)
{
    return [timed = within(budget.seconds * share, progress, budget.clock)](double) { return timed(0); };
}

void lookForVerdict(const Question& question, const Budget& budget, const Progress& inTime, Solution& solution)
{
    const RunSetup& setup = *question.start.setup;
    const Progress searching = timeLimit(budget, searchingShare, inTime);
    if (!scout(question, solution, searching) || solution.stopped)
        return;
    const auto& ladder = solution.aimed ? copiedLadder : sharedLadder;
    const std::unique_ptr<search::LookAhead> lookAhead = lookAheadFor(question, solution.aimed, 0, searching);
    search::Pass pass{question.leadIn, ladder[0]};
    bool proofTried = false;
    for (std::size_t failures = 0, passes = 1;; ++passes) {
        const Step before = solution.route.length();
        if (std::vector<Keys> keys = runBeam(question, *lookAhead, pass, searching); std::ssize(keys) > before) {
            if (Route route = routeOf(question, std::move(keys), inTime); route.wins || route.length() > before)
                solution.route = std::move(route);
        }
        if (solution.route.wins) {
            solution.verdict = Verdict::Survivable;
            return;
        }
        const Step reached = solution.route.length();
        if (reached >= question.goal) // Unhurt, but the stage is still not cleared.
            return;
        failures = reached > before + setup.steps(1) || passes == 1 ? 0 : failures + 1;
        if (failures == retriesBeforeProof && solution.aimed)
            solution.stopped = stopAfter(question, solution.route.keys, searching);
        if (solution.stopped || !searching(0))
            return;
        if (failures == retriesBeforeProof && !std::exchange(proofTried, true)) {
            if (const std::optional<Step> by = proveImpossible(question, timeLimit(budget, 0.7, inTime))) {
                solution.verdict = Verdict::Impossible;
                solution.by = *by;
                return;
            }
        }
        const Retry retry = retries[failures % retries.size()];
        const auto first = solution.route.keys.begin();
        pass = {{first, first + std::max(std::min<Step>(std::ssize(question.leadIn), reached),
                                         reached - setup.steps(retry.seconds))},
                ladder[retry.thoroughness],
                reached + setup.steps(1),
                ladder[0],
                failures < retries.size() ? 0 : mix(0, passes)};
    }
}

// How thorough the pass is follows from the game's own effort and not from the clock, so that every machine that has
// the time reports the same room.
void lookForMoreRoom(const Question& question, const Progress& inTime, Solution& solution)
{
    const double room = solution.route.trace.leastRoom();
    Thoroughness thoroughness = solution.aimed ? Thoroughness{0.067, 64, false, 0.98} : Thoroughness{0.067, 600};
    const std::size_t widest = thoroughness.width;
    const std::size_t affordable = solution.aimed ? 100'000'000 : 1'200'000'000;
    thoroughness.width = std::min(widest, affordable / solution.route.effort);
    if (room >= Trace::mostRoom || thoroughness.width < widest / 8)
        return;
    const std::unique_ptr<search::LookAhead> lookAhead =
        lookAheadFor(question, solution.aimed, std::min(3 * room, Trace::mostRoom), inTime);
    Route route = routeOf(question, runBeam(question, *lookAhead, {question.leadIn, thoroughness}, inTime), inTime);
    if (route.wins && route.trace.leastRoom() > room)
        solution.route = std::move(route);
}

Solution verdictWithin(const Question& question, const Budget& budget, const Progress& inTime)
{
    Solution solution{.route = routeOf(question, {}, inTime)};
    try {
        lookForVerdict(question, budget, inTime, solution);
    } catch (const std::bad_alloc&) {
        solution.stopped = outOfMemory();
    }
    return solution;
}

} // namespace

Solution findVerdict(const Question& question, const Budget& budget)
{
    return verdictWithin(question, budget, timeLimit(budget, 1, budget.progress));
}

Solution solve(const Question& question, const Budget& budget, const std::function<void(const Solution&)>& onVerdict)
{
    const Progress inTime = timeLimit(budget, 1, budget.progress);
    Solution solution = verdictWithin(question, budget, inTime);
    if (onVerdict)
        onVerdict(solution);
    if (solution.verdict == Verdict::Survivable)
        lookForMoreRoom(question, inTime, solution);
    return solution;
}

} // namespace graze
