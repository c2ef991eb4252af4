// What holds a stage together: which clip waits for which, and the levels that it can be played on.
#pragma once

#include "core/profile/Problem.h"

namespace graze {

/// For each clip, the one that its `after` names, if there is such a clip.
std::vector<std::optional<std::size_t>> awaitedClips(const Profile& profile);

/// The clips in an order in which each follows the one that it waits for. Those that wait in a circle, or for such a
/// clip, are left out.
std::vector<std::size_t> clipsInOrderOfWaiting(const Profile& profile);
/// In seconds, for each clip, if those that it waits for are cleared as soon as their time is up.
std::vector<double> earliestStarts(const Profile& profile);

/// The clip's emitter, or null.
const Emitter* emitterOf(const Profile& profile, const Clip& clip);

bool hasPhases(const Profile& profile);

/// Whether shooting can decide when something comes, or when the game is won by clearing.
bool isPacedByKills(const Profile& profile);

/// Whether the player has bombs, or could get some.
bool hasBombs(const Profile& profile);
/// Likewise.
bool hasPower(const Profile& profile);

/// The rank of the level of that name, in any letter case.
tl::expected<double, Message> rankOfLevel(const Profile& profile, std::string_view name);

/// The first level that has that rank.
std::optional<std::size_t> levelAt(const Profile& profile, double rank);

} // namespace graze
