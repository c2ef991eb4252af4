// The rows of a variable, a trigger and a wall.
#include "core/profile/FieldAccess.h"

namespace graze::table {
namespace {

constexpr std::array eventWords{Word{"kill", translate("Field", "An enemy is shot down")},
                                Word{"damage", translate("Field", "An enemy is damaged")},
                                Word{"escape", translate("Field", "An enemy escapes")},
                                Word{"wave", translate("Field", "A whole wave is shot down")},
                                Word{"collect", translate("Field", "An item is collected")},
                                Word{"graze", translate("Field", "The player grazes")},
                                Word{"hit", translate("Field", "The player is hit")},
                                Word{"bomb", translate("Field", "A bomb goes off")},
                                Word{"step", translate("Field", "Every step")}};

} // namespace

std::span<const Field> variableFields()
{
    static const std::vector<Field> fields{
        {.key = "value",
         .type = FieldType::Number,
         .access = member<&Variable::value>(),
         .label = translate("Field", "Starts at"),
         .help = translate(
             "Field", "The value at the start of a run. Triggers change it, and any formula can use it by its name."),
         .required = true},
    };
    return fields;
}

std::span<const Field> triggerFields()
{
    static const std::vector<Field> fields{
        {.key = "on",
         .type = FieldType::Word,
         .access = member<&Trigger::on>(),
         .label = translate("Field", "On"),
         .help = translate(
             "Field",
             "The trigger runs once for each such event. With none, it runs each time its condition comes true."),
         .words = eventWords,
         .leftOut = translate("Field", "the condition comes true"),
         .suggest = [](const Profile&, Place) { return FieldValue(Choice{}); }},
        {.key = "body",
         .type = FieldType::BodyName,
         .access = member<&Trigger::body>(),
         .label = translate("Field", "Body"),
         .help = translate("Field", "Only events of this body count, also after it has become another. On every step, "
                                    "the trigger runs for each such "
                                    "body. With no event, it reads the oldest."),
         .leftOut = translate("Field", "any"),
         .matters = [](const Profile& p, Place at) { return partAt<Trigger>(p, at).on != Trigger::Event::Bomb; }},
        {.key = "when",
         .type = FieldType::Varying,
         .access = member<&Trigger::when>(),
         .label = translate("Field", "If"),
         .help = translate("Field", "The trigger runs only if this formula is not 0."),
         .leftOut = translate("Field", "always"),
         .suggest = [](const Profile&, Place) { return suggestedFormula("score >= 5000"); }},
        {.key = "set",
         .type = FieldType::Assignments,
         .access = member<&Trigger::set>(),
         .label = translate("Field", "Set"),
         .help = translate("Field", "New values for variables, or for rank. Each sees the ones before it.")},
        {.key = "gives.score",
         .type = FieldType::Varying,
         .access = member<&Trigger::gives, &Trigger::Gives::score>(),
         .label = translate("Field", "Score"),
         .help = translate("Field", "What the trigger adds to the score."),
         .section = Section::Gift},
        {.key = "gives.power",
         .type = FieldType::Varying,
         .access = member<&Trigger::gives, &Trigger::Gives::power>(),
         .label = translate("Field", "Power"),
         .help = translate("Field", "What the trigger adds to the player's power."),
         .section = Section::Gift},
        {.key = "gives.lives",
         .type = FieldType::Varying,
         .access = member<&Trigger::gives, &Trigger::Gives::lives>(),
         .label = translate("Field", "Lives"),
         .help = translate("Field", "The lives that the trigger gives, or takes if negative."),
         .section = Section::Gift},
        {.key = "gives.bombs",
         .type = FieldType::Varying,
         .access = member<&Trigger::gives, &Trigger::Gives::bombs>(),
         .label = translate("Field", "Bombs"),
         .help = translate("Field", "The bombs that the trigger gives, or takes if negative."),
         .section = Section::Gift},
        {.key = "emit",
         .type = FieldType::EmitterName,
         .access = member<&Trigger::emit>(),
         .label = translate("Field", "Emit"),
         .help =
             translate("Field", "An emitter that fires once from the enemy of the event, or from where the body that "
                                "it reads is. For the other events it fires from the player."),
         .leftOut = translate("Field", "nothing")},
    };
    return fields;
}

std::span<const Field> wallFields()
{
    static const std::vector<Field> fields{
        {.key = "hitbox",
         .type = FieldType::Hitbox,
         .access = member<&Wall::hitbox>(),
         .label = translate("Field", "Hitbox"),
         .help = translate("Field", "The wall's shape, around its centre."),
         .section = Section::Hitbox,
         .required = true},
        {.key = "x",
         .type = FieldType::Number,
         .access = member<&Wall::x>(),
         .label = translate("Field", "x"),
         .help = translate("Field", "Where the wall's centre is."),
         .unit = Unit::Pixels},
        {.key = "y",
         .type = FieldType::Number,
         .access = member<&Wall::y>(),
         .label = translate("Field", "y"),
         .help = translate("Field", "Where the wall's centre is."),
         .unit = Unit::Pixels},
        {.key = "color",
         .type = FieldType::Color,
         .access = member<&Wall::color>(),
         .label = translate("Field", "Colour"),
         .help = translate("Field", "The colour that the wall is drawn in."),
         .isCosmetic = true},
    };
    return fields;
}

} // namespace graze::table
