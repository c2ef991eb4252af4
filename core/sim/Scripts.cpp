// BulletML within the step: bullets run their threads in phase 2, emitters in phase 3, and then the births follow.
#include "core/sim/Interpreter.h"

namespace graze::phases {
namespace {

/// Pilots with nothing left to do are swept up this often.
constexpr Step pilotTidyingInterval = 16;

Thread threadAt(std::uint32_t start, Step clock, std::uint64_t key)
{
    return {.clock = clock, .next = start, .key = key};
}

} // namespace

void runPilots(World& world, std::size_t kind)
{
    Group& group = world.groups[kind];
    double* const headings = group.column(Quantity::Heading);
    double* const speeds = group.column(Quantity::Speed);
    std::size_t held = 0;
    for (Pilot& pilot : group.pilots) {
        const std::uint32_t i = pilot.slot;
        held += pilot.thread.stack.size();
        if (!pilot.thread.isDue(world.step) || group.isGap(i))
            continue;
        const Tag& tag = group.tags[i];
        Actor actor{{headings[i], speeds[i], pilot.drift.x, pilot.drift.y},
                    {.rank = tag.serial + 1,
                     .position = group.position(i),
                     .firing = tag.firing,
                     .clip = tag.clip,
                     .emitter = tag.emitter}};
        runThread(world, pilot.thread, actor, world.step);
        if (actor.steered) {
            headings[i] = actor.course.heading;
            speeds[i] = actor.course.speed;
            if (world.profile().bodies[kind].facing == Body::Facing::Heading)
                group.column(Quantity::Turn)[i] = actor.turn;
            pilot.drift = {actor.course.driftX, actor.course.driftY};
            group.setVelocity(i, actor.course.velocity());
        }
        if (actor.vanished)
            group.notes.going.push_back(i);
    }
    spend(world, held / 4, group.tags[group.pilots.back().slot].emitter); // So that stacks cannot fill the memory.
    if (world.step % pilotTidyingInterval == 0)
        std::erase_if(group.pilots,
                      [&](const Pilot& pilot) { return pilot.thread.isDone() || group.isGap(pilot.slot); });
}

bool runPuppet(World& world, Firing& firing, Source source)
{
    // Its clock counts only the steps in which it runs, so a weapon's script waits while fire is not held.
    const Step now = ++firing.volley;
    Puppet& puppet = firing.puppet;
    if (puppet.threads.empty()) {
        const std::uint64_t key = mix(keyOf(world, firing), static_cast<std::uint64_t>(now));
        for (const std::uint32_t top : world.profile().emitters[firing.emitter].bulletml->program().tops)
            puppet.threads.push_back(threadAt(top, now, mix(key, puppet.threads.size())));
    }
    spend(world, puppet.threads.size(), firing.emitter);
    Actor actor{puppet.course,
                {.position = source.position + puppet.offset,
                 .firing = firing.id,
                 .clip = firing.clip,
                 .emitter = static_cast<std::uint16_t>(firing.emitter)}};
    for (Thread& thread : puppet.threads)
        runThread(world, thread, actor, now);
    puppet.course = actor.course;
    puppet.offset = puppet.offset + puppet.course.velocity();
    if (!actor.vanished && !std::ranges::all_of(puppet.threads, &Thread::isDone))
        return true;
    puppet = {};
    return false;
}

void deliverBirths(World& world)
{
    Nursery& nursery = world.nursery;
    if (!std::ranges::is_sorted(nursery.births, {}, &Birth::rank))
        std::ranges::stable_sort(nursery.births, {}, &Birth::rank);
    for (const Birth& birth : nursery.births) {
        const Draws draw{world, {Part::Emitter, birth.emitter}, birth.key, {.rank = world.stage->rank}};
        const std::size_t kind = world.stage->emitters[birth.emitter].body;
        spend(world, world.profile().bodies[kind].actions.size(), birth.emitter);
        const std::size_t i =
            addBody(world, draw, {.firing = birth.firing, .clip = birth.clip, .emitter = birth.emitter}, birth.position,
                    birth.heading, birth.speed);
        if (birth.start == Script::none)
            continue;
        std::vector<Pilot>& pilots = world.groups[kind].pilots;
        pilots.push_back({static_cast<std::uint32_t>(i), {}, threadAt(birth.start, world.step + 1, mix(birth.key, 1))});
        const double* first = nursery.parameters.data() + birth.firstParameter;
        pilots.back().thread.stack.assign(first, first + birth.parameters);
        pilots.back().thread.parameters = birth.parameters;
    }
    nursery.births.clear();
    nursery.parameters.clear();
}

} // namespace graze::phases
