// A profile's constants and variables. A formula carries the value of each constant that it uses and the position of
// each variable, so a run never looks up a name.
#pragma once

#include "core/profile/Fields.h"
#include "core/profile/Problem.h"

#include <functional>

namespace graze {

/// Each constant's value at that rank. One in `overrides` has that value instead, also for those that follow from it.
ConstantValues constantValuesOf(const Profile& profile, double rank, const ConstantValues& overrides = {});

inline ConstantValues constantValuesOf(const Profile& profile)
{
    return constantValuesOf(profile, profile.rank);
}

std::map<std::string, FormulaNames::Declared> variableNamesOf(const Profile& profile);

/// What a formula that is typed into the profile can use.
inline FormulaNames formulaNamesOf(const Profile& profile)
{
    return {constantValuesOf(profile), variableNamesOf(profile)};
}

/// The position of the variable of that name, in any letter case.
std::optional<std::size_t> variableNamed(const Profile& profile, std::string_view name);

/// The formulas in a field's value: none, one, the two of a pair, or those of assignments.
std::vector<Formula*> formulasIn(FieldValue& value);
/// Replaces each formula that uses a constant, a variable or a value of the run by what `change` makes of it.
void changeFormulas(Profile& profile, const std::function<Formula(const Formula&)>& change);
/// Gives every formula these values, and the present positions of the profile's variables.
void bindConstants(Profile& profile, const ConstantValues& values);

/// What is wrong with giving the profile that value for the constant of that name.
std::optional<Message> overrideFault(const Profile& profile, std::string_view name, double value);
Message missingConstant(const Profile& profile, std::string_view name);
Message missingVariable(const Profile& profile, std::string_view name);

} // namespace graze
