#include "core/authoring/Presets.h"

#include "core/authoring/Dialogue.h"
#include "core/authoring/Edits.h"
#include "core/authoring/Nudging.h"
#include "core/authoring/Ships.h"
#include "core/authoring/StageEdits.h"
#include "core/profile/Stage.h"

namespace graze {
namespace {

struct Recipe {
    double count;
    double spread;
    Emitter::Aim aim;
    double interval;
    std::string_view byRank; ///< For the count, or for the interval where the count is 1.
};

constexpr std::array<Recipe, 6> recipes{{{16, 360, Emitter::Aim::Fixed, 0.8, "10 + 12*rank"},
                                         {5, 60, Emitter::Aim::Fixed, 0.6, "3 + 4*rank"},
                                         {3, 360, Emitter::Aim::Fixed, 0.1, "2 + 3*rank"},
                                         {1, 0, Emitter::Aim::Player, 0.25, "0.35 - 0.2*rank"},
                                         {1, 0, Emitter::Aim::Fixed, 0.2, "0.3 - 0.2*rank"},
                                         {1, 0, Emitter::Aim::Player, 0.3, "0.4 - 0.2*rank"}}};

bool reads(const Value& value, double Variables::*variable)
{
    const Formula* formula = std::get_if<Formula>(&value);
    return formula && formula->reads(variable);
}

Range rangeBetween(double a, double b)
{
    return {std::min(a, b), std::max(a, b)};
}

/// Roughly, in seconds. It is infinite for a clip that fires for ever.
double lengthOf(const Profile& profile, const Clip& clip)
{
    if (isDialogue(clip))
        return secondsOfLines(clip);
    const Emitter* emitter = emitterOf(profile, clip);
    if (clip.duration || (emitter && !emitter->volleys))
        return clip.duration.value_or(infinity);
    return std::max(1.0, emitter ? typical(*emitter->volleys) * typical(emitter->interval) : 0);
}

} // namespace

void applyPattern(Profile& profile, std::size_t emitter, Pattern pattern)
{
    const Recipe& recipe = recipes[static_cast<std::size_t>(pattern)];
    Emitter& changed = profile.emitters[emitter];
    const bool followsRank = reads(changed.count, &Variables::rank) || reads(changed.interval, &Variables::rank);
    changed.count = recipe.count;
    changed.spread = recipe.spread;
    changed.aim = recipe.aim;
    changed.interval = recipe.interval;
    if (followsRank)
        (recipe.count > 1 ? changed.count : changed.interval) = *Formula::parse(recipe.byRank);
    if (reads(changed.speed, &Variables::distance))
        changed.speed = Emitter().speed; // All start at no distance now.
    changed.origin = {};
    changed.angle = changed.gapIndex = changed.gapWidth = changed.keepAlive = std::nullopt;
    if (pattern == Pattern::Spiral)
        changed.angle = *Formula::parse("11*volley");
    const bool isWeapon = std::ranges::any_of(
        playersIn(profile), [&](Place place) { return partAt<Player>(profile, place).weapon == changed.name; });
    if (isWeapon && (pattern == Pattern::Fan || pattern == Pattern::AimedStream)) {
        changed.aim = Emitter::Aim::Fixed; // The player's own weapon points up.
        changed.angle = 0.0;
    }
    if (pattern == Pattern::Rain || pattern == Pattern::AllEdges) {
        changed.origin.shape = Origin::Form::Edges;
        if (pattern == Pattern::Rain)
            changed.origin.sides = {Origin::Side::Top};
        return;
    }
    for (Clip& clip : profile.timeline) {
        if (clip.emitter == changed.name &&
            !profile.canvas.bounds().grown(-1).contains({typical(clip.x), typical(clip.y)})) {
            clip.x = profile.canvas.width / 2.0;
            clip.y = profile.canvas.height / 4.0;
        }
    }
}

std::optional<Pattern> patternOf(const Emitter& emitter)
{
    const Origin& origin = emitter.origin;
    const bool aimed = emitter.aim == Emitter::Aim::Player;
    if (origin.shape == Origin::Form::Edges && origin.sides.size() == 4)
        return Pattern::AllEdges;
    const bool fromTop = origin.shape == Origin::Form::Edges && origin.sides == std::vector{Origin::Side::Top};
    if (fromTop ||
        (origin.shape == Origin::Form::Line && origin.place == Origin::Placing::Random && !aimed && !emitter.angle))
        return Pattern::Rain;
    if (origin.shape == Origin::Form::Edges || origin.shape == Origin::Form::Line || origin.shape == Origin::Form::Path)
        return std::nullopt;
    const double spread = typical(emitter.spread);
    if (spread > 0 && spread < 360 && typical(emitter.count) >= 2)
        return Pattern::Fan;
    if (emitter.angle && !aimed && (reads(*emitter.angle, &Variables::volley) || reads(*emitter.angle, &Variables::t)))
        return Pattern::Spiral;
    if (spread >= 360)
        return Pattern::Ring;
    return aimed ? std::optional(Pattern::AimedStream) : std::nullopt;
}

Place addRunningEmitter(Profile& profile, std::string_view name, std::string body, double start)
{
    const Place place = addEmitter(profile, name, std::move(body));
    applyPattern(profile, place.index, Pattern::Ring);
    addClip(profile, nameAt(profile, place), start);
    return place;
}

void followCanvas(Profile& profile, const Canvas& before)
{
    const Vec2 size = before.bounds().size();
    const Vec2 growth = profile.canvas.bounds().size() - size;
    const auto shiftOf = [&](Vec2 point) {
        const auto share = [](double along) { return along < 1.0 / 3 ? 0 : along > 2.0 / 3 ? 1 : 0.5; };
        return Vec2{growth.x * share(point.x / size.x), growth.y * share(point.y / size.y)};
    };
    for (const Place place : playersIn(profile)) {
        Player& player = partAt<Player>(profile, place);
        const Vec2 shift = shiftOf({player.x.value_or(0), player.y.value_or(0)});
        for (const auto& [coordinate, by] : {std::pair(&player.x, shift.x), {&player.y, shift.y}}) {
            if (*coordinate)
                **coordinate += by;
        }
    }
    for (ValuePair* destination : destinationsIn(profile)) {
        for (const auto& [value, axis] : {std::pair(&destination->x, &Vec2::x), {&destination->y, &Vec2::y}}) {
            const auto shiftAt = [&, along = axis](double at) { return shiftOf({at, at}).*along; };
            if (auto* range = std::get_if<Range>(value)) // The room in which a boss wanders grows with the canvas.
                *range = rangeBetween(tidy(range->min + shiftAt(range->min)), tidy(range->max + shiftAt(range->max)));
            else
                *value = shifted(*value, shiftAt(typical(*value)));
        }
    }
    std::set<std::string_view> stretched;
    for (Clip& clip : profile.timeline) {
        const Vec2 at{typical(clip.x), typical(clip.y)};
        clip.x = shifted(clip.x, shiftOf(at).x);
        clip.y = shifted(clip.y, shiftOf(at).y);
        if (!clip.emitter)
            continue;
        Origin& origin = profile.emitters[*indexOf(profile.emitters, *clip.emitter)].origin;
        if (origin.shape != Origin::Form::Line || !stretched.insert(*clip.emitter).second)
            continue;
        for (ValuePair* end : {&origin.from, &origin.to}) {
            const Vec2 by = shiftOf(at + Vec2{typical(end->x), typical(end->y)}) - shiftOf(at);
            *end = {shifted(end->x, by.x), shifted(end->y, by.y)};
        }
    }
}

void setApart(Profile& profile, const std::vector<Place>& copies)
{
    constexpr double aside = 40;
    const std::vector<double> starts = earliestStarts(profile);
    const std::vector<std::optional<std::size_t>> awaited = awaitedClips(profile);
    Range span{infinity, 0};
    for (const Place place : copies) {
        span.min = std::min(span.min, starts[place.index]);
        span.max = std::max(span.max, starts[place.index] + lengthOf(profile, profile.timeline[place.index]));
    }
    for (const Place place : copies) {
        Clip& copy = profile.timeline[place.index];
        const std::optional<std::size_t> leader = awaited[place.index];
        if (span.max == infinity)
            copy.x = shifted(copy.x, aside);
        else if (!leader || std::ranges::count(copies, *leader, &Place::index) == 0)
            copy.start = tidy(copy.start + span.max - span.min);
    }
}

void makeRainbow(Profile& profile, std::size_t emitter)
{
    Emitter& changed = profile.emitters[emitter];
    profile.bodies[*indexOf(profile.bodies, changed.body)].look.colors = {
        {0xf8, 0x71, 0x71}, {0xfb, 0x92, 0x3c}, {0xfd, 0xe0, 0x47}, {0x4a, 0xde, 0x80},
        {0x22, 0xd3, 0xee}, {0x60, 0xa5, 0xfa}, {0xa7, 0x8b, 0xfa}, {0xf4, 0x72, 0xb6}};
    changed.variant = *Formula::parse(typical(changed.count) >= 8 ? "8*i/n" : "volley");
}

void makeCurvedLaser(Profile& profile, std::size_t emitter)
{
    Emitter& changed = profile.emitters[emitter];
    Body& body = profile.bodies[*indexOf(profile.bodies, changed.body)];
    if (body.tail > 0)
        return;
    if (!std::holds_alternative<Hitbox::Circle>(body.hitbox.form))
        body.hitbox.form = Hitbox::Circle{4};
    body.tail = 0.6;
    const Action curve{.over = 1.5, .effect = Action::Turn{50.0}};
    body.actions.push_back(curve);
    if (typical(changed.interval) < 0.6)
        changed.interval = 0.6;
}

void makeStacked(Profile& profile, std::size_t emitter)
{
    Emitter& changed = profile.emitters[emitter];
    changed.stack = 4.0;
    const Formula* old = std::get_if<Formula>(&changed.speed);
    if (old && old->reads(&Variables::layer))
        return;
    const std::string text =
        old ? '(' + old->text() + ") * (1 + layer/6)" : numberText(tidy(typical(changed.speed))) + " + 20*layer";
    if (const auto faster = Formula::parse(text, Formula::Dialect::Native, old ? old->names() : FormulaNames()))
        changed.speed = *faster;
}

} // namespace graze
