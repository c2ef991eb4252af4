#include "core/profile/Constants.h"

#include "core/profile/Campaign.h"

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

std::map<std::string, FormulaNames::Declared> variableNamesOf(const Profile& profile)
{
    std::map<std::string, FormulaNames::Declared> names;
    for (std::size_t index = 0; index < profile.variables.size(); ++index) {
        if (const Variable& variable = profile.variables[index]; !Formula::variableNameFault(variable.name))
            names.try_emplace(lowerCase(variable.name), FormulaNames::Declared{index, variable.value});
    }
    return names;
}

std::optional<std::size_t> variableNamed(const Profile& profile, std::string_view name)
{
    const auto found =
        std::ranges::find(profile.variables, lowerCase(name), [](const Variable& v) { return lowerCase(v.name); });
    return found == profile.variables.end()
               ? std::nullopt
               : std::optional(static_cast<std::size_t>(found - profile.variables.begin()));
}

std::vector<Formula*> formulasIn(FieldValue& value)
{
    std::vector<Formula*> formulas;
    if (ValuePair* pair = std::get_if<ValuePair>(&value))
        formulas = {std::get_if<Formula>(&pair->x), std::get_if<Formula>(&pair->y)};
    else if (Formula* formula = std::get_if<Formula>(std::get_if<Value>(&value)))
        formulas = {formula};
    else if (auto* assignments = std::get_if<std::vector<VariableAssignment>>(&value))
        std::ranges::transform(*assignments, std::back_inserter(formulas),
                               [](VariableAssignment& each) { return std::get_if<Formula>(&each.value); });
    std::erase(formulas, nullptr);
    return formulas;
}

void changeFormulas(Profile& profile, const std::function<Formula(const Formula&)>& change)
{
    for (const Place place :
         profile.constants.empty() && profile.variables.empty() ? std::vector<Place>() : placesIn(profile)) {
        for (const Field& field : fieldsOf(place.part)) {
            FieldValue value = takesFormula(field) ? field.get(profile, place) : FieldValue{};
            for (Formula* formula : formulasIn(value)) {
                if (!formula->readsState() && formula->constants().empty())
                    continue;
                *formula = change(*formula);
                field.access.set(profile, place, value);
            }
        }
    }
}

void bindConstants(Profile& profile, const ConstantValues& values)
{
    const FormulaNames names{values, variableNamesOf(profile)};
    changeFormulas(profile, [&](const Formula& formula) {
        // A name may have come to mean something else. One that now means nothing is kept, for the check to find.
        const auto parsed = Formula::parse(formula.text(), Formula::Dialect::Native, names);
        return parsed ? *parsed : formula.withConstants(values);
    });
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

Message missingVariable(const Profile& profile, std::string_view name)
{
    std::vector<std::string_view> names(profile.variables.size());
    std::ranges::transform(profile.variables, names.begin(),
                           [](const Variable& v) { return std::string_view(v.name); });
    if (names.empty())
        return {translate("Check", "there is no variable %1; add it under \"variables\""), {inQuotes(name)}};
    return {translate("Check", "there is no variable %1; the nearest is %2"),
            {inQuotes(name), inQuotes(nearestWord(name, names))}};
}

std::optional<Message> overrideFault(const Profile& profile, std::string_view name, double value)
{
    for (std::size_t stage = 0; stage < stageCountOf(profile); ++stage) {
        if (std::ranges::any_of(stageAt(profile, stage).constants,
                                [&](const Constant& c) { return lowerCase(c.name) == lowerCase(name); }))
            return faultOf(value, anyNumber);
    }
    return missingConstant(firstStageOf(profile), name);
}

} // namespace graze
