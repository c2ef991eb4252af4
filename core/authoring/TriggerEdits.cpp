#include "core/authoring/TriggerEdits.h"

#include "core/authoring/ConstantEdits.h"
#include "core/profile/Interactions.h"

namespace graze {
namespace {

/// It is 0 if a name makes the text too long to be a formula.
Value formulaIn(const Profile& profile, const std::string& text)
{
    const auto formula = Formula::parse(text, Formula::Dialect::Native, formulaNamesOf(profile));
    return formula ? Value(*formula) : Value(0.0);
}

} // namespace

VariableAssignment assignmentOf(const Profile& profile, const std::string& variable, VariableChange change)
{
    const std::optional<std::size_t> declared = variableNamed(profile, variable);
    const std::string step = declared ? "1" : "0.1";
    const std::string rate = declared ? "1*dt" : "0.01*dt";
    switch (change) {
    case VariableChange::Add:
        return {variable, formulaIn(profile, variable + " + " + step)};
    case VariableChange::Subtract:
        return {variable, formulaIn(profile, variable + " - " + step)};
    case VariableChange::Rise:
        return {variable, formulaIn(profile, variable + " + " + rate)};
    case VariableChange::Fall:
        return {variable, formulaIn(profile, "max(0, " + variable + " - " + rate + ")")};
    case VariableChange::NoteTime:
        return {variable, formulaIn(profile, "time")};
    case VariableChange::Reset:
        break;
    }
    return {variable, declared ? profile.variables[*declared].value : profile.rank};
}

void addAssignment(Profile& profile, std::size_t trigger, const std::string& variable)
{
    const std::optional<Trigger::Event> on = profile.triggers[trigger].on;
    const VariableChange setback = variableNamed(profile, variable) ? VariableChange::Reset : VariableChange::Subtract;
    const VariableChange usual = on == Trigger::Event::Step                                ? VariableChange::Rise
                                 : on == Trigger::Event::Hit || on == Trigger::Event::Bomb ? setback
                                                                                           : VariableChange::Add;
    profile.triggers[trigger].set.push_back(assignmentOf(profile, variable, usual));
}

Place addTrigger(Profile& profile, std::optional<Trigger::Event> event, Place subject)
{
    const Place made{Part::Trigger, profile.triggers.size()};
    Trigger& trigger = profile.triggers.emplace_back(Trigger{.on = event});
    if (subject.part == Part::Body) {
        trigger.body = nameAt(profile, subject);
        if (!event)
            trigger.when = formulaIn(profile, "playerDistance < 80");
    } else if (subject.part == Part::Variable && event) {
        addAssignment(profile, made.index, nameAt(profile, subject));
    } else if (subject.part == Part::Variable) {
        trigger.when = formulaIn(profile, nameAt(profile, subject) + " >= 10");
    } else if (!event) {
        trigger.when = formulaIn(profile, "score >= 5000");
        trigger.gives.lives = 1.0;
    }
    return made;
}

std::optional<Trigger::Event> usualEventOf(const Profile& profile, Place subject)
{
    if (subject.part != Part::Body)
        return subject.part == Part::Variable ? std::optional(Trigger::Event::Kill) : std::nullopt;
    for (const Trigger::Event event : {Trigger::Event::Kill, Trigger::Event::Collect, Trigger::Event::Graze}) {
        if (canHappenTo(rulesOf(profile.bodies[subject.index]), event))
            return event;
    }
    return std::nullopt;
}

Place addTimeout(Profile& profile, std::size_t trigger, const std::string& variable)
{
    const std::string timer = nameAt(profile, addVariable(profile, variable + "Time"));
    profile.triggers[trigger].set.push_back(assignmentOf(profile, timer, VariableChange::NoteTime));
    profile.triggers.push_back({.when = formulaIn(profile, "time - " + timer + " >= 2"),
                                .set = {assignmentOf(profile, variable, VariableChange::Reset)}});
    return {Part::Trigger, profile.triggers.size() - 1};
}

} // namespace graze
