// A whole profile to and from JSON values, for the formats that hold one.
#pragma once

#include "core/io/Node.h"

namespace graze {

/// A profile with no errors, or every problem found.
Result<Profile> readProfile(const Node& root);

Json profileJson(const Profile& profile);

} // namespace graze
