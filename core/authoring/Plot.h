// What a formula in one field can read, and how its value runs over one of those variables.
#pragma once

#include "core/profile/Fields.h"

namespace graze {

struct VariableInReach {
    std::string_view name;
    double Variables::*variable = nullptr;
    Text meaning;
};

/// Those that differ from one use of the field to another. The others can be read too, but stay as they start.
std::vector<VariableInReach> variablesInReach(Place place, const Field& field);
/// A constant reads nothing of a run, and a clip has no body to read.
std::vector<Formula::FunctionName> runValuesInReach(Place place);

/// Points of the variable and the value, with random samples in their middle and the other variables as in the first
/// volley of an emitter that the place belongs to. Values that are not finite are left out.
std::vector<Vec2> plotOf(const Profile& profile, Place place, const Value& value, double Variables::*over);

} // namespace graze
