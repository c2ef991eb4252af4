// Phase 2: bodies run their actions, move, and bounce or wrap at the border.
#include "core/sim/Phases.h"

namespace graze::phases {
namespace {

void moveStraight(Group& group)
{
    const std::size_t count = group.size();
    for (std::size_t i = 0; i < count; ++i)
        group.x[i] += group.vx[i];
    for (std::size_t i = 0; i < count; ++i)
        group.y[i] += group.vy[i];
}

/// Mirrors a box that spans `low` to `high` on one axis back between 0 and `side`, as often as it takes and `bounces`
/// allows. Returns whether the body's direction is reversed.
bool bounceOnAxis(double& position, double velocity, double low, double high, double side, int& bounces)
{
    const double beyond = velocity < 0 ? -low : high - side;
    const double room = side - (high - low);
    const bool wasOutside = beyond - std::abs(velocity) > high - low;
    if (velocity == 0 || beyond <= 0 || room <= 0 || bounces == 0 || wasOutside)
        return false;
    double times = std::ceil(beyond / room);
    if (bounces > 0) {
        times = std::min(times, static_cast<double>(bounces));
        bounces -= static_cast<int>(times);
    }
    const double rest = beyond - (times - 1) * room; // Flown since the last bounce.
    const bool reversed = std::fmod(times, 2) == 1;
    position -= std::copysign(beyond + (reversed ? rest : room - rest), velocity);
    return reversed;
}

void bounce(World& world, std::size_t kind, std::size_t i)
{
    Group& group = world.groups[kind];
    const Bounds canvas = world.profile().canvas.bounds();
    const Vec2 unbounced = group.position(i);
    if (canvas.grown(-world.stage->bodies[kind].reach).contains(unbounced))
        return;
    const Bounds box = hitboxOf(world, kind, i).bounds();
    Steering& steering = group.steering[i];
    double& heading = group.tags[i].heading;
    if (bounceOnAxis(group.x[i], group.vx[i], box.min.x, box.max.x, canvas.max.x, steering.bounces)) {
        group.vx[i] = -group.vx[i];
        heading = 360 - heading;
    }
    if (bounceOnAxis(group.y[i], group.vy[i], box.min.y, box.max.y, canvas.max.y, steering.bounces)) {
        group.vy[i] = -group.vy[i];
        heading = 180 - heading;
    }
    steering.move = steering.move + (group.position(i) - unbounced);
}

/// Only a body on its way out wraps, so one born outside can fly in.
void wrapOnAxis(double& position, double velocity, double side)
{
    if ((velocity < 0 && position < 0) || (velocity > 0 && position >= side))
        position -= side * std::floor(position / side);
}

void moveSteered(World& world, std::size_t kind, std::vector<Carried>& started)
{
    Group& group = world.groups[kind];
    const Body& body = world.profile().bodies[kind];
    const Canvas& canvas = world.profile().canvas;
    spend(world, group.actions.size(), group.tags.back().emitter);
    std::vector<std::size_t> turned;
    turned.reserve(group.actions.empty() ? 0 : group.size());
    for (std::size_t i = 0; i < group.size(); ++i) {
        Steering& steering = group.steering[i];
        steering.turn = 0;
        if (world.step >= steering.wake && runActions(world, kind, i, started))
            turned.push_back(i);
        steering.move = group.velocity(i);
    }
    // In a loop of their own, the processor works on several sines at once.
    for (const std::size_t i : turned) {
        updateVelocity(group, i);
        group.steering[i].move = group.velocity(i);
    }
    moveStraight(group);
    for (std::size_t i = 0; body.edge != Body::Edge::Vanish && i < group.size(); ++i) {
        if (body.edge == Body::Edge::Bounce) {
            bounce(world, kind, i);
        } else {
            wrapOnAxis(group.x[i], group.vx[i], canvas.width);
            wrapOnAxis(group.y[i], group.vy[i], canvas.height);
        }
    }
}

} // namespace

void moveBodies(World& world)
{
    std::vector<Carried> started;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        if (world.groups[kind].steering.empty())
            moveStraight(world.groups[kind]);
        else
            moveSteered(world, kind, started);
    }
    // The oldest carrier's emitter starts first, however the profile orders its bodies.
    std::ranges::stable_sort(started, {}, &Carried::carrier);
    for (Carried& carried : started) {
        carried.firing.id = world.nextFiringId++;
        world.carried.push_back(carried);
    }
}

} // namespace graze::phases
