// Gives stretches of time their tracks, so that those that do not overlap share one.
#pragma once

#include "core/profile/Value.h"

#include <span>
#include <vector>

namespace graze {

/// What needs so many neighbouring tracks for a stretch of time. Another may begin just where it ends.
struct TrackNeed {
    Range seconds;
    std::size_t tracks = 1;
};

/// For each, the first of its tracks. Each in turn takes the highest ones that are free, so a new one at the end of the
/// list moves no other.
std::vector<std::size_t> packIntoTracks(std::span<const TrackNeed> needs);

} // namespace graze
