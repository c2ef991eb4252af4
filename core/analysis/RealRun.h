// A person's replay, played through for where they were hit.
#pragma once

#include "core/analysis/RunLog.h"
#include "core/sim/Replay.h"

namespace graze {

struct RealRun {
    /// Sharing its profile with `game` if it is the same, since a class's replays would each hold the same music.
    std::shared_ptr<const Profile> profile;
    RunOptions options;
    std::vector<Keys> keys;
    RunLog log;

    double rank() const { return options.rank.value_or(profile->rank); }
};

/// Whether it is of that game, in this version or another.
bool isReplayOf(const Replay& replay, const Profile& game);

/// None if the replay does not come out as it was recorded, or `progress` ends the work.
std::optional<RealRun> realRunOf(Replay replay, const std::shared_ptr<const Profile>& game, const Progress& progress);

} // namespace graze
