// A profile's named constants. A formula carries the values of those that it uses, so a run never looks one up.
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

/// The formulas in a field's value: none, one, or the two of a pair.
std::vector<Formula*> formulasIn(FieldValue& value);
/// Replaces each formula that uses a constant by what `change` makes of it.
void changeFormulas(Profile& profile, const std::function<Formula(const Formula&)>& change);
/// Gives every formula these values.
void bindConstants(Profile& profile, const ConstantValues& values);

/// What is wrong with giving the profile that value for the constant of that name.
std::optional<Message> overrideFault(const Profile& profile, std::string_view name, double value);
Message missingConstant(const Profile& profile, std::string_view name);

} // namespace graze
