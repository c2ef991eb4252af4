// The rows of a body.
#include "core/profile/FieldAccess.h"

namespace graze::table {
namespace {

constexpr std::array roleWords{Word{"bullet", translate("Field", "Bullet")}, Word{"enemy", translate("Field", "Enemy")},
                               Word{"shot", translate("Field", "Player's shot")},
                               Word{"item", translate("Field", "Item")},
                               Word{"decor", translate("Field", "Decoration")}};
constexpr std::array touchWords{Word{"vanish", translate("Field", "Vanishes")},
                                Word{"stay", translate("Field", "Stays")},
                                Word{"nothing", translate("Field", "Does not hurt")}};
constexpr std::array facingWords{Word{"fixed", translate("Field", "Upright")},
                                 Word{"heading", translate("Field", "Along its heading")},
                                 Word{"target", translate("Field", "Toward its target")}};
constexpr std::array targetWords{Word{"player", translate("Field", "The player")},
                                 Word{"enemy", translate("Field", "The nearest enemy")}};
constexpr std::array wallWords{Word{"vanish", translate("Field", "Vanishes")},
                               Word{"bounce", translate("Field", "Bounces")},
                               Word{"pass", translate("Field", "Passes through")}};
constexpr std::array attachWords{Word{"none", translate("Field", "Flies freely")},
                                 Word{"position", translate("Field", "Moves with its parent")},
                                 Word{"rotation", translate("Field", "Moves and turns with its parent")},
                                 Word{"ground", translate("Field", "Stands on the ground")},
                                 Word{"chain", translate("Field", "Trails its parent in a chain")}};
constexpr std::array endsWithWords{Word{"nothing", translate("Field", "Nothing")},
                                   Word{"parent", translate("Field", "Its parent")},
                                   Word{"phase", translate("Field", "Its parent's phase")}};
constexpr std::array edgeWords{Word{"vanish", translate("Field", "Leaves")},
                               Word{"bounce", translate("Field", "Bounces")},
                               Word{"wrap", translate("Field", "Wraps around")}};

template <bool RoleRules::*Rule>
bool hasRule(const Profile& profile, Place place)
{
    return rulesOf(profile.bodies[place.index].role).*Rule;
}

constexpr auto isTarget = hasRule<&RoleRules::isTarget>;
constexpr auto isItem = hasRule<&RoleRules::isCollected>;

} // namespace

std::span<const Field> bodyFields()
{
    static const std::vector<Field> fields = [] {
        std::vector<Field> rows{
            {.key = "role",
             .type = FieldType::Word,
             .access = member<&Body::role>(),
             .label = translate("Field", "Role"),
             .help = translate("Field",
                               "A bullet hurts the player. An enemy also can be shot. A shot hurts one enemy and goes. "
                               "An item is collected. A decoration never collides."),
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
                 .matters =
                     [](const Profile& p, Place at) {
                         const Look& look = partAt<Body>(p, at).look;
                         return !look.hasPicture() || look.tint || !look.colors.empty();
                     }},
                {.key = "depth",
                 .type = FieldType::Number,
                 .access = member<&Body::depth>(),
                 .label = translate("Field", "Depth"),
                 .help = translate("Field", "Among bodies of one role, those with a greater depth are drawn behind."),
                 .section = Section::Look,
                 .isCosmetic = true,
                 .matters =
                     [](const Profile& p, Place at) {
                         const Body& body = partAt<Body>(p, at);
                         return body.depth != 0 || std::ranges::count(p.bodies, body.role, &Body::role) > 1;
                     }},
                {.key = "facing",
                 .type = FieldType::Word,
                 .access = member<&Body::facing>(),
                 .label = translate("Field", "Faces"),
                 .help = translate("Field", "Whether the hitbox and look turn to the direction of flight, or to the "
                                            "target. A box never turns."),
                 .words = facingWords,
                 .section = Section::Motion},
                {.key = "target",
                 .type = FieldType::Word,
                 .access = member<&Body::target>(),
                 .label = translate("Field", "Target"),
                 .help = translate(
                     "Field",
                     "What the body homes on, faces and is aimed at. Of enemies equally near, it is the oldest."),
                 .words = targetWords,
                 .section = Section::Motion,
                 .matters =
                     [](const Profile& p, Place at) {
                         return partAt<Body>(p, at).target != Body::Target::Player ||
                                std::ranges::any_of(p.bodies,
                                                    [](const Body& body) { return rulesOf(body.role).isTarget; }) ||
                                rulesOf(partAt<Body>(p, at).role).strikes;
                     }},
                {.key = "spin",
                 .type = FieldType::Number,
                 .access = member<&Body::spin>(),
                 .label = translate("Field", "Spin"),
                 .help = translate("Field", "How fast the hitbox and look turn, clockwise."),
                 .unit = Unit::TurnRate,
                 .section = Section::Motion},
                {.key = "hp",
                 .type = FieldType::Varying,
                 .access = member<&Body::hp>(),
                 .label = translate("Field", "Hit points"),
                 .help = translate("Field", "How much damage brings an enemy down."),
                 .unit = Unit::Count,
                 .allowed = {1, limits::magnitude},
                 .matters = [](const Profile& p,
                               Place at) { return isTarget(p, at) && p.bodies[at.index].phases.empty(); }},
                {.key = "score",
                 .type = FieldType::Varying,
                 .access = member<&Body::score>(),
                 .label = translate("Field", "Score"),
                 .help = translate("Field", "The score for shooting an enemy down."),
                 .matters = isTarget},
                {.key = "damage",
                 .type = FieldType::Number,
                 .access = member<&Body::damage>(),
                 .label = translate("Field", "Damage"),
                 .help = translate("Field", "The hit points that a shot takes."),
                 .unit = Unit::Count,
                 .allowed = notNegative,
                 .matters = hasRule<&RoleRules::strikes>},
                {.key = "pierce",
                 .type = FieldType::Whole,
                 .access = member<&Body::pierce>(),
                 .label = translate("Field", "Pierces"),
                 .help = translate("Field", "How many enemies the shot passes through. It hurts each of them once."),
                 .unit = Unit::Count,
                 .allowed = notNegative,
                 .matters = hasRule<&RoleRules::strikes>},
                {.key = "gives.score",
                 .type = FieldType::Number,
                 .access = member<&Body::gives, &Gift::score>(),
                 .label = translate("Field", "Score"),
                 .help = translate("Field", "The score for collecting the item."),
                 .section = Section::Gift,
                 .matters = isItem},
                {.key = "gives.power",
                 .type = FieldType::Number,
                 .access = member<&Body::gives, &Gift::power>(),
                 .label = translate("Field", "Power"),
                 .help = translate("Field", "What the item adds to the player's power."),
                 .section = Section::Gift,
                 .matters = isItem},
                {.key = "gives.lives",
                 .type = FieldType::Whole,
                 .access = member<&Body::gives, &Gift::lives>(),
                 .label = translate("Field", "Lives"),
                 .help = translate("Field", "The lives that the item gives."),
                 .unit = Unit::Count,
                 .allowed = notNegative,
                 .section = Section::Gift,
                 .matters = isItem},
                {.key = "gives.bombs",
                 .type = FieldType::Whole,
                 .access = member<&Body::gives, &Gift::bombs>(),
                 .label = translate("Field", "Bombs"),
                 .help = translate("Field", "The bombs that the item gives."),
                 .unit = Unit::Count,
                 .allowed = notNegative,
                 .section = Section::Gift,
                 .matters = isItem},
                {.key = "tail",
                 .type = FieldType::Number,
                 .access = member<&Body::tail>(),
                 .label = translate("Field", "Length"),
                 .help = translate(
                     "Field", "Makes a curved laser of a circle: all the way that it flew in this last time hurts."),
                 .unit = Unit::Seconds,
                 .allowed = {0, limits::tailSeconds},
                 .section = Section::Tail,
                 .matters = [](const Profile& p,
                               Place at) { return partAt<Body>(p, at).hitbox.type() == Hitbox::Type::Circle; }},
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
                {.key = "onTouch",
                 .type = FieldType::Word,
                 .access = member<&Body::onTouch>(),
                 .label = translate("Field", "On touch"),
                 .help = translate(
                     "Field", "What becomes of the body when it hits the player, or that it never hurts the player."),
                 .words = touchWords,
                 .leftOut = translate("Field", "stays if it has phases"),
                 .suggest = [](const Profile& p,
                               Place at) { return FieldValue(Choice{static_cast<int>(touchOf(partAt<Body>(p, at)))}); },
                 .section = Section::Lifetime,
                 .matters = hasRule<&RoleRules::hurtsPlayer>},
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
                 .help = translate("Field", "After this many bounces the body flies out, or vanishes at a wall."),
                 .unit = Unit::Count,
                 .allowed = notNegative,
                 .leftOut = translate("Field", "no end"),
                 .suggest = suggestNumber<2>,
                 .section = Section::Motion,
                 .matters =
                     [](const Profile& p, Place at) {
                         return partAt<Body>(p, at).edge == Body::Edge::Bounce ||
                                partAt<Body>(p, at).wall == Body::AtWall::Bounce;
                     }},
                {.key = "wall",
                 .type = FieldType::Word,
                 .access = member<&Body::wall>(),
                 .label = translate("Field", "At a wall"),
                 .help = translate(
                     "Field", "What the body does when it meets a wall. Decorations and attached bodies always pass."),
                 .words = wallWords,
                 .section = Section::Motion,
                 .matters = [](const Profile& p, Place) { return !p.walls.empty(); }},
                {.key = "attach",
                 .type = FieldType::Word,
                 .access = member<&Body::attach>(),
                 .label = translate("Field", "Attached"),
                 .help = translate("Field", "What the body moves with. Its own motion is added to that. Its parent is "
                                            "the body, the player or the clip that fired it."),
                 .words = attachWords,
                 .section = Section::Parent},
                {.key = "spacing",
                 .type = FieldType::Number,
                 .access = member<&Body::spacing>(),
                 .label = translate("Field", "Spacing"),
                 .help = translate("Field", "How far a link of a chain trails the one before it."),
                 .unit = Unit::Pixels,
                 .allowed = notNegative,
                 .section = Section::Parent,
                 .matters = [](const Profile& p,
                               Place at) { return partAt<Body>(p, at).attach == Body::Attach::Chain; }},
                {.key = "endsWith",
                 .type = FieldType::Word,
                 .access = member<&Body::endsWith>(),
                 .label = translate("Field", "Ends with"),
                 .help = translate(
                     "Field",
                     "The body goes when its parent does, or when the parent's phase in which it was born ends."),
                 .words = endsWithWords,
                 .leftOut = translate("Field", "its parent, if attached to it"),
                 .suggest = [](const Profile& p,
                               Place at) { return FieldValue(Choice{static_cast<int>(endOf(partAt<Body>(p, at)))}); },
                 .section = Section::Parent},
                {.key = "passDamage",
                 .type = FieldType::Number,
                 .access = member<&Body::passDamage>(),
                 .label = translate("Field", "Passes damage"),
                 .help = translate("Field", "The share of its damage that its parent takes too."),
                 .unit = Unit::Fraction,
                 .allowed = notNegative,
                 .section = Section::Parent,
                 .matters = isTarget},
                {.key = "cancelInto",
                 .type = FieldType::BodyName,
                 .access = member<&Body::cancelInto>(),
                 .label = translate("Field", "Cancelled into"),
                 .help = translate("Field", "A body that takes its place when a phase's end or a bomb removes it."),
                 .leftOut = translate("Field", "nothing"),
                 .section = Section::Lifetime},
                {.key = "onDeath",
                 .type = FieldType::EmitterName,
                 .access = member<&Body::onDeath>(),
                 .label = translate("Field", "When shot down"),
                 .help = translate("Field", "An emitter that fires once where the enemy was shot down."),
                 .leftOut = translate("Field", "nothing"),
                 .matters = isTarget},
                soundRow("sound.damage", member<&Body::sound, &BodySounds::damage>(),
                         translate("Field", "When damaged"), translate("Field", "Played when a shot hurts the enemy."),
                         isTarget),
                soundRow("sound.kill", member<&Body::sound, &BodySounds::kill>(), translate("Field", "When shot down"),
                         translate("Field", "Played when the enemy is shot down."), isTarget),
                soundRow("sound.collect", member<&Body::sound, &BodySounds::collect>(),
                         translate("Field", "When collected"), translate("Field", "Played when the item is collected."),
                         isItem),
            });
        return rows;
    }();
    return fields;
}

} // namespace graze::table
