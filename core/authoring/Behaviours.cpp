#include "core/authoring/Behaviours.h"

#include "core/authoring/Cosmetics.h"
#include "core/authoring/Edits.h"
#include "core/authoring/Nudging.h"
#include "core/authoring/Ships.h"
#include "core/authoring/StageEdits.h"

namespace graze {
namespace {

/// Whether another body turns into this one.
bool isSuccessor(const Profile& profile, std::size_t body)
{
    return std::ranges::any_of(referencesIn(profile), [&](const Reference& reference) {
        return reference.field->key == "become" && reference.name == profile.bodies[body].name;
    });
}

/// A new body flies for a while first, but a successor acts at once, since its cause has just come.
double startOfNext(const Profile& profile, Place owner, Behaviour behaviour)
{
    double at = actionsAt(profile, owner).empty() && !isSuccessor(profile, owner.index) ? 0.6 : 0;
    for (const Action& action : actionsAt(profile, owner)) {
        // A path mostly ends out of sight, which is too late to fire or to change.
        const bool mustShow = behaviour == Behaviour::Fire || behaviour == Behaviour::Split ||
                              behaviour == Behaviour::Burst || behaviour == Behaviour::Become;
        const bool startsWithin = mustShow && std::holds_alternative<Action::Follow>(action.effect);
        const double share = !startsWithin ? 1 : behaviour == Behaviour::Fire ? 0.16 : 0.5;
        at = std::max(at, tidy(typical(action.at) + snapped(share * typical(action.over), 0.01) + 0.2));
    }
    return at;
}

/// Makes the emitter fire as suits the body that carries it.
void aimFrom(const Body& carrier, bool isFriendly, Emitter& emitter)
{
    const bool hasBarrel = carrier.facing == Body::Facing::Target;
    emitter.aim = isFriendly || hasBarrel ? Emitter::Aim::Parent : Emitter::Aim::Player;
    if (hasBarrel)
        emitter.origin.y = -std::round(reachOf(carrier.hitbox));
    if (!isFriendly || rulesOf(carrier.role).strikes)
        return;
    // An option fires along with the player.
    emitter.count = *Formula::parse("firing");
    emitter.interval = 0.2;
    emitter.speed = 420.0;
    if (!hasBarrel) {
        emitter.aim = Emitter::Aim::Fixed;
        emitter.angle = 0.0;
    }
}

} // namespace

bool isOnPlayersSide(const Profile& profile, std::size_t body)
{
    NameSets options;
    for (const Place place : playersIn(profile)) {
        if (const std::optional<std::string>& emitter = partAt<Player>(profile, place).options)
            options.emitters.insert(*emitter);
    }
    const Body& own = profile.bodies[body];
    return rulesOf(own.role).strikes ||
           (!rulesOf(own.role).hurtsPlayer && withDependencies(profile, options).bodies.contains(own.name));
}

Place addBehaviour(Profile& profile, Place owner, Behaviour behaviour, Translator translator)
{
    const std::size_t body = owner.index;
    double at = startOfNext(profile, owner, behaviour);
    const Place first{Part::Action, body, actionsAt(profile, owner).size(), owner.phase};
    const auto add = [&](double over, Action::Effect effect, Action::Ease ease = Action::Ease::Linear) {
        actionsAt(profile, owner).push_back({at, over, ease, std::move(effect)});
    };
    const Vec2 canvas = profile.canvas.bounds().size();
    const bool isFriendly = isOnPlayersSide(profile, body);
    const bool isChild = isAttached(profile.bodies[body]); // Its places are measured from its parent.
    const auto addChildEmitter = [&]() -> Emitter& {
        const std::string name =
            translator(behaviour == Behaviour::Fire ? translate("Names", "spark") : translate("Names", "shard"));
        const Place child = addBody(profile, name);
        profile.bodies[child.index].hitbox.form = Hitbox::Circle{3};
        if (isFriendly)
            profile.bodies[child.index].role = Body::Role::Shot;
        if (behaviour != Behaviour::Fire)
            profile.bodies[child.index].look.color = colorOf(profile.bodies[body]);
        Emitter& emitter = profile.emitters[addEmitter(profile, name, nameAt(profile, child)).index];
        add(0, Action::Emit{emitter.name});
        return emitter;
    };
    const bool stopped = std::ranges::any_of(
        actionsAt(profile, owner), [](const Action& a) { return a.effect == Action::Effect(Action::Speed{0.0}); });
    switch (behaviour) {
    case Behaviour::Stop:
        add(at == 0 ? 0 : 0.5, Action::Speed{0.0}, Action::Ease::Out);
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
        if (isFriendly) { // A shot is too fast to wait, or to turn gently.
            profile.bodies[body].target = Body::Target::Enemy;
            profile.bodies[body].facing = Body::Facing::Heading;
            at = first.action == 0 ? 0 : at;
        }
        add(2, Action::Home{isFriendly ? 360.0 : 60.0});
        break;
    case Behaviour::Accelerate:
        add(0, Action::Accelerate{});
        break;
    case Behaviour::Scatter:
        at = stopped ? tidy(at + 0.8) : at;
        add(0, Action::Face{Range{0, 360}});
        add(1, Action::Speed{Range{60, 140}}, Action::Ease::In);
        break;
    case Behaviour::Split:
    case Behaviour::Burst: {
        Emitter& shards = addChildEmitter();
        shards.count = behaviour == Behaviour::Split ? 3.0 : 12.0;
        shards.spread = behaviour == Behaviour::Split ? 50.0 : 360.0;
        shards.aim = Emitter::Aim::Parent;
        shards.volleys = 1.0;
        add(0, Action::Vanish{});
        break;
    }
    case Behaviour::Fire: {
        Emitter& emitter = addChildEmitter();
        aimFrom(profile.bodies[body], isFriendly, emitter);
        break;
    }
    case Behaviour::Vanish:
        add(0, Action::Vanish{});
        break;
    case Behaviour::Orbit:
        at = first.action == 0 ? 0 : at;
        add(0, Action::Orbit{});
        break;
    case Behaviour::Detach:
        at = at == 0 ? 0 : std::max(at, 1.5);
        add(0, Action::Detach{});
        break;
    case Behaviour::Become:
        addChange(profile, owner, addSuccessor(profile, body).index, std::nullopt);
        break;
    case Behaviour::Follow:
        at = first.action == 0 ? 0 : at;
        add(4, Action::Follow{nameAt(profile, addPath(profile, translator))});
        break;
    case Behaviour::MoveTo:
        add(1, Action::MoveTo{isChild ? ValuePair{0.0, 60.0} : ValuePair{canvas.x / 2, canvas.y / 4}},
            Action::Ease::InOut);
        break;
    case Behaviour::Wander:
        add(1.5,
            Action::MoveTo{isChild ? ValuePair{Range{-60, 60}, Range{-60, 60}}
                                   : ValuePair{Range{std::round(canvas.x * 0.25), std::round(canvas.x * 0.75)},
                                               Range{std::round(canvas.y * 0.15), std::round(canvas.y * 0.25)}}},
            Action::Ease::InOut);
        actionsAt(profile, owner).back().every = 3.0;
        break;
    }
    return first;
}

Place addChange(Profile& profile, Place owner, std::size_t successor, const std::optional<Value>& condition)
{
    const double at = condition ? 0 : startOfNext(profile, owner, Behaviour::Become);
    actionsAt(profile, owner)
        .push_back({.at = at, .effect = Action::Become{profile.bodies[successor].name}, .when = condition});
    return {Part::Action, owner.index, actionsAt(profile, owner).size() - 1, owner.phase};
}

Place addSuccessor(Profile& profile, std::size_t body)
{
    const Place made = addBody(profile, std::string(profile.bodies[body].name));
    Body& successor = profile.bodies[made.index];
    Body like = profile.bodies[body];
    like.name = successor.name;
    like.look.color = successor.look.color;
    like.look.colors.clear();
    like.onTouch = like.phases.empty() ? like.onTouch : touchOf(like);
    like.actions.clear();
    like.phases.clear();
    successor = std::move(like);
    return made;
}

Place addScoreItem(Profile& profile, Translator translator)
{
    const Place made = addBody(profile, translator(translate("Names", "medal")));
    Body& item = profile.bodies[made.index];
    item.role = Body::Role::Item;
    item.hitbox.form = Hitbox::Circle{14};
    item.look.shape = Hitbox{Hitbox::Circle{5}};
    item.look.color = Color{0xfb, 0xbf, 0x24};
    styleIfRich(profile.canvas, item.look, LookStyle::Medal);
    item.gives.score = 10;
    item.actions = {{.effect = Action::Speed{0.0}},
                    {.at = 0.3, .effect = Action::Home{3600.0}},
                    {.at = 0.3, .over = 0.5, .ease = Action::Ease::In, .effect = Action::Speed{420.0}}};
    return made;
}

} // namespace graze
