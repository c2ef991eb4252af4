// Turns the time between frames into whole steps, so that a run is as fast on any screen.
#pragma once

#include <algorithm>
#include <cmath>

namespace graze {

class Pace {
public:
    /// Calls `step`, which returns false to end that, as often as is due, and returns how often. `milliseconds` reads a
    /// clock: a machine that cannot keep up slows the run, and goes on answering.
    template <class Clock, class TakeStep>
    int advance(double seconds, double stepsPerSecond, Clock milliseconds, TakeStep step)
    {
        constexpr double longestCatchUp = 0.25; // After a longer stall, the game has simply waited.
        constexpr double workMilliseconds = 40;
        const double deadline = milliseconds() + workMilliseconds;
        m_owed += std::clamp(seconds, 0.0, longestCatchUp) * stepsPerSecond;
        int steps = 0;
        for (bool goesOn = true; goesOn && m_owed >= 1; ++steps) {
            m_owed = milliseconds() > deadline ? std::fmod(m_owed, 1) : m_owed - 1;
            goesOn = step();
        }
        m_owed = std::min(m_owed, 1.0);
        return steps;
    }

    /// Puts the picture exactly on the last step; the next is due at once.
    void settle() { m_owed = 1; }

    /// How far the picture lags the last step, from 0 to 1.
    double stepsAgo() const { return 1 - std::min(m_owed, 1.0); }

private:
    double m_owed = 1; ///< In steps.
};

} // namespace graze
