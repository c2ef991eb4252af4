// A whole profile to and from JSON values, for the formats that hold one.
#pragma once

#include "core/format/Node.h"

namespace graze {

/// The `format` of a profile that has stages.
constexpr std::string_view campaignFormat = "campaign";

/// A profile with no errors, or every problem found. `path` is its place in the file.
Result<Profile> readProfile(const Json& json, std::string path = {});

Json profileJson(const Profile& profile);

} // namespace graze
