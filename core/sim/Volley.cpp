// One volley: where each of its bodies starts, which way it heads, and how fast.
#include "core/sim/Engine.h"

#include "core/base/Limits.h"
#include "core/sim/ActionTiming.h"
#include "core/sim/Bonds.h"
#include "core/sim/Contacts.h"
#include "core/sim/Waves.h"

namespace graze::engine {
namespace {

struct Start {
    Vec2 position;
    std::optional<double> outward{}; ///< Known exactly on a circle, even one of radius 0.
};

Vec2 onEdge(const Sampler& sample, const Origin& origin)
{
    const Vec2 size = sample.world.profile().canvas.bounds().size();
    const auto pick =
        static_cast<std::size_t>(sample.dice("origin.sides").unit(0) * static_cast<double>(origin.sides.size()));
    const double along = sample.dice("origin.place").unit(0);
    switch (origin.sides[std::min(pick, origin.sides.size() - 1)]) {
    case Origin::Side::Top:
        return {along * size.x, 0};
    case Origin::Side::Right:
        return {size.x, along * size.y};
    case Origin::Side::Bottom:
        return {along * size.x, size.y};
    case Origin::Side::Left:
        break;
    }
    return {0, along * size.y};
}

Start startOf(const Sampler& sample, std::size_t index, Vec2 emitter)
{
    const Origin& origin = sample.world.profile().emitters[index].origin;
    const double i = sample.variables.i;
    const double n = sample.variables.n;
    const bool random = origin.place == Origin::Placing::Random;
    switch (origin.shape) {
    case Origin::Form::Line: {
        const Vec2 from{sample(origin.from.x, "origin.from"), sample(origin.from.y, {"origin.from", 1})};
        const Vec2 span = Vec2{sample(origin.to.x, "origin.to"), sample(origin.to.y, {"origin.to", 1})} - from;
        const Vec2 along = random ? span * sample.dice("origin.place").unit(0) : n == 1 ? span / 2 : span * i / (n - 1);
        return {emitter + from + along};
    }
    case Origin::Form::Circle: {
        const double angle = random ? sample.dice("origin.place").unit(0) * 360 : i * 360 / n;
        return {emitter + direction(angle) * sample(origin.radius, "origin.radius"), angle};
    }
    case Origin::Form::Edges:
        return {onEdge(sample, origin)};
    case Origin::Form::Path: {
        const RunSetup::EmitterPlan& plan = sample.world.setup->emitters[index];

        return {emitter +
                plan.origin->at(random ? sample.dice("origin.place").unit(0) : evenShare(i, n, plan.isOriginClosed))};
    }
    case Origin::Form::Point:
        break;
    }
    return {emitter + Vec2{sample(origin.x, "origin.x"), sample(origin.y, "origin.y")}};
}

/// A place that counts from the emitter is mirrored about the emitter, and one on an edge about the canvas's middle.
Start mirroredStartOf(const Sampler& sample, std::size_t index, const Source& source)
{
    const Start own = startOf(sample, index, {});
    const bool isOnEdge = sample.world.profile().emitters[index].origin.shape == Origin::Form::Edges;
    const Vec2 from = isOnEdge ? Vec2{sample.world.profile().canvas.bounds().max.x, 0} : source.position;
    return {from + Vec2{-own.position.x, own.position.y},
            own.outward ? std::optional(mirroredHeading(*own.outward)) : std::nullopt};
}

/// It is measured from the emitter, and mirrored if the clip is.
Start startFromEmitter(const Sampler& sample, std::size_t index)
{
    return sample.subject.isMirrored ? mirroredStartOf(sample, index, {}) : startOf(sample, index, {});
}

/// What counts from the emitter turns about it. The canvas's edges stay where they are.
Start turnedStartOf(const Sampler& sample, std::size_t index, const Source& source)
{
    const Start own = startFromEmitter(sample, index);
    if (sample.world.profile().emitters[index].origin.shape == Origin::Form::Edges)
        return own;
    return {source.position + rotated(own.position, sinCos(source.turn)),
            own.outward ? std::optional(*own.outward + source.turn) : std::nullopt};
}

/// It is the nearest enemy if that is the target of the body, or of the body that fires it.
double headingToTarget(const Sampler& sample, const Body& body, Vec2 from, const Source& source)
{
    World& world = sample.world;
    const std::optional<BodyRef>& carrier = sample.subject.body;
    if (body.target == Body::Target::Player &&
        !(carrier && world.profile().bodies[carrier->kind].target == Body::Target::Enemy))
        return headingOf(world.player - from);
    const std::optional<Vec2> enemy = enemiesOf(world).nearest(from, carrier ? source.parent.id : Lineage::nobody);
    return enemy ? headingOf(*enemy - from) : source.heading;
}

double aimOf(const Sampler& sample, const Body& body, Emitter::Aim aim, const Start& start, const Source& source)
{
    switch (aim) {
    case Emitter::Aim::Player:
        return headingToTarget(sample, body, start.position, source);
    case Emitter::Aim::Parent:
        return source.heading;
    case Emitter::Aim::Outward:
        return start.outward ? *start.outward : headingOf(start.position - source.position);
    case Emitter::Aim::Fixed:
        break;
    }
    return body.attach == Body::Attach::Rotation ? source.turn : 0;
}

bool isRing(Reckoning spread)
{
    return spread.endExcluded ? spread.value >= 360 : reaches(spread.value, 360);
}

double offsetInFan(Reckoning spread, double i, double n)
{
    if (n == 1)
        return 0;
    return isRing(spread) ? i * 360 / n : spread.value * i / (n - 1) - spread.value / 2;
}

void stopAtLimit(World& world, Place place)
{
    stop(world, place, {}, translate("Run", "stopped in step %1: over the limit of %2 live bodies"),
         {std::to_string(limits::liveBodies)});
}

/// Without colours to pick from, a host still gets the number.
std::uint8_t variantOf(const Sampler& sample, std::size_t emitter)
{
    const RunSetup& setup = *sample.world.setup;
    if (setup.emitters[emitter].variants == 0)
        return 0;
    const auto count = static_cast<std::int64_t>(setup.emitters[emitter].variants);
    const auto picked =
        static_cast<std::int64_t>(sample.reckoned(setup.profile.emitters[emitter].variant, "variant").roundedDown());
    return static_cast<std::uint8_t>((picked % count + count) % count);
}

void fireOne(World& world, Firing& firing, const Source& source, Sampler& sample)
{
    const Emitter& emitter = world.profile().emitters[firing.emitter];
    sample.variables.distance = 0; // To the origin's own fields.
    const std::size_t kind = world.setup->emitters[firing.emitter].body;
    const bool isMirrored = world.setup->isMirrored(firing.clip);
    const Start start = source.turn != 0 ? turnedStartOf(sample, firing.emitter, source)
                        : isMirrored     ? mirroredStartOf(sample, firing.emitter, source)
                                         : startOf(sample, firing.emitter, source.position);
    if (start.position != source.position)
        sample.variables.distance = length(start.position - source.position);
    const double angle = emitter.angle ? sample(*emitter.angle, "angle") : emitter.defaultAngle();
    const double aim = aimOf(sample, world.profile().bodies[kind], emitter.aim, start, source);
    const double inFan = offsetInFan(sample.reckoned(emitter.spread, "spread"), sample.variables.i, sample.variables.n);
    const double heading = !isMirrored ? aim + angle + inFan : aim - angle - inFan + (aim < angle + inFan ? 360 : 0);
    const double speed = sample(emitter.speed, "speed") / world.setup->stepRate;

    addBody(world, sample, kind,
            {.firing = firing.id,
             .clip = firing.clip,
             .emitter = static_cast<std::uint16_t>(firing.emitter),
             .variant = variantOf(sample, firing.emitter)},
            source, start.position, heading, speed);
    firing.live += emitter.keepAlive ? 1 : 0;
}

/// The bodies that a volley leaves out.
struct Gap {
    double index = 0;
    double width = 0;
    bool wraps = false;

