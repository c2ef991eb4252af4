// Where a run stands between its cards, and what a gamepad's buttons do there.
#pragma once

namespace graze {

enum class RunState {
    Ready, ///< Waits for a first key, while the pattern runs harmlessly behind the instructions.
    Running,
    Paused,
    Over
};

/// The waiting game starts over after this long, so that an edit never has much to catch up on.
constexpr double waitingSeconds = 30;
/// After the end, while the last sparks fade.
constexpr double afterglowSeconds = 1;

/// What a button can do. The first are the game's keys, in the order of `Key`.
enum class PadJob { Left, Right, Up, Down, Focus, Fire, Bomb, Pause, Restart, Race };

} // namespace graze
