#include "core/profile/Interactions.h"

#include "core/profile/Constants.h"

namespace graze {

PlayerInfluence::PlayerInfluence(const Profile& profile) : m_profile(profile), m_variables(profile.variables.size())
{
    const FormulaNames names{{}, variableNamesOf(profile)};
    for (bool spread = true; spread;) {
        spread = false;
        for (const Trigger& trigger : profile.triggers) {
            for (const VariableAssignment& assignment : trigger.set) {
                const auto declared = names.variables.find(lowerCase(assignment.variable));
                const bool isRank = declared == names.variables.end();
                if ((isRank ? m_rank : m_variables[declared->second.index]) ||
                    !(decides(trigger) || reaches(assignment.value)))
                    continue;
                spread = true;
                if (isRank)
                    m_rank = true;
                else
                    m_variables[declared->second.index] = true;
            }
        }
    }
}

bool PlayerInfluence::decides(const Trigger& trigger) const
{
    // The player may shoot, collect or lead away the body that a trigger looks at. With no body, x and y are its own.
    const auto readsPlace = [](const Value& value) {
        const Formula* formula = std::get_if<Formula>(&value);
        return formula && (formula->reads(RunValue::X) || formula->reads(RunValue::Y));
    };
    const Trigger::Gives& gives = trigger.gives;
    return (trigger.on && trigger.on != Trigger::Event::Step) || trigger.body ||
           (trigger.when && (reaches(*trigger.when) || readsPlace(*trigger.when))) ||
           std::ranges::any_of(trigger.set, readsPlace, &VariableAssignment::value) || readsPlace(gives.score) ||
           readsPlace(gives.power) || readsPlace(gives.lives) || readsPlace(gives.bombs);
}

bool PlayerInfluence::reaches(Place place) const
{
    for (const Field& field : fieldsOf(place.part)) {
        if (!takesFormula(field))
            continue;
        FieldValue value = field.get(m_profile, place);
        if (std::ranges::any_of(formulasIn(value), [&](const Formula* formula) { return reaches(*formula); }))
            return true;
    }
    return false;
}

bool PlayerInfluence::reaches(const Value& value) const
{
    const Formula* formula = std::get_if<Formula>(&value);
    return formula && reaches(*formula);
}

bool PlayerInfluence::reaches(const Formula& formula) const
{
    if (formula.reads(&Variables::power) || formula.reads(&Variables::focus) ||
        (m_rank && formula.reads(&Variables::rank)))
        return true;
    if (!formula.readsState())
        return false;
    for (std::uint8_t index = 0; index <= static_cast<std::uint8_t>(RunValue::Children); ++index) {
        if (playerDecides(RunValue{index}) && formula.reads(RunValue{index}))
            return true;
    }
    return std::ranges::any_of(formula.names().variables,
                               [&](const auto& used) { return m_variables[used.second.index]; });
}

} // namespace graze