    bool covers(double i, double n) const
    {
        const double from = i - index;
        return wraps ? from - n * std::floor(from / n) < width : from >= 0 && from < width;
    }
};

Gap gapOf(const Sampler& sample, std::size_t index)
{
    const Emitter& emitter = sample.world.profile().emitters[index];
    if (emitter.keepAlive || (!emitter.gapIndex && !emitter.gapWidth))
        return {};
    return {sample.reckoned(emitter.gapIndex.value_or(0.0), "gap.index").roundedDown(),
            sample.reckoned(emitter.gapWidth.value_or(1.0), "gap.width").roundedDown(),
            emitter.origin.shape == Origin::Form::Circle || sample.world.setup->emitters[index].isOriginClosed ||
                isRing({typical(emitter.spread, sample.variables)})};
}

} // namespace

Vec2 placeOnOrigin(const Sampler& sample, std::size_t emitter)
{
    return startFromEmitter(sample, emitter).position;
}

void setUp(Sampler sample, BodyRef body)
{
    World& world = sample.world;
    const Body& own = world.profile().bodies[body.kind];
    const RunSetup::BodyPlan& plan = world.setup->bodies[body.kind];
    Group& group = world.groups[body.kind];
    sample.place = {Part::Body, body.kind};
    sample.subject.body = body;
    if (plan.remembers) {
        Memory& memory = group.memories[body.i];
        memory.variables = sample.variables;
        memory.variables.t -= world.setup->seconds(world.step - group.tags[body.i].born);
        memory.began = world.step;
    }
    if (plan.role.isTarget) {
        const auto hp = static_cast<double>(std::max<std::int64_t>(1, sample.count(own.hp, "hp")));
        group.extras[body.i].hp = hp;
        if (plan.remembers) {
            group.memories[body.i].fullHp = hp;
            group.memories[body.i].score = readsState(own.score) ? 0 : sample(own.score, "score");
        }
        if (const std::uint32_t clip = group.tags[body.i].clip; clip != noClip)
            ++world.clips[clip].enemies;
    }
    sampleActions(sample, body, 0, plan.ownActions);
    endActions(world, body, plan.ownActions, plan.actions.size());
    if (!plan.phases.empty())
        beginPhase(world, body);
    if (world.stopped) // It lacks a value, so it takes no part if the world recovers.
        spendBody(world, body);
}

std::optional<std::size_t> addBody(World& world, const Sampler& sample, std::size_t kind, Tag tag, const Source& source,
                                   Vec2 position, double heading, double speed)
{
    if (world.live == limits::liveBodies)
        stopAtLimit(world, sample.place);
    if (world.stopped)
        return std::nullopt;
    const Body& body = world.profile().bodies[kind];
    Group& group = world.groups[kind];
    tag.serial = world.fired++;
    tag.born = world.step;
    const std::size_t i =
        group.add(tag, {sample.key, 1, body.bounces.value_or(-1)}, source.lineage, position, heading, speed);
    ++world.live;
    const RunSetup::BodyPlan& plan = world.setup->bodies[kind];
    const BodyRef newborn{static_cast<std::uint32_t>(kind), static_cast<std::uint32_t>(i)};
    if (world.setup->emitters[tag.emitter].firesWaves)
        joinWave(world, newborn, source.parent);
    if (plan.bonded)
        bind(world, newborn, source.parent, source.position);
    if (plan.steered)
        setUp(sample, newborn);
    if (plan.tail > 0)
        extendTail(world, kind, i, false);
    if (plan.seeks)
        noteAim(world, tag.clip);
    return i;
}

void fireVolley(World& world, Firing& firing, const Source& source)
{
    const Emitter& emitter = world.profile().emitters[firing.emitter];
    const Sampler volley = volleySampler(world, firing, source);
    if (volley.variables.n * volley.variables.layers > limits::liveBodies)
        return stopAtLimit(world, volley.place);
    const auto layers = static_cast<std::size_t>(volley.variables.layers);
    const std::size_t count = layers == 0 ? 0 : static_cast<std::size_t>(volley.variables.n);
    if (readsPlayer(emitter.aim))
        noteAim(world, firing.clip);
    const std::size_t kind = world.setup->emitters[firing.emitter].body;
    if (!spend(world, 1 + std::uint64_t{count} * layers * (1 + world.setup->bodies[kind].commands()), firing.emitter))
        return;
    world.groups[kind].expect(count * layers);

    const Gap gap = gapOf(volley, firing.emitter);
    const std::uint64_t firedBefore = world.fired;
    Sampler sample = volley;
    Source from = source; // What turns with its parent starts out as turned as the parent is.
    if (volley.subject.body && world.profile().bodies[kind].attach == Body::Attach::Rotation)
        from.turn = orientationOf(world, volley.subject.body->kind, volley.subject.body->i);
    for (std::size_t i = 0; i < count && !world.stopped; ++i) {
        sample.key = mix(volley.key, i);
        sample.variables.i = static_cast<double>(i);
        if (gap.covers(sample.variables.i, sample.variables.n))
            continue;
        // The layers share their random samples, so that a stack fired in a random direction stays a line.
        for (std::size_t layer = 0; layer < layers && !world.stopped; ++layer) {
            sample.variables.layer = static_cast<double>(layer);
            fireOne(world, firing, from, sample);
        }
    }
    if (world.fired > firedBefore)
        cueVolley(world, firing.emitter, source.position);
    if (count > 0 || !emitter.keepAlive) // A full pool's idle steps are not volleys.
        ++firing.volley;
}

} // namespace graze::engine
