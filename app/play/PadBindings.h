// Which buttons of a gamepad are the game's, and how its stick becomes keys. They are kept in the settings.
#pragma once

#include "core/sim/Keys.h"
#include "editor/devices/Gamepads.h"

#include <array>
#include <map>

namespace graze {

/// What a button can do. The first are the game's keys, in the order of `Key`.
enum class PadJob { Left, Right, Up, Down, Focus, Fire, Bomb, Pause, Restart, Race };

inline constexpr std::array padJobs{PadJob::Up,    PadJob::Left, PadJob::Down,  PadJob::Right,   PadJob::Fire,
                                    PadJob::Focus, PadJob::Bomb, PadJob::Pause, PadJob::Restart, PadJob::Race};

QString purposeOf(PadJob job);

struct PadBindings {
    static constexpr double leastDeadZone = 0.05;
    static constexpr double mostDeadZone = 0.9;

    std::map<PadJob, PadButton> buttons; ///< Each job has one of its own.
    double deadZone = 0.3;               ///< The share of the stick's travel that does nothing.

    static PadBindings usual();
    static PadBindings saved();
    void save() const;

    /// A job that had the button gets this job's old one, so that none is left without.
    void rebind(PadJob job, PadButton button);

    bool isAmong(PadJob job, const std::set<PadButton>& some) const;
    Keys keysOf(const std::set<PadButton>& some, Vec2 stick = {}) const;
};

/// None within the dead zone; outside it, those of the nearest of the eight directions.
Keys keysOfStick(Vec2 stick, double deadZone);

} // namespace graze
