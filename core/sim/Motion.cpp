// Phase 2: bodies run their actions, move, and bounce or wrap at the border.
#include "core/sim/Lookout.h"

#include "core/machine/Machine.h"
#include "core/profile/Limits.h"

namespace graze::phases {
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
    group.setVelocity(i, {x.velocity, y.velocity});
    group.column(Quantity::MoveX)[i] += x.end - unbounced.x;
    group.column(Quantity::MoveY)[i] += y.end - unbounced.y;
    return {i, x, y};
}

/// Only a body on its way out wraps, so one born outside can fly in.
AxisMotion wrapOnAxis(double position, double velocity, double side)
{
    if (!(velocity < 0 && position < 0) && !(velocity > 0 && position >= side))
        return {position, velocity};
    const double sides = std::floor(position / side);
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
    switch (world.profile().bodies[kind].edge) {
    case Body::Edge::Vanish:
        return;
    case Body::Edge::Bounce:
        detour = bounce(world, kind, i);
        break;
    case Body::Edge::Wrap:
        detour = {i, wrapOnAxis(group.position(i).x, group.velocity(i).x, canvas.width),
                  wrapOnAxis(group.position(i).y, group.velocity(i).y, canvas.height)};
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

void fly(World& world, std::size_t kind, const Stretch& stretch, Group::Findings& findings, std::vector<Cue>& cues)
{
    const Body& body = world.profile().bodies[kind];
    Group& group = stretch.group;
    if (!body.actions.empty())
        runActions(
            stretch, body.actions,
            {world.step, world.player, limits::magnitude / world.stage->stepRate, body.facing == Body::Facing::Heading},
            cues);
    if (body.edge == Body::Edge::Bounce) {
        for (const auto& [from, to] :
             {std::pair(Quantity::VelocityX, Quantity::MoveX), {Quantity::VelocityY, Quantity::MoveY}})
            std::copy(group.column(from) + stretch.first, group.column(from) + stretch.end,
                      group.column(to) + stretch.first);
    }
    const Lookout lookout(world, kind);
    thread_local Group::Slots seen;
    seen.clear();
    moveAndLook(stretch, lookout.watch(), seen);
    for (const std::uint32_t i : seen) {
        if (!lookout.watch().inside.contains(group.position(i))) {
            meetBorder(world, kind, i, findings);
            if (lookout.hasLeft(i))
                findings.leavers.push_back(i);
        }
        lookout.meetPlayer(i, findings);
    }
}

/// Gives the cues.
std::vector<Cue> flyAll(World& world, std::size_t kind)
{
    Group& group = world.groups[kind];
    Group::Findings& findings = group.notes.findings;
    std::vector<Cue> cues;
    const std::size_t first = group.oldest() / Columns::padding * Columns::padding;
    const std::size_t parts = (group.slotCount() - first) / slotsPerPart;
    if (parts < 4) {
        fly(world, kind, {group, first, group.slotCount()}, findings, cues);
        return cues;
    }
    std::vector<std::pair<Group::Findings, std::vector<Cue>>> found(parts);
    inParallel(parts, [&](std::size_t part) {
        const std::size_t from = first + part * slotsPerPart;
        decltype(found)::value_type own; // Not written in place, where it would share a cache line with another core's.
        fly(world, kind, {group, from, part + 1 < parts ? from + slotsPerPart : group.slotCount()}, own.first,
            own.second);
        found[part] = std::move(own);
    });
    const auto append = [](auto& list, const auto& more) { list.insert(list.end(), more.begin(), more.end()); };
    for (const auto& [some, someCues] : found) {
        append(findings.detours, some.detours);
        append(findings.leavers, some.leavers);
        append(findings.encounters, some.encounters);
        findings.tested += some.tested;
        append(cues, someCues);
    }
    return cues;
}

void follow(World& world, std::size_t kind, const Cue& cue, std::vector<Carried>& started)
{
    Group& group = world.groups[kind];
    switch (cue.type) {
    case Cue::Type::Emit:
        started.push_back(
            {{.instance = group.extras[cue.slot].key,
              .emitter = world.stage->bodies[kind].emitterOfAction[cue.action],
              .clip = group.tags[cue.slot].clip,
              .first = world.step,
              .end = world.step + static_cast<Step>(group.column(cue.action, ActionQuantity::Length)[cue.slot]),
              .next = world.step},
             kind,
             group.tags[cue.slot].serial});
        break;
    case Cue::Type::Vanish:
        group.notes.going.push_back(cue.slot);
        break;
    case Cue::Type::TooFast:
        stop(world, {Part::Action, kind, cue.action}, "accelerate",
             translate("Run", "stopped in step %1: a body's speed passed the limit of %2"),
             {numberText(limits::magnitude)});
    }
}

} // namespace

void moveBodies(World& world)
{
    std::vector<Carried> started;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        Group& group = world.groups[kind];
        const Body& body = world.profile().bodies[kind];
        group.notes.moved = group.slotCount();
        if (group.size() == 0)
            continue;
        if (group.isSteered() && body.facing == Body::Facing::Heading)
            std::fill_n(group.column(Quantity::Turn), group.slotCount(), 0);
        if (!group.pilots.empty())
            runPilots(world, kind);
        if (!body.actions.empty())
            spend(world, group.size() * body.actions.size(), group.tags.back().emitter);
        for (const Cue& cue : flyAll(world, kind))
            follow(world, kind, cue, started);
        checkSweeps(world, kind);
    }
    // The oldest carrier's emitter starts first, however the profile orders its bodies.
    std::ranges::stable_sort(started, {}, &Carried::carrier);
    for (Carried& carried : started) {
        carried.firing.id = world.nextFiringId++;
        world.carried.push_back(carried);
    }
}

} // namespace graze::phases
