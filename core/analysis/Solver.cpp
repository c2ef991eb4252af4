#include "core/analysis/Solver.h"

#include "core/analysis/Beam.h"
#include "core/analysis/Hazards.h"
#include "core/analysis/Reach.h"
#include "core/profile/Limits.h"

namespace graze {
namespace {

using search::Level;

constexpr std::size_t everyCell = 200'000;
constexpr double fromTheStart = 1e9;

constexpr std::array sharedLevels{Level{0.067, 60, false, 0.85}, Level{0.067, everyCell}, Level{0.033, everyCell, true},
                                  Level{0.016, everyCell, true}};
constexpr std::array copiedLevels{Level{0.067, 10, false, 0.7}, Level{0.067, 64, false, 0.8},
                                  Level{0.05, 256, true, 0.85}, Level{0.033, 1200, true, 0.9}};

/// What to try after each failure to get past one place: go back so many seconds, and look harder.
struct Retry {
    std::size_t level;
    double seconds;
};
constexpr std::array retries{
    Retry{1, 1.5},          Retry{1, 4}, Retry{2, 1},  Retry{1, 12},           Retry{2, 4},           Retry{3, 1},
    Retry{1, fromTheStart}, Retry{3, 4}, Retry{2, 12}, Retry{2, fromTheStart}, Retry{3, fromTheStart}};

/// A proof is tried once this many retries have failed.
constexpr std::size_t retriesBeforeProof = 1;

/// The room beyond which a search sees no gain is at least `enoughRoom`; more makes it slower.
std::unique_ptr<search::Terrain> terrainFor(const Question& question, bool aimed, double enoughRoom = 0)
{
    return aimed ? search::copiedTerrain(question, std::max(enoughRoom, 24.0))
                 : search::sharedTerrain(question, std::max(enoughRoom, 16.0));
}

/// Cuts the route at its first hit or at the end of the game, by the ordinary engine. True if it wins.
bool verify(const Question& question, std::vector<Keys>& route)
{
    World world = question.start;
    while (world.step < std::ssize(route) && world.isRunning() && !world.lastHit)
        step(world, route[world.step]);
    const bool failed = world.lastHit || world.stopped;
    route.resize(world.step - (failed ? 1 : 0));
    return !failed && world.outcome == Outcome::Won;
}

/// Runs the question with no player until something looks for one. False if there was no time for that.
bool scout(const Question& question, Solution& solution, const Progress& progress)
{
    World world = question.scout;
    while (world.isRunning() && !dependsOnPlayer(world)) {
        if (world.step >= Step{limits::replaySteps} || !progress(0))
            return false;
        step(world, {});
        solution.crowd = std::max(solution.crowd, world.live);
    }
    solution.aimed = dependsOnPlayer(world);
    solution.stopped = world.stopped;
    return true;
}

/// Where bodies depend on the player, a limit shows only on the way.
std::optional<Problem> stopAfter(const Question& question, std::span<const Keys> route)
{
    World world = question.start;
    for (Step k = 0; k <= std::ssize(route) + world.stage->steps(0.1) && !world.lastHit; ++k)
        step(world, k < std::ssize(route) ? route[k] : Keys{});
    return world.stopped;
}

} // namespace

Solution solve(const Question& question, double budget, const Progress& progress, Clock clock)
{
    const Stage& stage = *question.start.stage;
    const Progress inTime = [timed = within(budget, progress, clock)](double) { return timed(0); };
    Solution solution;
    solution.shootable = Certainty(stage, Certainty::Fire::Allowed).weaponMatters();
    if (!scout(question, solution, inTime) || solution.stopped)
        return solution;
    const auto& levels = solution.aimed ? copiedLevels : sharedLevels;
    const std::unique_ptr<search::Terrain> terrain = terrainFor(question, solution.aimed);
    search::Pass pass{{}, levels[0]};
    bool proofTried = false;
    for (std::size_t failures = 0, passes = 1;; ++passes) {
        std::vector<Keys> route = runBeam(question, *terrain, pass, inTime);
        if (route.size() > solution.route.size() && verify(question, route)) {
            solution.verdict = Verdict::Survivable;
            solution.route = std::move(route);
            return solution;
        }
        const bool gotPast = std::ssize(route) > std::ssize(solution.route) + stage.steps(1);
        failures = gotPast || passes == 1 ? 0 : failures + 1;
        if (route.size() > solution.route.size())
            solution.route = std::move(route);
        const Step reached = std::ssize(solution.route);
        if (!inTime(0))
            return solution;
        if (failures == retriesBeforeProof && solution.aimed)
            solution.stopped = stopAfter(question, solution.route);
        if (solution.stopped)
            return solution;
        if (failures == retriesBeforeProof && !std::exchange(proofTried, true)) {
            if (const std::optional<Step> by = proveImpossible(question, within(budget * 0.7, inTime, clock))) {
                solution.verdict = Verdict::Impossible;
                solution.by = *by;
                return solution;
            }
        }
        const Retry retry = retries[failures % retries.size()];
        pass = {
            {solution.route.begin(), solution.route.begin() + std::max<Step>(0, reached - stage.steps(retry.seconds))},
            levels[retry.level],
            reached + stage.steps(1),
            levels[0],
            failures < retries.size() ? 0 : mix(0, passes)};
    }
}

std::optional<TracedRoute> roomierRoute(const Question& question, bool aimed, double room, const Progress& progress)
{
    if (room >= Trace::mostRoom)
        return std::nullopt;
    const Level level = aimed ? Level{0.067, 64, false, 0.98} : Level{0.067, 600};
    std::vector<Keys> route =
        runBeam(question, *terrainFor(question, aimed, std::min(3 * room, Trace::mostRoom)), {{}, level}, progress);
    if (!progress(1) || !verify(question, route))
        return std::nullopt;
    Trace trace = traceOf(question, route);
    if (trace.leastRoom() <= room)
        return std::nullopt;
    return TracedRoute{std::move(route), std::move(trace)};
}

Trace traceOf(const Question& question, std::span<const Keys> route)
{
    World world = question.start;
    Trace trace{{world.player}, {Trace::mostRoom}};
    Hazards hazards;
    for (const Keys keys : route) {
        step(world, keys, [&](const World& now) {
            hazards.gatherStep(now);
            double room = Trace::mostRoom;
            for (const Hazard& hazard : hazards.list)
                room = hazards.roomInStep(hazard, now.player, now.playerMove, room);
            trace.positions.push_back(now.player);
            trace.room.push_back(std::max(room, 0.0));
        });
    }
    trace.tightest = std::ranges::min_element(trace.room) - trace.room.begin();
    return trace;
}

Replay replayOf(const Question& question, std::span<const Keys> route)
{
    Recording recording(question.start.profile(), question.start.stage->options);
    for (const Keys keys : route)
        recording.step(keys);
    return recording.replay();
}

} // namespace graze
