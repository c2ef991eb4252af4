// Changes to a profile's constants that keep its formulas whole.
#pragma once

#include "core/profile/Constants.h"

namespace graze {

/// `wanted`, or it with the lowest number that makes it the name of no constant.
std::string freeConstantName(const Profile& profile, std::string_view wanted);
Place addConstant(Profile& profile, std::string_view name);
/// Also in every formula.
void renameConstant(Profile& profile, std::size_t constant, const std::string& name);
void dropUnusedConstants(Profile& profile);
/// Gives `profile` the constants of `other`. One whose name means something else there is first renamed in `other`.
void mergeConstants(Profile& profile, Profile& other);

} // namespace graze
