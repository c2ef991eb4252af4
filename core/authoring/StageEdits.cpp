#include "core/authoring/StageEdits.h"

#include "core/authoring/Cosmetics.h"
#include "core/authoring/Edits.h"
#include "core/authoring/Nudging.h"
#include "core/authoring/Presets.h"
#include "core/authoring/Ships.h"
#include "core/authoring/Stencils.h"
#include "core/authoring/TriggerEdits.h"
#include "core/profile/Constants.h"
#include "core/profile/Stage.h"

namespace graze {
namespace {

constexpr double usualScroll = 60;

Value formula(std::string_view text)
{
    return *Formula::parse(text);
}

void armPlayer(Profile& profile, Translator translator)
{
    if (std::ranges::any_of(playersIn(profile),
                            [&](Place place) { return partAt<Player>(profile, place).weapon.has_value(); }))
        return;
    profile.player.weapon = nameAt(profile, addGun(profile, translator));
    if (!hudShows(profile, "score"))
        profile.hudItems.insert(profile.hudItems.begin(), "score");
}

Body& addEnemy(Profile& profile, const std::string& name, double size)
{
    Body& enemy = profile.bodies[addBody(profile, name).index];
    enemy.role = Body::Role::Enemy;
    enemy.hitbox.form = Hitbox::Circle{size};
    return enemy;
}

double aboveTheCanvas(const Profile& profile)
{
    return -std::min(20.0, profile.canvas.margin);
}

/// With a clip that makes so many of the body, at rest just above the canvas.
Clip& addEntrance(Profile& profile, const std::string& name, const std::string& body, double count, double start)
{
    Emitter& emitter = profile.emitters[addEmitter(profile, name, body).index];
    emitter.speed = 0.0;
    emitter.volleys = count;
    if (count > 1)
        emitter.interval = 0.4;
    Clip& clip = profile.timeline[addClip(profile, emitter.name, start).index];
    clip.y = aboveTheCanvas(profile);
    return clip;
}

/// With its enemy, which follows that path.
Clip& addFirstWave(Profile& profile, const std::string& path, double start, Translator translator)
{
    Body& enemy = addEnemy(profile, translator(translate("Names", "fighter")), 10);
    enemy.look.shape = Hitbox{Hitbox::Triangle{{{{0, -15}, {12, 10}, {-12, 10}}}}};
    styleIfRich(profile.canvas, enemy.look, LookStyle::Scout);
    enemy.facing = Body::Facing::Heading;
    enemy.score = 100.0;
    enemy.actions = {{.over = 5.0, .effect = Action::Follow{path}}};
    return addEntrance(profile, translator(translate("Names", "wave")), enemy.name, 6, start);
}

} // namespace

Profile starterStage(Translator translator)
{
    Profile profile;
    profile.canvas.effects = Canvas::Effects::Rich;
    profile.canvas.layers.push_back(
        {.pattern = BackgroundLayer::Pattern::Hexagons, .color = {0x5b, 0x7c, 0xa8}, .opacity = 0.8, .ground = true});
    profile.player.look.style = LookStyle::Fighter;
    profile.rules.lives = 3;
    armPlayer(profile, translator);
    profile.timeline.emplace_back().scroll = usualScroll;
    return profile;
}

Place addPath(Profile& profile, Translator translator)
{
    const Vec2 size = profile.canvas.bounds().size();
    Path path{freeName(profile, Part::Path, translator(translate("Names", "path"))), {}};
    // In shares of the canvas, from a start near its top left. They take turns, so that new waves differ at once.
    constexpr std::array<std::array<Vec2, 5>, 3> shapes{
        {{{{0, 0}, {0.05, 0.3}, {0.35, 0.45}, {0.6, 0.3}, {0.85, 0.2}}},
         {{{0, 0}, {0.45, 0.2}, {0.1, 0.45}, {0.45, 0.65}, {0.85, 0.7}}},
         {{{0, 0}, {0.05, 0.4}, {0.3, 0.55}, {0.55, 0.4}, {0.6, 0}}}}};
    for (const Vec2 share : shapes[profile.paths.size() % shapes.size()])
        path.points.push_back(snapped(Vec2{share.x * size.x, share.y * size.y}, 1));
    profile.paths.push_back(std::move(path));
    return {Part::Path, profile.paths.size() - 1};
}

Place addGun(Profile& profile, Translator translator)
{
    const Place shot = addBody(profile, translator(translate("Names", "shot")));
    profile.bodies[shot.index].role = Body::Role::Shot;
    profile.bodies[shot.index].look.color.reset();
    styleIfRich(profile.canvas, profile.bodies[shot.index].look, LookStyle::Bolt);
    const Place made = addEmitter(profile, translator(translate("Names", "gun")), nameAt(profile, shot));
    Emitter& gun = profile.emitters[made.index];
    gun.angle = 0.0;
    gun.speed = 420.0;
    gun.interval = 0.2;
    return made;
}

Place addDrop(Profile& profile, Translator translator)
{
    Body& item = profile.bodies[addBody(profile, translator(translate("Names", "item"))).index];
    item.role = Body::Role::Item;
    item.hitbox.form = Hitbox::Circle{14};
    item.look.shape = Hitbox{Hitbox::Box{11, 11}};
    item.look.color = Color{0x34, 0xd3, 0x99};
    item.gives = {.score = 50, .power = 1};
    styleIfRich(profile.canvas, item.look, LookStyle::Power);
    const Place made = addEmitter(profile, translator(translate("Names", "drop")), item.name);
    Emitter& drop = profile.emitters[made.index];
    drop.angle = 180.0;
    drop.speed = 110.0;
    drop.volleys = 1.0;
    for (const Place player : playersIn(profile)) {
        const std::optional<std::size_t> weapon =
            indexOf(profile.emitters, partAt<Player>(profile, player).weapon.value_or(""));
        if (!weapon)
            continue;
        if (Emitter& gun = profile.emitters[*weapon];
            gun.count == Value(1.0) && gun.spread == Value(0.0) && !gun.bulletml) {
            gun.count = formula("min(5, 1 + floor(power/4))");
            gun.spread = formula("min(16, 4*floor(power/4))");
        }
    }
    return made;
}

Place addWave(Profile& profile, double start, Translator translator)
{
    armPlayer(profile, translator);
    const Place path = addPath(profile, translator);
    const auto last = std::ranges::find_if(profile.timeline.rbegin(), profile.timeline.rend(),
                                           [](const Clip& clip) { return clip.path && clip.emitter; });
    Clip& clip = last == profile.timeline.rend() ? addFirstWave(profile, nameAt(profile, path), start, translator)
                                                 : profile.timeline[addClip(profile, *last->emitter, start).index];
    clip.path = nameAt(profile, path);
    clip.x = std::round(profile.canvas.width * 0.2);
    clip.y = aboveTheCanvas(profile);
    return path;
}

Place addBoss(Profile& profile, double start, Translator translator)
{
    armPlayer(profile, translator);
    Body& boss = addEnemy(profile, translator(translate("Names", "boss")), 28);
    boss.look.shape = Hitbox{Hitbox::Polygon{{{0, -30}, {34, -14}, {28, 14}, {0, 32}, {-28, 14}, {-34, -14}}}};
    styleIfRich(profile.canvas, boss.look, LookStyle::Cruiser);
    boss.look.angle = boss.look.style ? 180 : 0;
    boss.score = 1000.0;
    const ValuePair home{profile.canvas.width / 2.0, std::round(profile.canvas.height / 5.0)};
    boss.actions = {{.over = 1.5, .ease = Action::Ease::Out, .effect = Action::MoveTo{home}}};
    addEntrance(profile, boss.name, boss.name, 1, start);
    const std::optional<Place> end = placeNamed(profile, Part::Clip, profile.rules.clear.value_or(""));
    if (!end || (!profile.timeline[end->index].after && profile.timeline[end->index].start <= start)) {
        profile.rules.clear = referableName(profile, profile.timeline.size() - 1);
        profile.rules.survive.reset();
    }
    return addPhase(profile, profile.bodies.size() - 1, translator);
}

Place addPhase(Profile& profile, std::size_t body, Translator translator)
{
    const std::size_t index = profile.bodies[body].phases.size();
    const Place bullet = addBody(profile, translator(translate("Names", "bullet")));
    const Place attack = addEmitter(profile, translator(translate("Names", "attack")), nameAt(profile, bullet));
    applyPattern(profile, attack.index, std::array{Pattern::Ring, Pattern::Spiral, Pattern::Fan}[index % 3]);
    Emitter& emitter = profile.emitters[attack.index];
    emitter.count = formula(std::array{"10 + 16*rank", "2 + 3*rank", "3 + 6*rank"}[index % 3]);
    emitter.aim = index % 3 == 1 ? Emitter::Aim::Fixed : Emitter::Aim::Player;
    if (index % 3 == 1)
        emitter.interval = 0.2;
    Phase phase{.name = worded(Message{translate("Names", "Attack %1"), {std::to_string(index + 1)}}, translator),
                .hp = 40.0,
                .timeout = 20.0,
                .bonus = 500.0,
                .cancel = true,
                .onEnd = {},
                .actions = {{.at = index == 0 ? 1.5 : 1, .effect = Action::Emit{emitter.name}}},
                .stated = {}};
    profile.bodies[body].phases.push_back(std::move(phase));
    return phasePlace(body, index);
}

Place addLevel(Profile& profile, Translator translator)
{
    const std::vector<std::pair<Text, double>> usual{{translate("Names", "Normal"), profile.rank},
                                                     {translate("Names", "Hard"), tidy((2 * profile.rank + 3) / 5)},
                                                     {translate("Names", "Easy"), tidy(profile.rank / 5)},
                                                     {translate("Names", "Lunatic"), 1}};
    const auto free = std::ranges::find_if(
        usual, [&](const auto& level) { return !indexOf(profile.levels, translator(level.first)); });
    const Level level = free == usual.end()
                            ? Level{freeName(profile, Part::Level, translator(translate("Names", "Level"))), 1}
                            : Level{translator(free->first), free->second};
    const auto next = std::ranges::find_if(profile.levels, [&](const Level& other) { return other.rank > level.rank; });
    const auto added = profile.levels.insert(next, level);
    return {Part::Level, static_cast<std::size_t>(added - profile.levels.begin())};
}

Place addScrollChange(Profile& profile, double start)
{
    const std::vector<double> starts = earliestStarts(profile);
    const Clip* last = nullptr;
    double since = 0;
    for (std::size_t k = 0; k < starts.size(); ++k) {
        if (profile.timeline[k].scroll && starts[k] >= since && starts[k] <= start) {
            last = &profile.timeline[k];
            since = starts[k];
        }
    }
    Clip clip;
    clip.start = start;
    clip.duration = 2;
    clip.scroll = last && *last->scroll != 0 ? 0 : usualScroll;
    profile.timeline.push_back(std::move(clip));
    return {Part::Clip, profile.timeline.size() - 1};
}

Place addWall(Profile& profile)
{
    profile.walls.push_back({.x = profile.canvas.width / 2.0, .y = profile.canvas.height / 2.0});
    const Place wall{Part::Wall, profile.walls.size() - 1};
    setWallsApart(profile, {wall});
    return wall;
}

Place addScreen(Profile& profile, std::string_view name, Translator translator)
{
    if (const std::optional<Place> found = placeNamed(profile, Part::Screen, name))
        return *found;
    const auto orderOf = [](std::string_view each) { return std::ranges::find(GameScreen::names, each); };
    const std::array texts{Text{}, translate("Names", "The sky is quiet again."),
                           translate("Names", "Made by\nyour name\n\nThank you for playing")};
    const Text text = texts.at(static_cast<std::size_t>(orderOf(name) - GameScreen::names.begin()));
    GameScreen screen{.name = std::string(name), .text = text.empty() ? "" : translator(text)};
    const auto next = std::ranges::find_if(
        profile.screens, [&](const GameScreen& other) { return orderOf(other.name) > orderOf(name); });
    const auto added = profile.screens.insert(next, std::move(screen));
    return {Part::Screen, static_cast<std::size_t>(added - profile.screens.begin())};
}

Place addMirroredCopy(Profile& profile, std::size_t clip)
{
    const Place made = duplicate(profile, {Part::Clip, clip});
    Clip& copy = profile.timeline[made.index];
    copy.group = profile.timeline[clip].group;
    const double width = profile.canvas.width;
    copy.mirror = !copy.mirror;
    copy.salt = profile.timeline[clip].salt; // The same samples, or it would be no mirror image.
    if (copy.emitter) {                      // The original announces, says and plays these.
        copy.announce.reset();
        copy.say.clear();
        copy.music.reset();
    }
    const auto fromTheRight = [&](const std::string& text, const FormulaNames& names) -> Value {
        const auto parsed = Formula::parse(numberText(width) + " - " + text, Formula::Dialect::Native, names);
        return parsed ? Value(*parsed) : copy.x;
    };
    // A mirrored range would not do: the same sample would give both clips a place equally far from its left end.
    copy.x = std::visit(
        Overloaded{[&](double x) -> Value { return tidy(width - x); },
                   [&](const Range& range) {
                       return fromTheRight("rand(" + numberText(range.min) + ", " + numberText(range.max) + ')', {});
                   },
                   [&](const Formula& own) { return fromTheRight('(' + own.text() + ')', own.names()); }},
        copy.x);
    return made;
}

void changeField(Profile& profile, Place place, const Field& field, const FieldValue& value, Translator translator)
{
    if (const std::string* name = std::get_if<std::string>(&value); place.part == Part::Clip && field.key == "name")
        return rename(profile, place, name ? *name : "");
    if (place.part == Part::Picture || field.key == "look.tag")
        return changeFrames(profile, place, [&] { setField(profile, place, field, value); });
    setField(profile, place, field, value);
    if (place.part != Part::Emitter)
        return;
    if (Origin& origin = profile.emitters[place.index].origin;
        origin.shape == Origin::Form::Path && origin.path.empty()) {
        origin.path = freeName(profile, Part::Path, translator(translate("Names", "star")));
        profile.paths.push_back(stencilOf(Emblem::Star, origin.path).path);
    }
}

} // namespace graze
