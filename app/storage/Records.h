// The best results for each profile, each with its replay. An edit makes another profile, with records of its own.
#pragma once

#include "core/picture/RunState.h"
#include "core/sim/Replay.h"

#include <QString>

namespace graze {

enum class Feat { Time, Score };

std::optional<Records> bestOf(const Profile& profile);

/// Keeps the longest time and the highest score, each by itself. Other windows may do so at the same moment.
Result<void> recordResult(const Recording& run);

/// The file of the run that set the record; it may be missing.
QString bestReplayPath(const Profile& profile, Feat feat);

} // namespace graze
