#include "core/authoring/Packing.h"

#include <algorithm>
#include <map>

namespace graze {
namespace {

/// Gaps further down are left empty, or thousands of clips at one time would take quadratic time.
constexpr std::size_t tracksSearched = 64;

/// From the end of each stretch to its start.
using TakenStretches = std::map<double, double>;

bool isFree(const TakenStretches& track, Range seconds)
{
    const auto next = track.upper_bound(seconds.min);
    return next == track.end() || next->second >= seconds.max;
}

} // namespace

std::vector<std::size_t> packIntoTracks(std::span<const TrackNeed> needs)
{
    std::vector<TakenStretches> tracks;
    std::vector<std::size_t> firsts;
    firsts.reserve(needs.size());
    for (const TrackNeed& need : needs) {
        std::size_t first = 0;
        for (std::size_t track = 0; track < std::min(first + need.tracks, tracks.size()); ++track) {
            if (!isFree(tracks[track], need.seconds))
                first = track + 1 < tracksSearched ? track + 1 : tracks.size();
        }
        tracks.resize(std::max(tracks.size(), first + need.tracks));
        for (std::size_t track = first; track < first + need.tracks; ++track)
            tracks[track].emplace(need.seconds.max, need.seconds.min);
        firsts.push_back(first);
    }
    return firsts;
}

} // namespace graze
