// What every analysis asks: can this run be survived for so long, without firing and without a single hit? Of a stage
// that is won by clearing it, it asks the same up to that end, and with fire held if shooting moves it on.
#pragma once

#include "core/sim/Progress.h"
#include "core/sim/Steering.h"
#include "core/sim/World.h"

namespace graze {

struct Question {
    static constexpr double usualSeconds = 30;

    /// Without `seconds`: the profile's goal, or else the usual. A stage that must be cleared is played through once,
    /// to learn how long it is; `progress` can cut that short.
    Question(Profile profile, const RunOptions& options, std::optional<double> seconds = {},
             const Progress& progress = {});

    /// With the profile's own seed, or else 1.
    static Question about(const Profile& profile, std::optional<double> seconds = {});

    bool mustClear; ///< Then `goal` is only where the search gives up.
    World start;    ///< Unless it must be cleared, its profile has the time asked about as its goal.
    bool fires;
    World scout; ///< The same with a player that nothing touches.
    Step goal;
    std::vector<Keys> leadIn; ///< Every route begins with these keys, while it is still shielded.

    /// Hits up to and including this step are not asked about.
    Step shieldedUntil() const { return start.setup->options.invincibleUntil; }
    bool leadInFires() const
    {
        return std::ranges::any_of(leadIn, [](Keys keys) { return keys.has(Key::Fire); });
    }
};

/// In seconds, up to the goal or else well past the start of the last clip, if nothing that it waits for takes any
/// time.
double plannedSeconds(const Profile& profile);

/// The same, if the profile has no goal and its timeline outlasts the usual question.
std::optional<double> secondsBeyondTheUsual(const Profile& profile);

/// By the processor's time, a busy machine changes when an answer comes, and not what it is.
enum class Clock { Wall, Processor };

/// `progress`, which also ends the work once that many seconds have passed from now. It hears the share of the work or
/// of the time, whichever is larger.
Progress within(double seconds, Progress progress, Clock clock = Clock::Wall);

/// Whether the player has a weapon, or options that can hurt an enemy.
bool canShoot(const RunSetup& setup);

/// The x of the oldest target on the canvas that can be hurt.
std::optional<double> quarryOf(const World& world);

} // namespace graze
