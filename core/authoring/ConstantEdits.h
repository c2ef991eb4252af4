// Changes to a profile's constants and variables that keep its formulas whole.
#pragma once

#include "core/profile/Constants.h"

#include <set>

namespace graze {

Place addConstant(Profile& profile, std::string_view name);
Place addVariable(Profile& profile, std::string_view name);

/// Whether a constant or a variable has that name, in any letter case.
bool namesANumber(const Profile& profile, std::string_view name);
/// The values of a run that the profile's formulas read, by their names in lower case.
std::set<std::string> runValuesReadBy(const Profile& profile);

/// The formula with `to` in the place of the constant or the variable `from`.
Formula withNameReplaced(const Formula& formula, std::string_view from, const std::string& to);
/// Brings every formula up to date with the constants and the variables, after those have come, gone or moved.
void bindNames(Profile& profile);

/// The parts with a formula that names it.
std::vector<Place> usersOfConstant(const Profile& profile, std::size_t constant);
/// Gives it that value at that rank. One that is a formula is shifted, so that the levels keep their differences.
void setConstantAt(Profile& profile, std::size_t constant, double rank, double value);

} // namespace graze
