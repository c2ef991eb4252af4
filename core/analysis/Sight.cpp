#include "core/analysis/Sight.h"

#include "core/analysis/AmongWalls.h"
#include "core/analysis/CloseCall.h"
#include "core/analysis/Telegraph.h"
#include "core/sim/Flights.h"

#include <numbers>

namespace graze {
namespace {

/// Beyond its attention, a player takes in a sample of so many bodies: enough for a whole wall and its gap.
constexpr std::size_t crowdSample = 72;
constexpr std::size_t rememberedSources = 6;
/// For each pixel of `Skill::precision`: about a third of a degree.
constexpr double headingError = 0.006;
/// The seconds at which the legs of a curve end. The last leg goes straight on.
constexpr std::array legEnds{0.15, 0.35, 0.6, 1.0, 1.5, infinity};
/// A leg that stays so many pixels beyond the player's reach is left out.
constexpr double outOfReach = 60;
/// What spins faster than so many degrees a second is seen as the disc that it sweeps.
constexpr double blurringSpin = 180;
/// A tail is seen in straight stretches of so many seconds.
constexpr double tailStretch = 0.15;
/// What homes follows wherever the player goes, so it is dodged late: so many seconds before the last decision.
constexpr double homingPatience = 0.2;
constexpr double radiansInADegree = std::numbers::pi / 180;

Vec2 quarterTurned(Vec2 v)
{
    return {-v.y, v.x};
}

/// By about that many radians, without trigonometry. The length stays.
Vec2 roughlyTurned(Vec2 v, double radians)
{
    const double tangent = radians / 2 * (1 + radians * radians / 12);
    return (v * (1 - tangent * tangent) + quarterTurned(v) * (2 * tangent)) / (1 + tangent * tangent);
}

/// A standing capsule.
void layBetween(Threat& threat, Vec2 a, Vec2 b)
{
    threat.position = (a + b) / 2;
    threat.move = {};
    threat.along = a == b ? Vec2{1, 0} : normalized(b - a);
    threat.half = {length(b - a) / 2, 0};
}

/// A body's centre on its expected way.
struct Flier {
    Vec2 position;
    Vec2 velocity;
    Bend bend;

    void advance(double steps)
    {
        const Vec2 change = roughlyTurned(bend.acceleration, bend.turn * steps / 2) * steps;
        const double braking = -dot(change, velocity);
        // One that brakes is expected to stop, and not to come back.
        if (braking > dot(velocity, velocity) && braking > 4 * std::abs(cross(change, velocity))) {
            *this = {position + velocity * (steps * dot(velocity, velocity) / braking / 2), {}, {}};
            return;
        }
        position =
            position + velocity * steps + roughlyTurned(bend.acceleration, bend.turn * steps / 3) * (steps * steps / 2);
        velocity = velocity + change;
        bend.acceleration = roughlyTurned(bend.acceleration, bend.turn * steps);
    }

