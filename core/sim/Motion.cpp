// Part 2: bodies run their actions, are carried, move, and bounce or wrap at the border.
#include "core/sim/NarrowPhase.h"

#include "core/base/Limits.h"
#include "core/base/Sorting.h"
#include "core/machine/Machine.h"
#include "core/profile/Fields.h"
#include "core/sim/ActionTiming.h"
#include "core/sim/Bonds.h"
#include "core/sim/WallMeetings.h"

namespace graze::engine {
namespace {

/// A part fits a core's cache. For just a few of them, a second core costs more than it saves.
constexpr std::size_t slotsPerPart = 4096;

/// Mirrors a box that spans `low` to `high` on one axis back between 0 and `side`, as often as it takes and `bounces`
/// allows.
AxisMotion bounceOnAxis(double position, double velocity, double low, double high, double side, int& bounces)
{
    const double beyond = velocity < 0 ? -low : high - side;
    const double room = side - (high - low);
    const bool wasOutside = beyond - std::abs(velocity) > high - low;
    if (velocity == 0 || beyond <= 0 || room <= 0 || bounces == 0 || wasOutside)
        return {position, velocity};
    double times = std::ceil(beyond / room);
    if (bounces > 0) {
        times = std::min(times, static_cast<double>(bounces));
        bounces -= static_cast<int>(times);
    }
    const double rest = beyond - (times - 1) * room; // Flown since the last bounce.
    const bool reversed = std::fmod(times, 2) == 1;
    return {position - std::copysign(beyond + (reversed ? rest : room - rest), velocity),
            reversed ? -velocity : velocity,
            AxisMotion::Border::Bounce,
            times,
            -rest / std::abs(velocity),
            room / std::abs(velocity)};
}

Group::Detour bounce(World& world, std::size_t kind, std::uint32_t i)
{
    Group& group = world.groups[kind];
    const Bounds canvas = world.profile().canvas.bounds();
    const Vec2 unbounced = group.position(i);
    const Bounds box = boundsOf(world, kind, i);
    const Vec2 velocity = group.velocity(i);
    int& bounces = group.extras[i].bounces;
    const AxisMotion x = bounceOnAxis(unbounced.x, velocity.x, box.min.x, box.max.x, canvas.max.x, bounces);
    const AxisMotion y = bounceOnAxis(unbounced.y, velocity.y, box.min.y, box.max.y, canvas.max.y, bounces);
    double& heading = group.column(Quantity::Heading)[i];
    double& turn = group.column(Quantity::Turn)[i];
    if (x.velocity != velocity.x) {
        heading = 360 - heading;
        turn = -turn;
    }
    if (y.velocity != velocity.y) {
        heading = 180 - heading;
        turn = -turn;
    }
    if (const Vec2 own = group.ownVelocity(i); group.isCarried())
        group.setOwnVelocity(i, {x.velocity != velocity.x ? -own.x : own.x, y.velocity != velocity.y ? -own.y : own.y});
    group.setVelocity(i, {x.velocity, y.velocity});
    group.column(Quantity::MoveX)[i] += x.end - unbounced.x;
    group.column(Quantity::MoveY)[i] += y.end - unbounced.y;
    return {i, x, y};
}

/// Only a body on its way out wraps, so one born outside can fly in. A body exactly on the border counts as being at 0,
/// or in a mirror at `side`.
AxisMotion wrapOnAxis(double position, double velocity, double side, bool isMirrored)
{
    const double sides = isMirrored ? std::ceil(position / side) - 1 : std::floor(position / side);
    if (!(sides * velocity > 0))
        return {position, velocity};
    const double end = position - side * sides;
    return {end,
            velocity,
            AxisMotion::Border::Wrap,
            std::abs(sides),
            (velocity > 0 ? -end : side - end) / velocity,
            side / std::abs(velocity)};
}

void meetBorder(World& world, std::size_t kind, std::uint32_t i, Group::Findings& findings)
{
    const Canvas& canvas = world.profile().canvas;
    Group& group = world.groups[kind];
    Group::Detour detour;
    switch (isHeldByParent(world, kind, i) ? Body::Edge::Vanish : world.profile().bodies[kind].edge) {
    case Body::Edge::Vanish:
        return;
    case Body::Edge::Bounce:
        detour = bounce(world, kind, i);
        break;
    case Body::Edge::Wrap:
        detour = {i, wrapOnAxis(group.position(i).x, group.velocity(i).x, canvas.width, isMirrored(world, kind, i)),
                  wrapOnAxis(group.position(i).y, group.velocity(i).y, canvas.height, false)};
        break;
    }
    if (detour.x.meetings == 0 && detour.y.meetings == 0)
        return;
    group.setPosition(i, {detour.x.end, detour.y.end});
    // One that was born beyond the border is put back at once, and has no flight before that.
    for (AxisMotion* axis : {&detour.x, &detour.y}) {
        if (axis->last <= -1)
            *axis = {axis->end, axis->velocity};
        axis->period = std::min(axis->period, 1e300);
    }
    findings.detours.push_back(detour);
}

/// Adds each velocity to its position, and lists the bodies that end near the player or not inside.
void moveStretch(const Stretch& stretch, const BroadPhase& broadPhase, Group::Slots& seen)
{
#if defined(GRAZE_SIMD) || defined(__wasm_simd128__)
    if (usesSimd())
        return moveInLanes(stretch, broadPhase, seen);
#endif
    double* const xs = stretch.group.column(Quantity::X);
    double* const ys = stretch.group.column(Quantity::Y);
    const double* const vxs = stretch.group.column(Quantity::VelocityX);
    const double* const vys = stretch.group.column(Quantity::VelocityY);
    const Vec2 middle = broadPhase.inside.centre();
    const Vec2 half = broadPhase.inside.size() / 2;
    const Vec2 player = broadPhase.player;
    const double reach = broadPhase.reach;
    for (std::size_t i = stretch.first, end = stretch.end; i < end; ++i) {
        const double x = xs[i] += vxs[i];
        const double y = ys[i] += vys[i];
        const bool near =
            std::abs(x - player.x) - std::abs(vxs[i]) <= reach && std::abs(y - player.y) - std::abs(vys[i]) <= reach;
        if ((near || std::abs(x - middle.x) > half.x || std::abs(y - middle.y) > half.y) && !std::isnan(x))
            seen.push_back(static_cast<std::uint32_t>(i));
    }
}

void copyPair(const Stretch& stretch, Quantity fromX, Quantity toX)
{
    for (const std::size_t axis : {0, 1}) {
        const auto column = [&](Quantity x) {
            return stretch.group.column(Quantity{static_cast<std::size_t>(x) + axis});
        };
        std::copy(column(fromX) + stretch.first, column(fromX) + stretch.end, column(toX) + stretch.first);
    }
}

void act(const World& world, std::size_t kind, const Stretch& stretch, std::vector<ActionEvent>& events)
{
    const Body& body = world.profile().bodies[kind];
    if (!world.setup->bodies[kind].actions.empty())
        runActions(stretch, *world.setup, kind,
                   {world.step, world.player, limits::magnitude / world.setup->stepRate,
                    body.facing == Body::Facing::Heading, world.setup->halfTurnTolerance(),
                    body.target == Body::Target::Enemy ? world.enemies.get() : nullptr},
                   events);
}

/// A carried kind has run its actions already.
void fly(World& world, std::size_t kind, const Stretch& stretch, Group::Findings& findings,
         std::vector<ActionEvent>& events)
{
    const Body& body = world.profile().bodies[kind];
    Group& group = stretch.group;
    const RunSetup::BodyPlan& plan = world.setup->bodies[kind];
    if (!plan.carried)
        act(world, kind, stretch, events);
    if (plan.role.isCollected)
        attractItems(world, group, stretch.first, stretch.end);
    const std::vector<Rebound> rebounds =
        plan.meetsWalls ? meetWalls(world, kind, stretch, events) : std::vector<Rebound>();
    if (plan.bounces)
        copyPair(stretch, Quantity::VelocityX, Quantity::MoveX);
    const NarrowPhase narrowPhase(world, kind);
    Group::Slots& seen = findings.seen;
    seen.clear();
    moveStretch(stretch, narrowPhase.broadPhase(), seen);
    if (plan.tail > 0) { // The tail may be anywhere.
        seen.clear();
        for (auto i = group.living(stretch.first); *i < stretch.end; ++i)
            seen.push_back(*i);
    }
    for (const std::uint32_t i : seen) {
        const bool isAtBorder = !narrowPhase.broadPhase().inside.contains(group.position(i));
        if (isAtBorder)
            meetBorder(world, kind, i, findings);
        if (plan.tail > 0)
            extendTail(world, kind, i, body.edge != Body::Edge::Wrap || !detourOf(findings, i));
        if (isAtBorder && narrowPhase.hasLeft(i))
            findings.leavers.push_back(i);
        narrowPhase.meetPlayer(i, findings);
    }
    rebound(group, rebounds);
}

/// Moves all bodies of a kind, on several cores if they are many, and returns what their actions have left to do.
std::vector<ActionEvent> flyAll(World& world, std::size_t kind)
{
    Group& group = world.groups[kind];
    Group::Findings& findings = group.notes.findings;
    std::vector<ActionEvent> events;
    const std::size_t first = group.oldest() / Columns::padding * Columns::padding;
    const std::size_t parts = (group.slotCount() - first) / slotsPerPart;
    if (parts < 4) {
        fly(world, kind, {group, first, group.slotCount()}, findings, events);
        return events;
    }
    std::vector<std::pair<Group::Findings, std::vector<ActionEvent>>> found(parts);
    inParallel(parts, [&](std::size_t part) {
        const std::size_t from = first + part * slotsPerPart;
        decltype(found)::value_type own; // Not written in place, where it would share a cache line with another core's.
        own.first.seen.reserve(256);     // It starts empty in every step.
        fly(world, kind, {group, from, part + 1 < parts ? from + slotsPerPart : group.slotCount()}, own.first,
            own.second);
        found[part] = std::move(own);
    });
    const auto append = [](auto& list, const auto& more) { list.insert(list.end(), more.begin(), more.end()); };
    for (const auto& [some, someEvents] : found) {
        append(findings.detours, some.detours);
        append(findings.leavers, some.leavers);
        append(findings.encounters, some.encounters);
        findings.tested += some.tested;
        append(events, someEvents);
    }
    return events;
}

std::string_view keyOfAction(const Profile& profile, Place place)
{
    if (place.part != Part::Action)
        return {};
    return std::ranges::find_if(
               fieldsOf(Part::Action),
               [&](const Field& field) { return field.access.exclusive && isShown(profile, place, field); })
        ->key;
}

Carried emitterStartedBy(World& world, std::size_t kind, const ActionEvent& event)
{
    Group& group = world.groups[kind];
    const RunSetup::BodyPlan& plan = world.setup->bodies[kind];
    const RunSetup::ActionPlan& action = plan.actions[event.action];
    Step end = world.step + static_cast<Step>(group.column(event.action, ActionQuantity::Length)[event.slot]);
    double round = 0;
    if (plan.repeats) { // A new round takes the place of the last.
        end = std::min(end, static_cast<Step>(group.column(event.action, RepeatQuantity::Again)[event.slot]));
        round = group.column(event.action, RepeatQuantity::Round)[event.slot];
    }
    return {{.instance = keyOfRound(group.extras[event.slot].key, action.place, round),
             .emitter = *action.emitter,
             .clip = group.tags[event.slot].clip,
             .first = world.step,
             .end = end,
             .next = world.step},
            kind,
            group.tags[event.slot].serial,
            event.action};
}

void handle(World& world, std::size_t kind, const ActionEvent& event, std::vector<Carried>& started)
{
    switch (event.type) {
    case ActionEvent::Type::Emit:
        started.push_back(emitterStartedBy(world, kind, event));
        break;
    case ActionEvent::Type::Vanish:
        world.groups[kind].notes.going.push_back(event.slot);
        break;
    case ActionEvent::Type::Detach:
        if (world.groups[kind].isCarried())
            letGo(world, {static_cast<std::uint32_t>(kind), event.slot});
        break;
    case ActionEvent::Type::Become:
        world.successions.push_back(
            {world.groups[kind].tags[event.slot].serial, static_cast<std::uint32_t>(kind), event.slot,
             static_cast<std::uint32_t>(*world.setup->bodies[kind].actions[event.action].becomes)});
        break;
    case ActionEvent::Type::TooFast: {
        const Place place = world.setup->bodies[kind].actions[event.action].place;
        stop(world, place, keyOfAction(world.profile(), place),
             translate("Run", "stopped in step %1: a body's speed passed the limit of %2"),
             {numberText(limits::magnitude)});
    }
    }
}

/// All that comes before the actions of a kind. False if the run has stopped.
bool prepare(World& world, std::size_t kind, const Stretch& all)
{
    Group& group = all.group;
    if (group.isCarried()) { // Actions work on the body's own velocity, and a `detach` needs the whole of the last one.
        const auto detaches = [](const RunSetup::ActionPlan& each) {
            return std::holds_alternative<Action::Detach>(each.action->effect);
        };
        if (std::ranges::any_of(world.setup->bodies[kind].actions, detaches))
            copyPair(all, Quantity::VelocityX, Quantity::MoveX);
        copyPair(all, Quantity::OwnX, Quantity::VelocityX);
    }
    if (group.isSteered() && world.profile().bodies[kind].facing == Body::Facing::Heading)
        std::fill_n(group.column(Quantity::Turn), group.slotCount(), 0);
    if (!group.scripts.empty())
        runBulletScripts(world, kind);
    const RunSetup::BodyPlan& plan = world.setup->bodies[kind];
    if (!spend(world, group.size() * plan.commands(), group.tags.back().emitter))
        return false;
    if (plan.repeats)
        repeatActions(world, kind);
    return true;
}

void moveKind(World& world, std::size_t kind, std::vector<Carried>& started)
{
    for (const ActionEvent& event : flyAll(world, kind))
        handle(world, kind, event, started);
    checkSweeps(world, kind);
}

} // namespace

void moveBodies(World& world)
{
    scroll(world);
    // Every body seeks the enemies where they stood before any has moved, so the order of the kinds does not matter.
    world.enemies.reset();
    if (std::ranges::any_of(world.setup->huntingKinds,
                            [&](std::uint32_t kind) { return world.groups[kind].size() > 0; }))
        enemiesOf(world);
    std::vector<Carried> started;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        Group& group = world.groups[kind];
        group.notes.moved = group.slotCount();
        if (group.size() == 0)
            continue;
        const Stretch all{group, group.oldest() / Columns::padding * Columns::padding, group.slotCount()};
        if (!prepare(world, kind, all))
            return;
        if (!group.isCarried()) {
            moveKind(world, kind, started);
            continue;
        }
        std::vector<ActionEvent> events;
        act(world, kind, all, events);
        for (const ActionEvent& event : events)
            handle(world, kind, event, started);
    }
    if (!world.setup->carriedKinds.empty())
        carryBodies(world);
    for (const std::uint32_t kind : world.setup->carriedKinds) {
        if (world.groups[kind].size() > 0 && !world.stopped)
            moveKind(world, kind, started);
    }
    world.enemies.reset();
    // The oldest carrier's emitter starts first, however the profile orders its bodies.
    sortBy(started, &Carried::carrier);
    for (Carried& carried : started) {
        carried.firing.id = world.nextFiringId++;
        world.carried.push_back(carried);
    }
}

void extendTail(World& world, std::size_t kind, std::size_t i, bool isJoined)
{
    world.groups[kind].tailPoint(i, world.step) = {
        hitboxOf(world, kind, i, piecesOf(world, kind, i).front()).core().front(), isJoined};
}

} // namespace graze::engine
