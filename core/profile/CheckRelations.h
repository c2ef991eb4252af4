// The errors in how bodies belong together.
#pragma once

#include "core/profile/Problem.h"

namespace graze {

/// The profile must have no other errors.
Problems relationErrorsIn(const Profile& profile);

} // namespace graze
