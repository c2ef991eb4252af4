#include "core/authoring/Conditions.h"

#include "core/profile/Constants.h"

namespace graze {

std::vector<UsualCondition> usualConditions(const Profile& profile, Place place)
{
    using About = UsualCondition::About;
    const Trigger* trigger = place.part == Part::Trigger ? &partAt<Trigger>(profile, place) : nullptr;
    const std::optional<std::size_t> body =
        !trigger ? place.index : indexOf(profile.bodies, trigger->body.value_or(""));
    const bool hasBody =
        body || (trigger->on && trigger->on != Trigger::Event::Bomb && trigger->on != Trigger::Event::Step);
    const FormulaNames names = formulaNamesOf(profile);
    std::vector<UsualCondition> conditions;
    const auto add = [&](About about, Text words, const std::string& text) {
        // A constant or a variable may have taken a name that the condition needs.
        const Formula formula = *Formula::parse(text, Formula::Dialect::Native, names);
        if (formula.constants().empty() && formula.names().variables.empty())
            conditions.push_back({about, {words}, formula});
    };
    if (hasBody) {
        add(About::Body, translate("Condition", "The player is near"), "playerDistance < 80");
        add(About::Body, translate("Condition", "The player is far away"), "playerDistance > 120");
        add(About::Body, translate("Condition", "The player is in line"), "abs(x - playerX) < 16");
        add(About::Body, translate("Condition", "It is below a height"),
            "y > " + numberText(profile.canvas.height / 2.0));
        if (!body || rulesOf(profile.bodies[*body].role).isTarget) {
            add(About::Body, translate("Condition", "Its health is below a share"), "health < 0.5");
            add(About::Body, translate("Condition", "Some of its wave have been shot down"), "waveKills >= 3");
        }
        if (trigger && trigger->on == Trigger::Event::Escape)
            add(About::Body, translate("Condition", "It is the first of its wave to escape"), "waveEscapes == 1");
        add(About::Body, translate("Condition", "It has no children left"), "children == 0");
    }
    add(About::Time, translate("Condition", "At a time"), "time >= 5");
    add(About::Time, translate("Condition", "Every few seconds, all at once"), "time % 4 < dt");
    add(About::Player, translate("Condition", "The player is moving"), "playerSpeed > 0");
    add(About::Player, translate("Condition", "The player stands still"), "playerSpeed == 0");
    add(About::Player, translate("Condition", "The player focuses (Shift is held)"), "focus == 1");
    add(About::Player, translate("Condition", "Fire is held"), "firing == 1");
    add(About::Player, translate("Condition", "The score reaches a number"), "score >= 5000");
    add(About::Player, translate("Condition", "The power reaches a number"), "power >= 8");
    add(About::Player, translate("Condition", "The grazes reach a number"), "grazes >= 50");
    add(About::Player, translate("Condition", "The player is on the last life"), "lives <= 1");
    for (const Variable& variable : profile.variables) {
        if (const auto formula = Formula::parse(variable.name + " >= 10", Formula::Dialect::Native, names))
            conditions.push_back(
                {About::Variable, {translate("Condition", "%1 reaches a number"), {variable.name}}, *formula});
    }
    return conditions;
}

} // namespace graze