    void chase(Vec2 target, double steps)
    {
        const Vec2 way = target - position;
        const double wanted = cross(velocity, way) / std::max(dot(velocity, way), 1e-9);
        const double most = bend.homing * std::clamp(bend.homesFor, 0.0, steps);
        const Vec2 turned = roughlyTurned(velocity, std::clamp(wanted, -most, most));
        position = position + (velocity + turned) * (steps / 2);
        velocity = turned;
        bend.homesFor -= steps;
    }
};

} // namespace

std::span<const Threat> Sight::look(const World& world, Vec2 at, double delay)
{
    const RunSetup& setup = *world.setup;
    const View view{world, at, delay, m_skill.foresight * setup.stepRate, strideOf(setup, {Key::Right}).x};
    m_curving.watch(world);
    gather(view);
    m_threats.clear();
    attend(view);
    return m_threats;
}

void Sight::gather(const View& view)
{
    const World& world = view.world;
    const RunSetup& setup = *world.setup;
    m_things.clear();
    std::optional<Vec2> source;
    for (std::uint32_t kind = 0; kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        // A telegraph is seen as the body that it will become, still warming up.
        const Telegraph seenAs = telegraphOf(setup, kind).value_or(Telegraph{kind, 0});
        const RunSetup::BodyPlan& plan = setup.bodies[seenAs.becomes];
        const Bounds inSight = setup.profile.canvas.bounds().grown(plan.reach);
        Thing thing{.threat = {.position = {}, .move = {}, .radius = setup.playerHull.reach() + setup.hitRule.margin},
                    .kind = kind};
        for (const std::uint32_t i : group.living(canHurtPlayer(plan) ? 0 : group.slotCount())) {
            const double age = static_cast<double>(timeAsItsKind(world, kind, i) - seenAs.after) + view.delay;
            thing.slot = i;
            thing.threat.serial = group.tags[i].serial;
            thing.threat.from = std::max(0.0, static_cast<double>(plan.warmup) - age);
            thing.threat.until = std::min(view.foresight, static_cast<double>(plan.life) - age);
            if (thing.threat.from > thing.threat.until)
                continue;
            if (seenAs.becomes == kind && plan.tail > 0)
                addTail(view, thing);
            if (!inSight.contains(group.position(i)))
                continue;
            if (group.tags[i].serial >= m_youngest) {
                m_youngest = group.tags[i].serial + 1;
                source = group.position(i) -
                         group.velocity(i) * std::min(static_cast<double>(world.step - group.tags[i].born), view.delay);
            }
            const bool isTurnedOver = !plan.mirroredPieces.empty() && isMirrored(world, kind, i);
            for (const Piece& piece : isTurnedOver ? plan.mirroredPieces : plan.pieces)
                addPiece(view, thing, piece);
        }
    }
    if (source) {
        m_sources.erase(m_sources.begin(), m_sources.begin() + (m_sources.size() == rememberedSources ? 1 : 0));
        m_sources.push_back(*source);
    }
}

void Sight::addPiece(const View& view, Thing thing, const Piece& piece)
{
    const Group& group = view.world.groups[thing.kind];
    Threat& threat = thing.threat;
    const double orientation = piece.swings ? orientationOf(view.world, thing.kind, thing.slot) : 0;
    thing.spin = piece.swings ? orientation - orientationOf(view.world, thing.kind, thing.slot, 1) : 0;
    if (std::abs(thing.spin) * view.world.setup->stepRate > blurringSpin) {
        thing.spin = 0;
        threat.radius += piece.shape.reach();
    } else if (const double radius = piece.shape.radius(); piece.shape.core().size() == 1 && !piece.swings) {
        thing.arm = piece.shape.core().front();
        threat.radius += radius;
    } else {
        const Girth girth = girthOf(piece.shape);
        const SinCos turn = piece.swings ? sinCos(orientation) : SinCos{};
        thing.arm = rotated(girth.centre, turn);
        threat.along = rotated(girth.along, turn);
        threat.half = {girth.halfLength - radius, girth.halfWidth - radius};
        threat.radius += radius;
    }
    threat.move = group.velocity(thing.slot);
    threat.position = group.position(thing.slot) + thing.arm + threat.move * view.delay - view.at;
    m_things.push_back(thing);
}

void Sight::addTail(const View& view, Thing thing)
{
    const RunSetup& setup = *view.world.setup;
    const RunSetup::BodyPlan& plan = setup.bodies[thing.kind];
    const Step stretch = std::max<Step>(1, setup.steps(tailStretch));
    const double until = thing.threat.until;
    thing.isTail = true;
    thing.threat.radius += plan.shape().radius();
    std::optional<Link> joined;
    const auto add = [&] {
        if (thing.threat.from <= thing.threat.until && joined->bounds().meets(setup.profile.canvas.bounds())) {
            layBetween(thing.threat, joined->from - view.at, joined->to - view.at);
            m_things.push_back(thing);
        }
    };
    forEachLink(view.world, thing.kind, thing.slot, [&](const Link& link, Step age) {
        if (joined && age % stretch != 0 && joined->from == link.to) {
            joined->from = link.from;
            return;
        }
        if (joined)
            add();
        joined = link;
        thing.threat.until = std::min(until, static_cast<double>(plan.tail - age) - view.delay);
    });
    if (joined)
        add();
}

void Sight::attend(const View& view)
{
    if (m_things.size() <= m_skill.attention) {
        for (const Thing& thing : m_things)
            follow(view, misjudged(thing));
        return;
    }
    m_ranks.clear();
    for (Thing& thing : m_things) {
        const Threat& threat = thing.threat;
        const Vec2 near = threat.position + (threat.half == Vec2{} ? Vec2{} : threat.nearestTo(-threat.position));
        const double when =
            std::clamp(-dot(near, threat.move) / (dot(threat.move, threat.move) + 1e-9), threat.from, threat.until);
        thing.remoteness = length(near + threat.move * when) - threat.radius + 0.4 * view.stride * when;
        m_ranks.push_back(thing.remoteness);
    }
    const auto last = m_ranks.begin() + static_cast<std::ptrdiff_t>(m_skill.attention) - 1;
    std::ranges::nth_element(m_ranks, last);
    const double bodies = std::max(1.0, static_cast<double>(m_things.size() - m_skill.attention) / crowdSample);
    std::size_t followed = 0;
    double due = Dice{mix(m_seed, static_cast<std::uint64_t>(view.world.step))}.unit(0) * bodies;
    for (const Thing& thing : m_things) {
        if (thing.remoteness <= *last && followed++ < m_skill.attention) {
            follow(view, misjudged(thing));
        } else if (--due < 0) {
            due += bodies;
            Threat& blurred = m_threats.emplace_back(misjudged(thing).threat);
            blurred.bodies = bodies;
            if (const std::optional<Turnback> wall = wallAhead(view, thing))
                blurred.until = std::min(blurred.until, wall->when);
            blurred.blur = m_skill.precision / 2 + 4 * (std::sqrt(bodies) - 1);
            if (blurred.until < blurred.from)
                m_threats.pop_back();
        }
    }
}

void Sight::follow(const View& view, const Thing& thing)
{
    const Bend bend = thing.isTail ? Bend{} : m_curving.bendOf(view.world, thing.kind, thing.slot);
    const bool drawsTail = !thing.isTail && view.world.setup->bodies[thing.kind].tail > 0;
    Threat threat = thing.threat;
    if (bend.homing > 0) {
        constexpr int parts = 3;
        Flier flier{threat.position - threat.move * view.delay, threat.move, bend};
        for (int part = 0; part < parts; ++part)
            flier.chase((view.world.player - view.at) * (1 - (part + 0.5) / parts), view.delay / parts);
        threat.position = flier.position;
        threat.move = flier.velocity;
        threat.radius += (threat.half.x + threat.half.y) / 2;
        threat.half = {};
        threat.homing = flier.bend.homesFor > 0 ? bend.homing : 0;
        threat.homesUntil = flier.bend.homesFor;
        threat.stay = (m_skill.interval + homingPatience) * view.world.setup->stepRate;
    } else if (bend.acceleration != Vec2{} || thing.spin != 0 || drawsTail) {
        return followLegs(view, thing, bend);
    } else {
        return followStraight(view, thing);
    }
    m_threats.push_back(threat);
}

std::optional<Sight::Turnback> Sight::wallOnLeg(const View& view, const Thing& thing, Vec2 from, Vec2 move,
                                                double first, double last)
{
    const RunSetup& setup = *view.world.setup;
    const Group& group = view.world.groups[thing.kind];
    if (thing.isTail || !setup.bodies[thing.kind].meetsWalls ||
        (group.isCarried() && group.bonds[thing.slot].isAttached) || last <= first)
        return std::nullopt;
    const Shape disc = Shape::circle({}, girthOf(setup.bodies[thing.kind].shape()).halfWidth);
    const std::optional<Walls::Meeting> wall =
        firstWallOnTheWay(setup.walls, {&disc, 1}, view.at + from, move * (last - first));
    if (!wall)
        return std::nullopt;
    const bool bounces =
        setup.profile.bodies[thing.kind].wall == Body::AtWall::Bounce && group.extras[thing.slot].bounces != 0;
    return Turnback{first + (last - first) * wall->share, bounces ? std::optional(wall->normal) : std::nullopt};
}

std::optional<Sight::Turnback> Sight::wallAhead(const View& view, const Thing& thing)
{
    const Threat& threat = thing.threat;
    return wallOnLeg(view, thing, threat.position - threat.move * view.delay, threat.move, -view.delay, threat.until);
}

std::optional<Sight::Turnback> Sight::borderAhead(const View& view, const Thing& thing)
{
    const World& world = view.world;
    if (thing.isTail || world.profile().bodies[thing.kind].edge != Body::Edge::Bounce ||
        world.groups[thing.kind].extras[thing.slot].bounces == 0 || isHeldByParent(world, thing.kind, thing.slot))
        return std::nullopt;
    const Bounds canvas = world.profile().canvas.bounds();
    const Bounds box = boundsOf(world, thing.kind, thing.slot);
    const Vec2 velocity = world.groups[thing.kind].velocity(thing.slot);
    const auto stepsTo = [](double low, double high, double move) {
        return move == 0 ? infinity : std::max(0.0, (move < 0 ? low : high) / move);
    };
    const Vec2 steps{stepsTo(canvas.min.x - box.min.x, canvas.max.x - box.max.x, velocity.x),
                     stepsTo(canvas.min.y - box.min.y, canvas.max.y - box.max.y, velocity.y)};
    return Turnback{std::min(steps.x, steps.y) - view.delay, steps.x < steps.y ? Vec2{1, 0} : Vec2{0, 1}};
}

// Only the next bounce is foreseen.
void Sight::followStraight(const View& view, const Thing& thing)
{
    std::optional<Turnback> next = borderAhead(view, thing);
    if (const std::optional<Turnback> wall = wallAhead(view, thing); wall && (!next || wall->when < next->when))
        next = wall;
    if (!next)
        return m_threats.push_back(thing.threat);
    Threat before = thing.threat;
    before.until = std::min(before.until, next->when);
    if (before.from <= before.until)
        m_threats.push_back(before);
    if (next->when >= thing.threat.until || !next->normal)
        return;
    Threat after = thing.threat;
    after.move = after.move - *next->normal * (2 * dot(after.move, *next->normal));
    after.position = before.position + (before.move - after.move) * next->when;
    after.from = std::max(after.from, next->when);
    after.isLaterLeg = before.from <= before.until;
    m_threats.push_back(after);
}

void Sight::followLegs(const View& view, const Thing& thing, Bend bend)
{
    const RunSetup& setup = *view.world.setup;
    const Threat& straight = thing.threat;
    const auto tail = static_cast<double>(setup.bodies[thing.kind].tail);
    const std::size_t firstLeg = m_threats.size();
    const auto add = [&](Threat leg) {
        const Vec2 start = leg.position + leg.move * leg.from;
        const double reach = (view.stride * leg.until + length(leg.move) * (leg.until - leg.from)) + leg.radius;
        leg.isLaterLeg = m_threats.size() > firstLeg;
        if (leg.from <= leg.until && length(start + leg.nearestTo(-start)) < reach + outOfReach)
            m_threats.push_back(leg);
    };
    // What a head flies through stays dangerous for as long as its tail is there.
    const auto addTrail = [&](Vec2 a, Vec2 b, double first, double last) {
        Threat trail = straight;
        layBetween(trail, a, b);
        trail.from = std::max(straight.from, (first + last) / 2);
        trail.until = std::min(straight.until, last + tail);
        if (tail > 0)
            add(trail);
    };
    const Vec2 now = straight.position - thing.arm - straight.move * view.delay;
    Flier flier{now, straight.move, bend};
    flier.advance(view.delay);
    addTrail(now, flier.position, -view.delay, 0);
    double first = 0;
    for (const double end : legEnds) {
        const double last = std::min(end * setup.stepRate, straight.until);
        const double middle = (first + last) / 2;
        const Vec2 start = flier.position;
        if (end == infinity)
            flier.bend = {};
        flier.advance(last - first);
        Threat leg = straight;
        leg.move = last > first ? (flier.position - start) / (last - first) : flier.velocity;
        Vec2 centre = (start + flier.position) / 2;
        Vec2 arm = thing.arm;
        if (thing.spin != 0) {
            // It moves as that point of it does which is nearest to the player.
            const SinCos turn = sinCos(thing.spin * (view.delay + middle));
            arm = rotated(arm, turn);
            leg.along = rotated(leg.along, turn);
            leg.move = leg.move + quarterTurned(arm + leg.nearestTo(-centre - arm)) * (thing.spin * radiansInADegree);
        }
        leg.position = centre + arm - leg.move * middle;
        leg.from = std::max(straight.from, first);
        // A curve is followed as far as a wall. What it does after a bounce is for a later look.
        const std::optional<Turnback> wall =
            last > first ? wallOnLeg(view, thing, start, (flier.position - start) / (last - first), first, last)
                         : std::nullopt;
        leg.until = wall ? wall->when : last;
        add(leg);
        addTrail(start, flier.position, first, last);
        if (last >= straight.until || wall)
            break;
        first = last;
    }
}

// A body is misjudged in the same way for all of its life.
Sight::Thing Sight::misjudged(Thing thing) const
{
    const Dice dice{m_seed + thing.threat.serial};
    const auto error = [&](std::uint64_t sample) { return m_skill.precision * (2 * dice.unit(sample) - 1); };
    const Vec2 drift = quarterTurned(thing.threat.move) * (headingError * error(3));
    thing.threat.position = thing.threat.position + Vec2{error(1), error(2)};
    thing.threat.move = thing.threat.move + drift;
    return thing;
}

bool isWarned(const World& world)
{
    constexpr double beside = 30;
    const RunSetup& setup = *world.setup;
    const Shape player = Shape::circle(world.player, setup.playerHull.reach() + beside);
    bool isNear = false;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        const RunSetup::BodyPlan& plan = setup.bodies[kind];
        if (group.size() == 0 || !(canHurtPlayer(plan) ? plan.warmup > 0 : telegraphOf(setup, kind).has_value()))
            continue;
        for (const std::uint32_t i : group.living(plan.changesInto ? 0 : group.firstBornSince(world.step))) {
            if (timeAsItsKind(world, kind, i) == 0)
                forEachShape(world, kind, i, player.bounds(),
                             [&](const Shape& shape) { isNear = isNear || hits(player, shape, {}); });
        }
    }
    return isNear;
}

} // namespace graze
