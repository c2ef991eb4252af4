#include "core/authoring/Presets.h"

#include "core/authoring/Edits.h"
#include "core/authoring/Nudging.h"

namespace graze {
namespace {

struct Recipe {
    double count;
    double spread;
    Emitter::Aim aim;
    double interval;
};

constexpr std::array<Recipe, 6> recipes{{{16, 360, Emitter::Aim::Fixed, 0.8},
                                         {5, 60, Emitter::Aim::Fixed, 0.6},
                                         {3, 360, Emitter::Aim::Fixed, 0.1},
                                         {1, 0, Emitter::Aim::Player, 0.25},
                                         {1, 0, Emitter::Aim::Fixed, 0.2},
                                         {1, 0, Emitter::Aim::Player, 0.3}}};

} // namespace

void applyPattern(Profile& profile, std::size_t emitter, Pattern pattern)
{
    const Recipe& recipe = recipes[static_cast<std::size_t>(pattern)];
    Emitter& changed = profile.emitters[emitter];
    changed.count = recipe.count;
    changed.spread = recipe.spread;
    changed.aim = recipe.aim;
    changed.interval = recipe.interval;
    changed.origin = {};
    changed.angle = changed.gapIndex = changed.gapWidth = changed.keepAlive = std::nullopt;
    if (pattern == Pattern::Spiral)
        changed.angle = *Formula::parse("11*volley");
    if (profile.player.weapon == changed.name && (pattern == Pattern::Fan || pattern == Pattern::AimedStream)) {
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
    if (origin.shape == Origin::Form::Edges || origin.shape == Origin::Form::Line)
        return std::nullopt;
    const Formula* angle = emitter.angle ? std::get_if<Formula>(&*emitter.angle) : nullptr;
    const double spread = typical(emitter.spread);
    if (angle && !aimed && (angle->reads(&Variables::volley) || angle->reads(&Variables::t)))
        return Pattern::Spiral;
    if (spread >= 360)
        return Pattern::Ring;
    if (spread > 0 && typical(emitter.count) >= 2)
        return Pattern::Fan;
    return aimed ? std::optional(Pattern::AimedStream) : std::nullopt;
}

Place addBehaviour(Profile& profile, std::size_t body, Behaviour behaviour, std::string_view childName)
{
    double at = profile.bodies[body].actions.empty() ? 0.6 : 0;
    for (const Action& action : profile.bodies[body].actions)
        at = std::max(at, tidy(typical(action.at) + typical(action.over) + 0.2));
    const Place first{Part::Action, body, profile.bodies[body].actions.size()};
    const auto add = [&](double over, Action::Effect effect, Action::Ease ease = Action::Ease::Linear) {
        profile.bodies[body].actions.push_back({at, over, ease, std::move(effect)});
    };
    const bool isShot = rulesOf(profile.bodies[body].role).strikes;
    const auto addChildEmitter = [&]() -> Emitter& {
        const Place child = addBody(profile, childName);
        profile.bodies[child.index].hitbox.form = Hitbox::Circle{3};
        if (isShot) // What the player's own shot gives off must not hurt the player.
            profile.bodies[child.index].role = Body::Role::Shot;
        if (behaviour == Behaviour::Split)
            profile.bodies[child.index].look.color = colorOf(profile.bodies[body]);
        Emitter& emitter = profile.emitters[addEmitter(profile, childName, nameAt(profile, child)).index];
        add(0, Action::Emit{emitter.name});
        return emitter;
    };
    const bool stopped = std::ranges::any_of(
        profile.bodies[body].actions, [](const Action& a) { return a.effect == Action::Effect(Action::Speed{0.0}); });
    switch (behaviour) {
    case Behaviour::Stop:
        add(0.5, Action::Speed{0.0}, Action::Ease::Out);
        break;
    case Behaviour::Go:
        add(0.5, Action::Speed{stopped ? 120.0 : 240.0}, Action::Ease::In);
        break;
    case Behaviour::Turn:
        add(0.4, Action::Turn{90.0});
        break;
    case Behaviour::FacePlayer:
        add(0, Action::Face{});
        break;
    case Behaviour::Home:
        add(2, Action::Home{});
        break;
    case Behaviour::Accelerate:
        add(0, Action::Accelerate{});
        break;
    case Behaviour::Split: {
        Emitter& shards = addChildEmitter();
        shards.count = 3.0;
        shards.spread = 50.0;
        shards.aim = Emitter::Aim::Parent;
        shards.volleys = 1.0;
        add(0, Action::Vanish{});
        break;
    }
    case Behaviour::Fire:
        addChildEmitter().aim = isShot ? Emitter::Aim::Parent : Emitter::Aim::Player;
        break;
    case Behaviour::Vanish:
        add(0, Action::Vanish{});
        break;
    }
    return first;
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
    Player& player = profile.player;
    const Vec2 playerShift = shiftOf({player.x.value_or(0), player.y.value_or(0)});
    for (const auto& [coordinate, by] : {std::pair(&player.x, playerShift.x), {&player.y, playerShift.y}}) {
        if (*coordinate)
            **coordinate += by;
    }
    std::set<std::string_view> stretched;
    for (Clip& clip : profile.timeline) {
        const Vec2 at{typical(clip.x), typical(clip.y)};
        clip.x = shifted(clip.x, shiftOf(at).x);
        clip.y = shifted(clip.y, shiftOf(at).y);
        Origin& origin = profile.emitters[*indexOf(profile.emitters, clip.emitter)].origin;
        if (origin.shape != Origin::Form::Line || !stretched.insert(clip.emitter).second)
            continue;
        for (ValuePair* end : {&origin.from, &origin.to}) {
            const Vec2 by = shiftOf(at + Vec2{typical(end->x), typical(end->y)}) - shiftOf(at);
            *end = {shifted(end->x, by.x), shifted(end->y, by.y)};
        }
    }
}

void setApart(Profile& profile, Place copy)
{
    constexpr double aside = 40;
    if (copy.part == Part::Clip) {
        Clip& clip = profile.timeline[copy.index];
        if (clip.duration)
            clip.start = tidy(clip.start + *clip.duration);
        else
            clip.x = shifted(clip.x, aside);
    } else if (copy.part == Part::Emitter && !profile.timeline.empty() &&
               profile.timeline.back().emitter == nameAt(profile, copy)) {
        Emitter& emitter = profile.emitters[copy.index];
        if (typical(emitter.spread) >= 360)
            emitter.angle = shifted(emitter.angle.value_or(emitter.defaultAngle()),
                                    snapped(180 / std::max(1.0, typical(emitter.count)), 0.01));
        else
            profile.timeline.back().x = shifted(profile.timeline.back().x, aside);
    }
}

} // namespace graze
