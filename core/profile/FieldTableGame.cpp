// The rows of the game as a whole, its canvas, its rules, its levels and its player.
#include "core/profile/FieldAccess.h"

namespace graze::table {
namespace {

constexpr std::array hudWords{Word{"score", translate("Field", "Score")}, Word{"time", translate("Field", "Time")},
                              Word{"lives", translate("Field", "Lives")},
                              Word{"grazes", translate("Field", "Near misses")}};
constexpr std::array hudPlaceWords{Word{"over", translate("Field", "Over the playfield")},
                                   Word{"beside", translate("Field", "Beside the playfield")}};
constexpr std::array touchingWords{Word{"hit", translate("Field", "Is a hit")},
                                   Word{"miss", translate("Field", "Is a miss")}};
constexpr std::array movesWords{Word{"both", translate("Field", "In all directions")},
                                Word{"horizontal", translate("Field", "Left and right")}};
constexpr std::array diagonalWords{Word{"normalized", translate("Field", "Same speed")},
                                   Word{"full", translate("Field", "Full speed on each axis")}};

constexpr std::array effectsWords{Word{"plain", translate("Field", "Plain")}, Word{"rich", translate("Field", "Rich")}};

constexpr Interval canvasSide{limits::smallestCanvas, limits::largestCanvas};

bool isStage(const Profile& profile, Place)
{
    return profile.stages.empty();
}

} // namespace

std::span<const Field> gameFields()
{
    static const std::vector<Field> fields{
        {.key = "$schema",
         .type = FieldType::Text,
         .access = member<&Profile::schema>(),
         .label = translate("Field", "Schema"),
         .help = translate("Field", "Where a text editor finds a JSON Schema. Graze only keeps it."),
         .section = Section::Hidden},
        {.key = "name",
         .type = FieldType::Text,
         .access = member<&Profile::name>(),
         .label = translate("Field", "Name"),
         .help = translate("Field", "The game's title.")},
        {.key = "description",
         .type = FieldType::Text,
         .access = member<&Profile::description>(),
         .label = translate("Field", "Description"),
         .help = translate("Field", "A line about the game or pattern.")},
        {.key = "seed",
         .type = FieldType::Whole,
         .access = member<&Profile::seed>(),
         .label = translate("Field", "Seed"),
         .help = translate("Field", "Pins every random sample. Without it, each game in the window gets a new seed; "
                                    "designing and the command line use 1."),
         .allowed = {0, limits::seed},
         .leftOut = translate("Field", "new each game"),
         .suggest = suggestNumber<1>},
        {.key = "rank",
         .type = FieldType::Number,
         .access = member<&Profile::rank>(),
         .label = translate("Field", "Rank"),
         .help = translate("Field", "The difficulty, which formulas read as rank and BulletML as $rank."),
         .unit = Unit::Fraction,
         .allowed = {0, 1},
         .matters = isStage},
        {.key = "hud.show",
         .type = FieldType::Figures,
         .access = member<&Profile::hudItems>(),
         .label = translate("Field", "Show"),
         .help = translate("Field", "The figures written over the game, which may include variables."),
         .words = hudWords,
         .section = Section::Display,
         .matters = isStage},
        {.key = "hud.color",
         .type = FieldType::Color,
         .access = member<&Profile::hudColor>(),
         .label = translate("Field", "Colour"),
         .help = translate("Field", "The colour of those figures."),
         .section = Section::Display,
         .matters = isStage},
        {.key = "hud.place",
         .type = FieldType::Word,
         .access = member<&Profile::hudPlace>(),
         .label = translate("Field", "Place"),
         .help = translate("Field", "Whether the figures are written over the game, or on a panel of their own."),
         .words = hudPlaceWords,
         .section = Section::Display,
         .isCosmetic = true},
        {.key = "font.file",
         .type = FieldType::File,
         .access = member<&Profile::fontFile>(),
         .label = translate("Field", "Font file"),
         .help = translate("Field", "The file that holds the font, in place of its data."),
         .leftOut = translate("Field", "none"),
         .section = Section::Hidden,
         .isCosmetic = true},
        {.key = "font.data",
         .type = FieldType::Font,
         .access = dataUnlessFile<&Profile::font, &Profile::fontFile>(),
         .label = translate("Field", "Font"),
         .help = translate("Field", "A TrueType or OpenType font for all of the game's text."),
         .leftOut = translate("Field", "the system's"),
         .section = Section::Display,
         .isCosmetic = true},
        soundRow("music", member<&Profile::music>(), translate("Field", "Music"),
                 translate("Field", "A sound that loops while the game runs."), isStage),
        {.key = "continues",
         .type = FieldType::Whole,
         .access = member<&Profile::continues>(),
         .label = translate("Field", "Continues"),
         .help = translate("Field", "How often a player who has lost may go on, with new lives and a score of 0."),
         .unit = Unit::Count,
         .allowed = notNegative,
         .matters = [](const Profile& p, Place) { return p.continues > 0 || !p.stages.empty() || !p.screens.empty(); }},
        {.key = "include",
         .type = FieldType::Files,
         .access = member<&Profile::include>(),
         .label = translate("Field", "Includes"),
         .help = translate("Field", "Profiles whose named parts and triggers this one can use. A part of its own wins "
                                    "over one of the same name."),
         .section = Section::Project},
    };
    return fields;
}

std::span<const Field> canvasFields()
{
    static const std::vector<Field> fields{
        {.key = "width",
         .type = FieldType::Whole,
         .access = member<&Canvas::width>(),
         .label = translate("Field", "Width"),
         .help = translate("Field", "The width of the playing field."),
         .unit = Unit::Pixels,
         .allowed = canvasSide},
        {.key = "height",
         .type = FieldType::Whole,
         .access = member<&Canvas::height>(),
         .label = translate("Field", "Height"),
         .help = translate("Field", "The height of the playing field."),
         .unit = Unit::Pixels,
         .allowed = canvasSide},
        {.key = "background",
         .type = FieldType::Color,
         .access = member<&Canvas::background>(),
         .label = translate("Field", "Background"),
         .help = translate("Field", "The colour of the playing field.")},
        {.key = "effects",
         .type = FieldType::Word,
         .access = member<&Canvas::effects>(),
         .label = translate("Field", "Effects"),
         .help = translate("Field", "Rich gives bullets a bright core, a dark rim, a glow and a flash at birth, and "
                                    "adds sparkles and explosions."),
         .words = effectsWords,
         .isCosmetic = true},
        {.key = "margin",
         .type = FieldType::Number,
         .access = member<&Canvas::margin>(),
         .label = translate("Field", "Margin"),
         .help = translate("Field", "A body goes once its hitbox's bounding box is more than this outside the canvas."),
         .unit = Unit::Pixels,
         .allowed = notNegative},
        {.key = "scrollHeading",
         .type = FieldType::Number,
         .access = member<&Canvas::scrollHeading>(),
         .label = translate("Field", "Scroll heading"),
         .help = translate("Field", "Where the ground scrolls to: 180 is down, and 270 to the left."),
         .unit = Unit::Degrees,
         .matters =
             [](const Profile& p, Place) {
                 return std::ranges::any_of(p.timeline, [](const Clip& c) { return c.scroll.has_value(); });
             }},
    };
    return fields;
}

std::span<const Field> rulesFields()
{
    static const std::vector<Field> fields{
        {.key = "stepRate",
         .type = FieldType::Whole,
         .access = member<&Rules::stepRate>(),
         .label = translate("Field", "Step rate"),
         .help = translate("Field", "How many times a second the game advances."),
         .unit = Unit::StepRate,
         .allowed = {1, limits::stepRate}},
        {.key = "survive",
         .type = FieldType::Number,
         .access = member<&Rules::survive>(),
         .label = translate("Field", "Survive"),
         .help = translate("Field", "Lasting this long wins."),
         .unit = Unit::Seconds,
         .allowed = notNegative,
         .leftOut = translate("Field", "no goal"),
         .suggest = suggestNumber<60>,
         .section = Section::Goals},
        {.key = "targetScore",
         .type = FieldType::Number,
         .access = member<&Rules::targetScore>(),
         .label = translate("Field", "Target score"),
         .help = translate("Field", "Reaching this score wins."),
         .leftOut = translate("Field", "no goal"),
         .suggest = suggestNumber<100>,
         .section = Section::Goals},
        {.key = "clear",
         .type = FieldType::ClipName,
         .access = member<&Rules::clear>(),
         .label = translate("Field", "Clear"),
         .help = translate("Field", "Clearing this clip wins: it fires no more, and none of its enemies is left."),
         .leftOut = translate("Field", "no goal"),
         .section = Section::Goals,
         .matters =
             [](const Profile& p, Place) {
                 return p.rules.clear ||
                        std::ranges::any_of(p.bodies, [](const Body& b) { return rulesOf(b.role).isTarget; });
             }},
        {.key = "lives",
         .type = FieldType::Whole,
         .access = member<&Rules::lives>(),
         .label = translate("Field", "Lives"),
         .help = translate("Field", "How many hits end the game. 0 is endless."),
         .unit = Unit::Count,
         .allowed = notNegative,
         .section = Section::Goals},
        {.key = "recovery",
         .type = FieldType::Number,
         .access = member<&Rules::recovery>(),
         .label = translate("Field", "Recovery"),
         .help = translate("Field", "How long the player cannot be hurt after a hit."),
         .unit = Unit::Seconds,
         .allowed = notNegative,
         .section = Section::Hits},
        {.key = "touching",
         .type = FieldType::Word,
         .access = member<&Rules::touching>(),
         .label = translate("Field", "Touching"),
         .help = translate("Field", "Whether shapes that only share a border have hit."),
         .words = touchingWords,
         .section = Section::Hits},
        {.key = "hitMargin",
         .type = FieldType::Number,
         .access = member<&Rules::hitMargin>(),
         .label = translate("Field", "Hit margin"),
         .help = translate("Field", "Added to the reach of every test. A negative margin forgives shallow overlaps."),
         .unit = Unit::Pixels,
         .section = Section::Hits},
        {.key = "swept",
         .type = FieldType::Flag,
         .access = member<&Rules::swept>(),
         .label = translate("Field", "Swept"),
         .help = translate("Field", "Tests the whole path of each step, with its bounces, wraps and turns, so that "
                                    "nothing fast passes through."),
         .section = Section::Hits},
        {.key = "escapePenalty",
         .type = FieldType::Number,
         .access = member<&Rules::escapePenalty>(),
         .label = translate("Field", "Escape penalty"),
         .help = translate("Field", "The score lost for each enemy that leaves."),
         .section = Section::Scoring},
        {.key = "grazeScore",
         .type = FieldType::Number,
         .access = member<&Rules::grazeScore>(),
         .label = translate("Field", "Graze score"),
         .help = translate("Field", "The score for each near miss."),
         .section = Section::Scoring},
    };
    return fields;
}

std::span<const Field> constantFields()
{
    static const std::vector<Field> fields{
        {.key = "value",
         .type = FieldType::Varying,
         .access = member<&Constant::value>(),
         .label = translate("Field", "Value"),
         .help = translate("Field",
                           "A number, or a formula of rank and earlier constants. Any formula can use it by its name."),
         .required = true},
    };
    return fields;
}

std::span<const Field> levelFields()
{
    static const std::vector<Field> fields{
        {.key = "name",
         .type = FieldType::Text,
         .access = member<&Level::name>(),
         .label = translate("Field", "Name"),
         .help = translate("Field", "What players pick the level by."),
         .section = Section::Hidden,
         .required = true},
        {.key = "rank",
         .type = FieldType::Number,
         .access = member<&Level::rank>(),
         .label = translate("Field", "Rank"),
         .help = translate("Field", "The difficulty on this level, in place of the game's own rank."),
         .unit = Unit::Fraction,
         .allowed = {0, 1},
         .required = true},
    };
    return fields;
}

std::span<const Field> titleFields()
{
    static const std::vector<Field> fields{
        {.key = "seconds",
         .type = FieldType::Number,
         .access = alternative<&Title::earnedAt, Title::Seconds>(),
         .label = translate("Field", "Time"),
         .help = translate("Field", "The time that earns the title."),
         .unit = Unit::Seconds,
         .allowed = notNegative},
        {.key = "score",
         .type = FieldType::Number,
         .access = alternative<&Title::earnedAt, Title::Score>(),
         .label = translate("Field", "Score"),
         .help = translate("Field", "The score that earns the title.")},
        {.key = "title",
         .type = FieldType::Text,
         .access = member<&Title::title>(),
         .label = translate("Field", "Title"),
         .help = translate("Field", "Shown with the result. Of those reached, the last in the list is shown."),
         .required = true},
    };
    return fields;
}

std::span<const Field> playerFields()
{
    static const std::vector<Field> fields = [] {
        std::vector<Field> rows{
            {.key = "x",
             .type = FieldType::Number,
             .access = member<&Player::x>(),
             .label = translate("Field", "Start x"),
             .help = translate("Field", "Where the player's centre starts. Left out, half the canvas's width."),
             .unit = Unit::Pixels,
             .leftOut = translate("Field", "centre"),
             .suggest = [](const Profile& p, Place) { return FieldValue(playerStart(p).x); }},
            {.key = "y",
             .type = FieldType::Number,
             .access = member<&Player::y>(),
             .label = translate("Field", "Start y"),
             .help = translate("Field", "Where the player's centre starts. Left out, 7/8 of the canvas's height."),
             .unit = Unit::Pixels,
             .leftOut = translate("Field", "near the bottom"),
             .suggest = [](const Profile& p, Place) { return FieldValue(playerStart(p).y); }},
            {.key = "speed",
             .type = FieldType::Number,
             .access = member<&Player::speed>(),
             .label = translate("Field", "Speed"),
             .help = translate("Field", "How fast the player moves."),
             .unit = Unit::Speed,
             .allowed = notNegative},
            {.key = "focusSpeed",
             .type = FieldType::Number,
             .access = member<&Player::focusSpeed>(),
             .label = translate("Field", "Slow speed"),
             .help = translate("Field", "How fast the player moves while Shift is held."),
             .unit = Unit::Speed,
             .allowed = notNegative,
             .leftOut = translate("Field", "half the speed"),
             .suggest = [](const Profile& p, Place at) { return FieldValue(focusSpeedOf(partAt<Player>(p, at))); }},
            {.key = "moves",
             .type = FieldType::Word,
             .access = member<&Player::moves>(),
             .label = translate("Field", "Moves"),
             .help = translate("Field", "The directions in which the player can move."),
             .words = movesWords,
             .section = Section::Motion},
            {.key = "diagonal",
             .type = FieldType::Word,
             .access = member<&Player::diagonal>(),
             .label = translate("Field", "Diagonals"),
             .help = translate("Field", "Whether two keys at once share the speed or each give all of it."),
             .words = diagonalWords,
             .section = Section::Motion,
             .matters = [](const Profile& p, Place at) { return partAt<Player>(p, at).moves == Player::Moves::Both; }},
        };
        addAppearance<Player>(rows);
        rows.insert(
            rows.end(),
            {
                {.key = "grazeDistance",
                 .type = FieldType::Number,
                 .access = member<&Player::grazeDistance>(),
                 .label = translate("Field", "Graze distance"),
                 .help =
                     translate("Field", "A hostile body that comes this near without hitting counts once as a graze."),
                 .unit = Unit::Pixels,
                 .allowed = notNegative,
                 .section = Section::Scoring},
                {.key = "weapon",
                 .type = FieldType::EmitterName,
                 .access = member<&Player::weapon>(),
                 .label = translate("Field", "Weapon"),
                 .help = translate("Field", "An emitter that runs while fire is held. Its interval is the cooldown."),
                 .leftOut = translate("Field", "none")},
                {.key = "options",
                 .type = FieldType::EmitterName,
                 .access = member<&Player::options>(),
                 .label = translate("Field", "Options"),
                 .help = translate("Field", "An emitter that runs from the player all the time. Formulas can read "
                                            "firing to shoot only while fire is held."),
                 .leftOut = translate("Field", "none")},
                {.key = "power",
                 .type = FieldType::Number,
                 .access = member<&Player::power>(),
                 .label = translate("Field", "Power"),
                 .help =
                     translate("Field", "What the player starts with. Items add to it, and formulas read it as power."),
                 .allowed = notNegative,
                 .section = Section::Supplies},
                {.key = "maxPower",
                 .type = FieldType::Number,
                 .access = member<&Player::maxPower>(),
                 .label = translate("Field", "Most power"),
                 .help = translate("Field", "Items add no power beyond this."),
                 .allowed = notNegative,
                 .leftOut = translate("Field", "no limit"),
                 .suggest = suggestNumber<4>,
                 .section = Section::Supplies},
                {.key = "magnet",
                 .type = FieldType::Number,
                 .access = member<&Player::magnet>(),
                 .label = translate("Field", "Magnet"),
                 .help = translate("Field", "Items within this distance fly to the player."),
                 .unit = Unit::Pixels,
                 .allowed = notNegative,
                 .section = Section::Supplies},
                {.key = "bombs",
                 .type = FieldType::Whole,
                 .access = member<&Player::bombs>(),
                 .label = translate("Field", "Bombs"),
                 .help = translate("Field",
                                   "How many the player starts with. One removes every bullet and shields the player."),
                 .unit = Unit::Count,
                 .allowed = notNegative,
                 .section = Section::Supplies},
                {.key = "bombShield",
                 .type = FieldType::Number,
                 .access = member<&Player::bombShield>(),
                 .label = translate("Field", "Bomb shield"),
                 .help = translate("Field", "How long the player cannot be hurt after a bomb."),
                 .unit = Unit::Seconds,
                 .allowed = notNegative,
                 .section = Section::Supplies},
                {.key = "bomb",
                 .type = FieldType::EmitterName,
                 .access = member<&Player::bomb>(),
                 .label = translate("Field", "Bomb fires"),
                 .help = translate("Field", "An emitter that fires once from the player with each bomb."),
                 .leftOut = translate("Field", "nothing"),
                 .section = Section::Supplies},
                soundRow("sound.hit", member<&Player::sound, &PlayerSounds::hit>(), translate("Field", "When hit"),
                         translate("Field", "Played when the player is hit.")),
                soundRow("sound.graze", member<&Player::sound, &PlayerSounds::graze>(),
                         translate("Field", "On a near miss"), translate("Field", "Played for a graze.")),
                soundRow("sound.bomb", member<&Player::sound, &PlayerSounds::bomb>(), translate("Field", "On a bomb"),
                         translate("Field", "Played for a bomb.")),
            });
        return rows;
    }();
    return fields;
}

} // namespace graze::table
