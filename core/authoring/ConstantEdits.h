// Changes to a profile's constants that keep its formulas whole.
#pragma once

#include "core/profile/Constants.h"

namespace graze {

/// `wanted`, or it with the lowest number that makes it the name of no constant.
std::string freeConstantName(const Profile& profile, std::string_view wanted);
Place addConstant(Profile& profile, std::string_view name);
/// Also in every formula.
void renameConstant(Profile& profile, std::size_t constant, const std::string& name);
/// The parts with a formula that names it.
std::vector<Place> usersOfConstant(const Profile& profile, std::size_t constant);
/// Gives it that value at that rank. One that is a formula is shifted, so that the levels keep their differences.
void setConstantAt(Profile& profile, std::size_t constant, double rank, double value);
void dropUnusedConstants(Profile& profile);
/// Gives `profile` the constants of `other`. One whose name means something else there is first renamed in `other`.
void mergeConstants(Profile& profile, Profile& other);

} // namespace graze
