// Things that a profile may do but that its designer can hardly have meant.
#pragma once

#include "core/profile/Problem.h"

namespace graze {

/// The profile must have no errors.
Problems warningsIn(const Profile& profile);

/// Those of some BulletML by itself, with no path.
Problems scriptWarnings(const Script& script);

/// If the timeline holds only BulletML that never fires, why it does not.
std::optional<Message> silenceOf(const Profile& profile);

} // namespace graze
