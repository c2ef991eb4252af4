// A verdict on any profile comes in time, and the engine agrees with it.
#include "core/analysis/Reach.h"
#include "core/analysis/Solver.h"
#include "tests/fuzz/Harness.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace graze;
    using namespace graze::fuzz;
    const Result<Stored> stored = parseStored(bytesOf(data, size));
    const auto* profile = accepted<Profile>(stored);
    if (!profile)
        return 0;
    // Without pools and volleys of millions, one step of which takes the sanitizers many seconds.
    World probe(*profile, {});
    step(probe, {});
    if (probe.live > 2000)
        return 0;
    const Question question = Question::about(*profile, 12.0 / profile->rules.stepRate);
    const Solution solution = solve(question, {.seconds = 0.05});
    const Playback playback = play(replayOf(question, solution.route.keys));
    require(!playback.mismatch && !playback.world.lastHit);
    require((playback.world.outcome == Outcome::Won) == (solution.verdict == Verdict::Survivable));
    if (const std::optional<Step> by = proveImpossible(question, within(0.05, {}))) {
        require(solution.verdict != Verdict::Survivable && solution.route.length() < *by);
        for (Keys keys : movesOf(*question.start.setup, false)) {
            keys.add(Key::Fire);
            World world = question.start;
            while (world.isRunning() && world.step < *by)
                step(world, keys);
            require(world.lastHit || world.stopped);
        }
    }
    return 0;
}
