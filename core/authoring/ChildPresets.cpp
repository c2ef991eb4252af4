#include "core/authoring/ChildPresets.h"

#include "core/authoring/Behaviours.h"
#include "core/authoring/Cosmetics.h"
#include "core/authoring/Edits.h"

namespace graze {
namespace {

/// What a child takes after.
struct Parentage {
    Body body; ///< The player counts as a decoration.
    bool isPlayer = false;
    bool isFriendly = false;

    bool isEnemy() const { return rulesOf(body.role).isTarget; }
};

Parentage parentageOf(const Profile& profile, Place owner)
{
    if (!isPlayer(owner.part))
        return {profile.bodies[owner.index], false, isOnPlayersSide(profile, owner.index)};
    Body ship;
    ship.role = Body::Role::Decor;
    ship.hitbox.form = Hitbox::Circle{14};
    return {ship, true, true};
}

Text childNameOf(const Parentage& parent, Children children)
{
    constexpr std::array names{translate("Names", "part"),      translate("Names", "wing"),
                               translate("Names", "satellite"), translate("Names", "segment"),
                               translate("Names", "turret"),    translate("Names", "laser")};
    return parent.isPlayer && children < Children::Turret ? translate("Names", "option")
                                                          : names[static_cast<std::size_t>(children)];
}

void takeAfter(const Parentage& parent, const Canvas& canvas, Body& child)
{
    child.attach = Body::Attach::Position;
    child.role = parent.isPlayer || parent.isEnemy() ? parent.body.role
                 : parent.isFriendly                 ? Body::Role::Shot
                                                     : Body::Role::Bullet;
    if (parent.isPlayer) {
        child.hitbox.form = Hitbox::Circle{6};
        styleIfRich(canvas, child.look, LookStyle::Orb);
    } else if (parent.isEnemy()) {
        child.hitbox.form = Hitbox::Circle{std::clamp(std::round(reachOf(parent.body.hitbox) / 2), 8.0, 14.0)};
        child.hp = parent.body.phases.empty() ? 3.0 : 10.0;
        child.score = 100.0;
        child.onTouch = parent.body.onTouch.value_or(Body::Touch::Stay);
        styleIfRich(canvas, child.look, LookStyle::Mine);
    }
}

/// A warning line, and then a beam that sweeps. The player's points up, pierces, and burns while fire is held.
void makeLaser(const Parentage& parent, const Canvas& canvas, Body& beam, Emitter& emitter)
{
    beam.role = parent.isFriendly ? Body::Role::Shot : Body::Role::Bullet;
    beam.attach = Body::Attach::Position;
    beam.hitbox.form = Hitbox::Capsule{{{{0, 0}, {0, -std::round(length(canvas.bounds().size()))}}}, 6};
    beam.facing = Body::Facing::Heading;
    styleIfRich(canvas, beam.look, LookStyle::Beam);
    emitter.volleys.reset();
    if (parent.isFriendly) {
        beam.pierce = 1000;
        beam.life = 0.2; // A shot hurts each enemy once, so a new one takes over.
        emitter.angle = 0.0;
        emitter.keepAlive = *Formula::parse("firing");
        return;
    }
    beam.onTouch = Body::Touch::Stay;
    beam.warmup = 1;
    beam.life = 3;
    beam.actions = {{.at = 1.0, .over = 2.0, .ease = Action::Ease::InOut, .effect = Action::Turn{40.0}}};
    emitter.angle = 160.0;
    emitter.interval = 4.0;
}

/// The player's grow in number with power, and close in while the player moves slowly.
void makeOptions(Children children, Emitter& emitter)
{
    const auto parsed = [](std::string_view text) { return Value(*Formula::parse(text)); };
    emitter.count = 1.0;
    emitter.volleys.reset();
    emitter.keepAlive = parsed("min(6, 2 + floor(power/4))");
    if (children == Children::Chain)
        return;
    emitter.formation = 300;
    if (children == Children::Ring) {
        emitter.origin.radius = parsed("lerp(44, 22, focus)");
    } else {
        emitter.origin.from = {parsed("-lerp(18, 8, focus)*n"), 8.0};
        emitter.origin.to = {parsed("lerp(18, 8, focus)*n"), 8.0};
    }
}

} // namespace

Place addChildren(Profile& profile, Place owner, Children children, Translator translator)
{
    const Parentage parent = parentageOf(profile, owner);
    const std::string name = translator(childNameOf(parent, children));
    const Place made = addBody(profile, name);
    Body& child = profile.bodies[made.index];
    Emitter& emitter = profile.emitters[addEmitter(profile, name, child.name).index];
    emitter.speed = 0.0;
    emitter.volleys = 1.0;
    if (children != Children::Laser)
        takeAfter(parent, profile.canvas, child);
    const double reach = reachOf(parent.body.hitbox);
    const double apart = std::round(reach + reachOf(child.hitbox) + 4);
    switch (children) {
    case Children::One:
        child.attach = Body::Attach::Rotation;
        emitter.origin.y = apart;
        break;
    case Children::Pair:
        child.attach = Body::Attach::Rotation;
        emitter.count = 2.0;
        emitter.origin.shape = Origin::Form::Line;
        emitter.origin.from = {-apart, 0.0};
        emitter.origin.to = {apart, 0.0};
        break;
    case Children::Ring:
        child.actions = {{.effect = Action::Orbit{}}};
        emitter.count = 6.0;
        emitter.aim = Emitter::Aim::Outward;
        emitter.origin.shape = Origin::Form::Circle;
        emitter.origin.radius = apart + 12;
        break;
    case Children::Chain:
        child.attach = Body::Attach::Chain;
        child.spacing = std::round(2 * reachOf(child.hitbox) + (parent.isPlayer ? 20 : 2));
        child.depth = parent.body.depth + 1;
        emitter.count = 8.0;
        break;
    case Children::Turret:
        child.hitbox.form = Hitbox::Capsule{{{{0, 0}, {0, -std::round(reach + 6)}}}, 4};
        child.look.style.reset();
        styleIfRich(profile.canvas, child.look, LookStyle::Gem);
        child.facing = Body::Facing::Target;
        child.target = parent.isFriendly ? Body::Target::Enemy : Body::Target::Player;
        child.depth = parent.body.depth - 1;
        if (parent.isEnemy() && parent.body.phases.empty()) { // It must not shield what it stands on.
            child.hp = parent.body.hp;
            child.score = 0.0;
            child.passDamage = 1;
        }
        break;
    case Children::Laser:
        makeLaser(parent, profile.canvas, child, emitter);
        break;
    }
    if (owner.part == Part::Phase)
        child.endsWith = Body::EndsWith::Phase;
    if (!parent.isPlayer) {
        const bool waits = children == Children::Laser && !parent.isFriendly;
        actionsAt(profile, owner).push_back({.at = waits ? 1.5 : 0.0, .effect = Action::Emit{emitter.name}});
    } else {
        partAt<Player>(profile, owner).options = emitter.name;
        if (children == Children::Pair || children == Children::Ring || children == Children::Chain)
            makeOptions(children, emitter);
    }
    if (children == Children::Turret)
        addBehaviour(profile, made, Behaviour::Fire, translator);
    return made;
}

} // namespace graze
