#include "core/profile/Constants.h"

namespace graze {

ConstantValues constantValuesOf(const Profile& profile, double rank, const ConstantValues& overrides)
{
    ConstantValues values;
    for (const Constant& constant : profile.constants) {
        const std::string name = lowerCase(constant.name);
        const Formula* formula = std::get_if<Formula>(&constant.value);
        const auto given = overrides.find(name);
        const double value = given != overrides.end() ? given->second
                             : formula                ? formula->withConstants(values).evaluate({.rank = rank}, {})
                                                      : typical(constant.value);
        values[name] = value;
    }
    return values;
}

std::vector<Formula*> formulasIn(FieldValue& value)
{
    std::vector<Formula*> formulas;
    if (ValuePair* pair = std::get_if<ValuePair>(&value))
        formulas = {std::get_if<Formula>(&pair->x), std::get_if<Formula>(&pair->y)};
    else if (Formula* formula = std::get_if<Formula>(std::get_if<Value>(&value)))
        formulas = {formula};
    std::erase(formulas, nullptr);
    return formulas;
}

void changeFormulas(Profile& profile, const std::function<Formula(const Formula&)>& change)
{
    for (const Place place : profile.constants.empty() ? std::vector<Place>() : placesIn(profile)) {
        for (const Field& field : fieldsOf(place.part)) {
            FieldValue value = field.get(profile, place);
            for (Formula* formula : formulasIn(value)) {
                if (formula->constants().empty())
                    continue;
                *formula = change(*formula);
                field.access.set(profile, place, value);
            }
        }
    }
}

void bindConstants(Profile& profile, const ConstantValues& values)
{
    changeFormulas(profile, [&](const Formula& formula) { return formula.withConstants(values); });
}

Message missingConstant(const Profile& profile, std::string_view name)
{
    std::vector<std::string_view> names(profile.constants.size());
    std::ranges::transform(profile.constants, names.begin(),
                           [](const Constant& c) { return std::string_view(c.name); });
    if (names.empty())
        return {translate("Check", "there is no constant %1; add it under \"constants\""), {inQuotes(name)}};
    return {translate("Check", "there is no constant %1; the nearest is %2"),
            {inQuotes(name), inQuotes(nearestWord(name, names))}};
}

std::optional<Message> overrideFault(const Profile& profile, std::string_view name, double value)
{
    if (std::ranges::none_of(profile.constants,
                             [&](const Constant& c) { return lowerCase(c.name) == lowerCase(name); }))
        return missingConstant(profile, name);
    return faultOf(value, anyNumber);
}

} // namespace graze
