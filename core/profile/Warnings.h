// Things that a profile may do but that its designer can hardly have meant.
#pragma once

#include "core/profile/Problem.h"

namespace graze {

/// The profile must have no errors.
Problems warningsIn(const Profile& profile);

} // namespace graze
