// Where a run stands between its cards, and what a gamepad's buttons do there.
#pragma once

#include "core/sim/RunSetup.h"

namespace graze {

struct World;

enum class RunState {
    Ready, ///< Waits for a first key, while the pattern runs harmlessly behind the instructions.
    Running,
    Paused,
    Over
};

/// For a new run. `chance` is from 0 to 1, and picks the seed if the profile pins none.
RunOptions freshOptions(const Profile& profile, double chance);
RunOptions whileWaiting(RunOptions options);
/// For the run that the first key starts: with the seed that was on show.
RunOptions afterWaiting(const Profile& profile, const World& waiting);

/// What a step leads to.
enum class Sequel { GoesOn, WaitsAnew, Ends };

Sequel sequelOf(RunState state, const World& world);

/// Whether there is a run to save or explain.
bool hasRun(RunState state, const World& world);

/// The longest time and the highest score, each by itself.
struct Records {
    double seconds = 0;
    double score = 0;
};

Records recordsAfter(const World& run, std::optional<Records> before);

/// After the end, while the last sparks fade.
constexpr double afterglowSeconds = 1;

/// What a button can do. The first are the game's keys, in the order of `Key`.
enum class PadJob { Left, Right, Up, Down, Focus, Fire, Bomb, Pause, Restart, Race };

} // namespace graze
