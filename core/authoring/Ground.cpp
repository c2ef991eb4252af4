#include "core/authoring/Ground.h"

#include "core/authoring/Cosmetics.h"
#include "core/authoring/Edits.h"
#include "core/authoring/Gizmo.h"
#include "core/authoring/Nudging.h"
#include "core/profile/Stage.h"
#include "core/sim/Engine.h"

namespace graze {
namespace {

constexpr double firstScroll = 60;
/// Room for a look that is larger than its hitbox, and for children.
constexpr double entryClearance = 30;

/// Runs the scroll of `profile` alone. Its clips that wait start when they did in `world`.
GroundGrip scrollOf(std::shared_ptr<const Profile> profile, const World& world, Step now)
{
    World past(std::move(profile), {});
    const std::size_t known = world.profile().timeline.size();
    GroundGrip grip{
        .at = {}, .velocity = {}, .extent = {}, .now = std::max<Step>(1, now), .firstSteps = {}, .scrolled = {0}};
    for (std::size_t clip = 0; clip < past.profile().timeline.size(); ++clip) {
        if (clip < known && past.profile().timeline[clip].after)
            past.clips[clip].first = world.clips[clip].first;
        grip.firstSteps.push_back(past.clips[clip].first);
    }
    while (past.step < grip.now) {
        ++past.step;
        engine::scroll(past);
        grip.scrolled.push_back(past.scrolled);
    }
    return grip;
}

/// The clip that had last set the scroll by that step.
std::optional<std::size_t> scrollingClipAt(const Profile& profile, const GroundGrip& grip, Step step)
{
    std::optional<std::size_t> last;
    for (std::size_t clip = 0; clip < grip.firstSteps.size(); ++clip) {
        const Step first = grip.firstSteps[clip];
        if (profile.timeline[clip].scroll && !profile.timeline[clip].muted && first <= step &&
            (!last || first >= grip.firstSteps[*last]))
            last = clip;
    }
    return last;
}

/// With as few decimals as give that step.
double secondsOf(Step steps, int rate)
{
    const double exact = static_cast<double>(steps) / rate;
    for (const double grain : {0.1, 0.01}) {
        if (stepsIn(snapped(exact, grain), rate) == steps)
            return snapped(exact, grain);
    }
    return snapped(exact, 0.001);
}

std::size_t addTurret(Profile& profile, Translator translator)
{
    const Place shell = addBody(profile, translator(translate("Names", "shell")));
    const Place cannon = addEmitter(profile, translator(translate("Names", "cannon")), nameAt(profile, shell));
    profile.emitters[cannon.index].aim = Emitter::Aim::Player;
    profile.emitters[cannon.index].interval = 1.5;
    const Place place = addBody(profile, translator(translate("Names", "turret")));
    Body& turret = profile.bodies[place.index];
    turret.role = Body::Role::Enemy;
    turret.hitbox.form = Hitbox::Circle{14};
    turret.hp = 5.0;
    turret.score = 100.0;
    turret.attach = Body::Attach::Ground;
    turret.onTouch = Body::Touch::Nothing;
    turret.actions = {{.at = 1.5, .effect = Action::Emit{nameAt(profile, cannon)}}};
    styleIfRich(profile.canvas, turret.look, LookStyle::Mine);
    return place.index;
}

/// One that fires that body once, at rest and where its clip is.
std::string singleEmitterOf(Profile& profile, const std::string& body)
{
    for (const Emitter& each : profile.emitters) {
        if (each.body == body && each.count == Value(1.0) && each.stack == Value(1.0) && each.volleys == Value(1.0) &&
            each.speed == Value(0.0) && each.origin == Origin() && !each.keepAlive && !each.bulletml)
            return each.name;
    }
    Emitter& emitter = profile.emitters[addEmitter(profile, body, body).index];
    emitter.speed = 0.0;
    emitter.volleys = 1.0;
    return emitter.name;
}

} // namespace

std::optional<GroundGrip> groundGripOf(const World& world, std::size_t kind, std::size_t i)
{
    const Group& group = world.groups[kind];
    const Tag& tag = group.tags[i];
    if (world.profile().bodies[kind].attach != Body::Attach::Ground || !group.bonds[i].isAttached ||
        tag.firing != tag.clip || world.profile().emitters[tag.emitter].origin.shape == Origin::Form::Edges)
        return std::nullopt;
    GroundGrip grip = scrollOf({world.setup, &world.profile()}, world, world.step);
    grip.clip = tag.clip;
    grip.at = group.position(i);
    grip.velocity = group.ownVelocity(i);
    grip.extent = boundsOf(world, kind, i).moved(-grip.at);
    grip.born = tag.born;
    return grip;
}

void standAt(Profile& profile, const GroundGrip& grip, Vec2 target)
{
    const Canvas& canvas = profile.canvas;
    const int rate = profile.rules.stepRate;
    Clip& clip = profile.timeline[grip.clip];
    const auto waySince = [&](Step step) {
        return direction(canvas.scrollHeading) *
                   (grip.scrolled.back() - grip.scrolled[static_cast<std::size_t>(step)]) +
               grip.velocity * static_cast<double>(grip.now - step);
    };
    target = canvas.bounds().nearest(target);
    const auto wasWithin = [&](double distance, Step step) {
        return grip.extent.moved(target - waySince(step)).meets(canvas.bounds().grown(distance));
    };
    const Step earliest = grip.born - stepsIn(clip.start, rate);
    Step born = grip.now;
    while (born > earliest && wasWithin(std::min(entryClearance, canvas.margin / 2), born) &&
           wasWithin(canvas.margin, born - 1))
        --born;

    const Vec2 shift = (target - waySince(born)) - (grip.at - waySince(grip.born));
    clip.x = shifted(clip.x, snapped(shift.x, 0.01));
    clip.y = shifted(clip.y, snapped(shift.y, 0.01));
    Step delay = born - earliest;
    // Where the scroll has waited for a boss, the clip must wait too, or a quicker win would move it on the map.
    if (const std::optional<std::size_t> scrolling = scrollingClipAt(profile, grip, 1 + delay);
        scrolling && !clip.after && profile.timeline[*scrolling].after && !isReferredTo(profile, clip)) {
        clip.after = profile.timeline[*scrolling].after;
        delay += 1 - grip.firstSteps[*scrolling] + stepsIn(profile.timeline[*scrolling].start, rate);
    }
    if (delay != stepsIn(clip.start, rate))
        clip.start = secondsOf(delay, rate);
}

std::optional<std::size_t> groundBodyFor(const Profile& profile, Place selection)
{
    const auto ifOnGround = [&](Place place) {
        const std::optional<std::size_t> emitter = emitterFor(profile, place);
        const std::optional<std::size_t> body = place.part == Part::Body ? place.index
                                                : emitter ? indexOf(profile.bodies, profile.emitters[*emitter].body)
                                                          : std::nullopt;
        return body && profile.bodies[*body].attach == Body::Attach::Ground ? body : std::nullopt;
    };
    std::optional<std::size_t> body = ifOnGround(selection);
    for (std::size_t clip = profile.timeline.size(); !body && clip-- > 0;)
        body = ifOnGround({Part::Clip, clip});
    return body;
}

Place addOnGround(Profile& profile, const World& world, Step now, std::optional<std::size_t> body, Vec2 target,
                  Translator translator)
{
    if (std::ranges::none_of(profile.timeline, [](const Clip& clip) { return clip.scroll.has_value(); })) {
        const std::string name = freeName(profile, Part::Clip, translator(translate("Names", "scroll")));
        profile.timeline.emplace_back().scroll = firstScroll;
        profile.timeline.back().name = name;
    }
    const std::size_t kind = body ? *body : addTurret(profile, translator);
    const Place place = addClip(profile, singleEmitterOf(profile, profile.bodies[kind].name), 0);
    GroundGrip grip = scrollOf(std::make_shared<const Profile>(profile), world, now);
    grip.clip = place.index;
    grip.at = positionOf(profile, profile.timeline[place.index]) +
              direction(profile.canvas.scrollHeading) * (grip.scrolled.back() - grip.scrolled[1]);
    grip.extent = boundsOf(profile.bodies[kind].hitbox);
    standAt(profile, grip, target);
    return place;
}

} // namespace graze
