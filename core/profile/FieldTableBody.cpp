// The rows of a body and of its actions.
#include "core/profile/FieldAccess.h"

#include "core/profile/Interactions.h"

namespace graze::table {
namespace {

constexpr std::array roleWords{Word{"bullet", translate("Field", "Bullet")}, Word{"enemy", translate("Field", "Enemy")},
                               Word{"shot", translate("Field", "Player's shot")}};
constexpr std::array facingWords{Word{"fixed", translate("Field", "Upright")},
                                 Word{"heading", translate("Field", "Along its heading")}};
constexpr std::array edgeWords{Word{"vanish", translate("Field", "Leaves")},
                               Word{"bounce", translate("Field", "Bounces")},
                               Word{"wrap", translate("Field", "Wraps around")}};
constexpr std::array easeWords{
    Word{"linear", translate("Field", "Steadily")}, Word{"in", translate("Field", "Slow start")},
    Word{"out", translate("Field", "Slow end")}, Word{"inOut", translate("Field", "Slow start and end")}};

bool isTarget(const Profile& profile, Place place)
{
    return rulesOf(partAt<Body>(profile, place).role).isTarget;
}

} // namespace

std::span<const Field> bodyFields()
{
    static const std::vector<Field> fields = [] {
        std::vector<Field> rows{
            {.key = "role",
             .type = FieldType::Word,
             .access = member<&Body::role>(),
             .label = translate("Field", "Role"),
             .help = translate(
                 "Field", "A bullet hurts the player. An enemy also can be shot. A shot hurts one enemy and goes."),
             .words = roleWords},
        };
        addAppearance<Body>(rows);
        rows.insert(
            rows.end(),
            {
                {.key = "look.colors",
                 .type = FieldType::Colors,
                 .access = member<&Body::look, &Look::colors>(),
                 .label = translate("Field", "Variants"),
                 .help =
                     translate("Field", "Several colours in place of the one. The emitter's variant picks among them."),
                 .leftOut = translate("Field", "one colour"),
                 .section = Section::Look,
                 .matters = [](const Profile& p, Place at) { return !partAt<Body>(p, at).look.image; }},
                {.key = "facing",
                 .type = FieldType::Word,
                 .access = member<&Body::facing>(),
                 .label = translate("Field", "Faces"),
                 .help = translate("Field",
                                   "Whether the hitbox and look turn to the direction of flight. A box never turns."),
                 .words = facingWords,
                 .section = Section::Motion},
                {.key = "spin",
                 .type = FieldType::Number,
                 .access = member<&Body::spin>(),
                 .label = translate("Field", "Spin"),
                 .help = translate("Field", "How fast the hitbox and look turn, clockwise."),
                 .unit = Unit::TurnRate,
                 .section = Section::Motion},
                {.key = "hp",
                 .type = FieldType::Whole,
                 .access = member<&Body::hp>(),
                 .label = translate("Field", "Hit points"),
                 .help = translate("Field", "How many shots bring an enemy down."),
                 .unit = Unit::Count,
                 .allowed = {1, limits::magnitude},
                 .matters = isTarget},
                {.key = "score",
                 .type = FieldType::Number,
                 .access = member<&Body::score>(),
                 .label = translate("Field", "Score"),
                 .help = translate("Field", "The score for shooting an enemy down."),
                 .matters = isTarget},
                {.key = "life",
                 .type = FieldType::Number,
                 .access = member<&Body::life>(),
                 .label = translate("Field", "Life"),
                 .help = translate("Field", "The body goes after this long."),
                 .unit = Unit::Seconds,
                 .allowed = notNegative,
                 .leftOut = translate("Field", "no end"),
                 .suggest = suggestNumber<3>,
                 .section = Section::Lifetime},
                {.key = "warmup",
                 .type = FieldType::Number,
                 .access = member<&Body::warmup>(),
                 .label = translate("Field", "Warm-up"),
                 .help = translate("Field", "Until this age the body is shown but harmless."),
                 .unit = Unit::Seconds,
                 .allowed = notNegative,
                 .section = Section::Lifetime},
                {.key = "edge",
                 .type = FieldType::Word,
                 .access = member<&Body::edge>(),
                 .label = translate("Field", "At the border"),
                 .help = translate("Field", "What the body does at the canvas's border."),
                 .words = edgeWords,
                 .section = Section::Motion},
                {.key = "bounces",
                 .type = FieldType::Whole,
                 .access = member<&Body::bounces>(),
                 .label = translate("Field", "Most bounces"),
                 .help = translate("Field", "After this many bounces the body flies out."),
                 .unit = Unit::Count,
                 .allowed = notNegative,
                 .leftOut = translate("Field", "no end"),
                 .suggest = suggestNumber<2>,
                 .section = Section::Motion,
                 .matters = [](const Profile& p, Place at) { return partAt<Body>(p, at).edge == Body::Edge::Bounce; }},
                {.key = "onDeath",
                 .type = FieldType::EmitterName,
                 .access = member<&Body::onDeath>(),
                 .label = translate("Field", "When shot down"),
                 .help = translate("Field", "An emitter that fires one volley where the enemy was shot down."),
                 .leftOut = translate("Field", "nothing"),
                 .matters = isTarget},
            });
        return rows;
    }();
    return fields;
}

std::span<const Field> actionFields()
{
    static const std::vector<Field> fields{
        {.key = "at",
         .type = FieldType::Varying,
         .access = member<&Action::at>(),
         .label = translate("Field", "At age"),
         .help = translate("Field", "The body's age when the action starts."),
         .unit = Unit::Seconds,
         .allowed = notNegative},
        {.key = "speed",
         .type = FieldType::Varying,
         .access = alternative<&Action::effect, Action::Speed>(),
         .label = translate("Field", "Speed"),
         .help = translate("Field", "Changes to this speed. At 0 the body stops and keeps its heading."),
         .unit = Unit::Speed},
        {.key = "turn",
         .type = FieldType::Varying,
         .access = alternative<&Action::effect, Action::Turn>(),
         .label = translate("Field", "Turn"),
         .help = translate("Field", "Turns by this much, clockwise."),
         .unit = Unit::Degrees},
        {.key = "face",
         .type = FieldType::Heading,
         .access = alternative<&Action::effect, Action::Face>(),
         .label = translate("Field", "Face"),
         .help =
             translate("Field", "Turns the short way to this heading, or to where the player is as the action starts."),
         .unit = Unit::Degrees},
        {.key = "home",
         .type = FieldType::Varying,
         .access = alternative<&Action::effect, Action::Home>(),
         .label = translate("Field", "Home in"),
         .help = translate("Field", "Keeps turning toward the player, at most this fast. A negative rate turns away."),
         .unit = Unit::TurnRate},
        {.key = "accelerate",
         .type = FieldType::VaryingPair,
         .access = alternative<&Action::effect, Action::Accelerate>(),
         .label = translate("Field", "Accelerate"),
         .help = translate("Field", "Adds this to the velocity each second, as gravity or wind would."),
         .unit = Unit::Acceleration},
        {.key = "emit",
         .type = FieldType::EmitterName,
         .access = alternative<&Action::effect, Action::Emit>(),
         .label = translate("Field", "Emit"),
         .help = translate("Field", "Starts an emitter that travels and ends with the body.")},
        {.key = "vanish",
         .type = FieldType::Marker,
         .access = alternative<&Action::effect, Action::Vanish>(),
         .label = translate("Field", "Vanish"),
         .help = translate("Field", "Removes the body at the end of the step.")},
        {.key = "over",
         .type = FieldType::Varying,
         .access = member<&Action::over>(),
         .label = translate("Field", "Over"),
         .help = translate("Field", "How long the action takes. With 0, speed, turn and face act at once, and home, "
                                    "accelerate and emit never end."),
         .unit = Unit::Seconds,
         .allowed = notNegative,
         .matters = [](const Profile& p, Place at) { return durationOf(partAt<Action>(p, at)) != Duration::Instant; }},
        {.key = "ease",
         .type = FieldType::Word,
         .access = member<&Action::ease>(),
         .label = translate("Field", "Easing"),
         .help = translate("Field", "How a change of speed or heading is spread over its time."),
         .words = easeWords,
         .matters =
             [](const Profile& p, Place at) {
                 return durationOf(partAt<Action>(p, at)) == Duration::Eased &&
                        partAt<Action>(p, at).over != Value(0.0);
             }},
    };
    return fields;
}

} // namespace graze::table
