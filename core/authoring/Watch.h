// The numbers of a run that can be plotted over the timeline.
#pragma once

#include "core/authoring/Track.h"

namespace graze {

struct Watch {
    enum class Subject { GroundSpeed, Rank, Score, Variable };

    Subject subject = Subject::Variable;
    std::string variable{};

    std::strong_ordering operator<=>(const Watch&) const = default;
};

/// All that the profile has to watch. The ground's speed is among them only if a clip sets it.
std::vector<Watch> watchesIn(const Profile& profile);

/// The ground's speed, the rank if a trigger changes it, and the first two variables.
bool isWatchedAtFirst(const Profile& profile, const Watch& watch);

Track::Probe probeFor(const Profile& profile, const Watch& watch);

} // namespace graze
