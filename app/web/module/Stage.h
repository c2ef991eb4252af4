// What a game and a viewer of one profile share.
#pragma once

#include "app/web/module/FramePainter.h"
#include "app/web/module/Host.h"
#include "app/web/module/Speaker.h"

namespace graze::web {

struct Stage {
    Stage(Profile played, Json facts)
        : profile(std::make_shared<const Profile>(std::move(played))), files(*profile, std::move(facts))
    {
    }

    std::shared_ptr<const Profile> profile;
    Files files;
    FramePainter painter{files};
    Speaker speaker;
};

/// Turns the time between frames into whole steps, so that a run is as fast on any screen.
class Pace {
public:
    /// Calls `step`, which returns false to end that, as often as is due. A machine that cannot keep up slows the run.
    template <class TakeStep>
    void advance(double seconds, double stepsPerSecond, TakeStep step)
    {
        constexpr double longestCatchUp = 0.25;
        constexpr double workMilliseconds = 40;
        const double deadline = host::milliseconds() + workMilliseconds;
        for (m_owed += std::clamp(seconds, 0.0, longestCatchUp) * stepsPerSecond; m_owed >= 1; m_owed -= 1) {
            if (!step() || host::milliseconds() > deadline)
                m_owed = 1 + std::fmod(m_owed, 1);
        }
    }

    double stepsAgo() const { return 1 - m_owed; }

private:
    double m_owed = 0;
};

} // namespace graze::web
