// A whole profile to and from JSON values, for the formats that hold one.
#pragma once

#include "core/format/Node.h"

namespace graze {

/// The `format` of a profile that has stages.
constexpr std::string_view campaignFormat = "campaign";

/// A file that has this key at its start, as `graze-cli pack` writes it, may hold more pictures and sounds than others.
constexpr std::string_view packedKey = "packed";

/// A profile with no errors, or every problem found. `path` is its place in the file.
Result<Profile> readProfile(const Json& json, std::string path = {});

/// One file of a project, whose parts may use those of others. So only each field by itself is checked, and formulas
/// may use `others` beside the file's own names.
Result<Profile> readProfileParts(const Json& json, const FormulaNames& others);

/// A campaign holds each picture or sound once. Where it comes again, it is "#" and the path of the field that has it.
Json profileJson(const Profile& profile);

} // namespace graze
