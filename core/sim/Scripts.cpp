// BulletML within the step: bullets run their threads in part 2, emitters in part 3, and then what they fired is
// spawned. In a mirrored clip a script sees the world unmirrored, and what it decides is mirrored on its way out.
#include "core/base/Sorting.h"
#include "core/machine/Machine.h"
#include "core/sim/Interpreter.h"

namespace graze::engine {
namespace {

/// Scripts with nothing left to do are swept up this often.
constexpr Step scriptTidyingInterval = 16;
/// Stacks lie scattered in memory, so each is asked for this many scripts early.
constexpr std::ptrdiff_t lookAhead = 3;

/// Unlike `mirroredHeading`, this keeps 0 and 360 apart, as scripts do when they choose which way to turn.
double scriptMirrored(double heading)
{
    return 360 - heading;
}

Thread threadAt(std::uint32_t start, Step clock, std::uint64_t key)
{
    return {.clock = clock, .next = start, .key = key};
}

} // namespace

void runBulletScripts(World& world, std::size_t kind)
{
    Group& group = world.groups[kind];
    double* const headings = group.column(Quantity::Heading);
    double* const speeds = group.column(Quantity::Speed);
    std::size_t held = 0;
    Actor actor; // One for all: clearing a new one for each bullet was a quarter of this loop.
    for (BulletScript& script : group.scripts) {
        const std::uint32_t i = script.slot;
        if (&group.scripts.back() - &script >= lookAhead)
            prefetch((&script + lookAhead)->thread.stack.data());
        held += script.thread.stack.size();
        if (!script.thread.isDue(world.step) || group.isGap(i) || world.stopped)
            continue;
        const Tag& tag = group.tags[i];
        actor.course = {headings[i], speeds[i], script.drift.x, script.drift.y};
        actor.newborn.rank = tag.serial + 1;
        actor.newborn.position = group.position(i);
        actor.newborn.firing = tag.firing;
        actor.newborn.clip = tag.clip;
        actor.newborn.emitter = tag.emitter;
        actor.turn = 0;
        actor.steered = actor.vanished = false;
        if (!group.lineages.empty() || !group.bonds.empty()) {
            const Source source = sourceOf(world, {static_cast<std::uint32_t>(kind), i});
            actor.newborn.lineage = source.lineage;
            actor.newborn.parent = source.parent;
        }
        const bool isMirrored = world.setup->isMirrored(tag.clip);
        if (isMirrored)
            actor.course.heading = scriptMirrored(actor.course.heading);
        runThread(world, script.thread, actor, world.step);
        if (actor.steered) {
            script.drift = {actor.course.driftX, actor.course.driftY};
            if (isMirrored) {
                actor.course.heading = scriptMirrored(actor.course.heading);
                actor.course.driftX = -actor.course.driftX;
                actor.turn = -actor.turn;
            }
            headings[i] = actor.course.heading;
            speeds[i] = actor.course.speed;
            if (world.profile().bodies[kind].facing == Body::Facing::Heading)
                group.column(Quantity::Turn)[i] = actor.turn;
            group.setVelocity(i, actor.course.velocity());
        }
        if ((world.stopped && recoverFromFormula(world)) || actor.vanished)
            group.notes.going.push_back(i);
    }
    spend(world, held / 4, group.tags[group.scripts.back().slot].emitter); // So that stacks cannot fill the memory.
    if (world.step % scriptTidyingInterval == 0)
        std::erase_if(group.scripts,
                      [&](const BulletScript& script) { return script.thread.isDone() || group.isGap(script.slot); });
}

bool runEmitterScript(World& world, Firing& firing, const Source& source)
{
    // Its clock counts only the steps in which it runs, so a weapon's script waits while fire is not held.
    const Step now = ++firing.volley;
    EmitterScript& script = firing.script;
    if (world.setup->influence.changesRank())
        noteAim(world, firing.clip);
    if (script.threads.empty()) {
        const std::uint64_t key = mix(keyOf(world, firing), static_cast<std::uint64_t>(now));
        for (const std::uint32_t top : world.profile().emitters[firing.emitter].bulletml->program().tops)
            script.threads.push_back(threadAt(top, now, mix(key, script.threads.size())));
    }
    spend(world, script.threads.size(), firing.emitter);
    const double side = world.setup->isMirrored(firing.clip) ? -1 : 1;
    Actor actor{script.course,
                {.position = source.position + Vec2{side * script.offset.x, script.offset.y},
                 .firing = firing.id,
                 .clip = firing.clip,
                 .emitter = static_cast<std::uint16_t>(firing.emitter),
                 .lineage = source.lineage,
                 .parent = source.parent}};
    for (Thread& thread : script.threads)
        runThread(world, thread, actor, now);
    script.course = actor.course;
    script.offset = script.offset + script.course.velocity();
    if (!actor.vanished && !std::ranges::all_of(script.threads, &Thread::isDone))
        return true;
    script = {};
    return false;
}

void spawnQueued(World& world)
{
    SpawnQueue& spawnQueue = world.spawnQueue;
    if (!std::ranges::is_sorted(spawnQueue.spawns, {}, &Spawn::rank))
        sortBy(spawnQueue.spawns, &Spawn::rank);
    const bool hasSounds = !world.profile().sounds.empty();
    for (const Spawn& spawn : spawnQueue.spawns) {
        const Sampler sample{world,
                             {Part::Emitter, spawn.emitter},
                             spawn.key,
                             variablesOf(world),
                             {.isMirrored = world.setup->isMirrored(spawn.clip)}};
        const std::size_t kind = world.setup->emitters[spawn.emitter].body;
        spend(world, world.setup->bodies[kind].commands(), spawn.emitter);
        const std::optional<std::size_t> i =
            addBody(world, sample, kind, {.firing = spawn.firing, .clip = spawn.clip, .emitter = spawn.emitter},
                    {.position = spawn.position, .lineage = spawn.lineage, .parent = spawn.parent}, spawn.position,
                    world.setup->isMirrored(spawn.clip) ? scriptMirrored(spawn.heading) : spawn.heading, spawn.speed);
        if (!i)
            break;
        if (world.stopped && recoverFromFormula(world))
            continue;
        if (hasSounds)
            cueVolley(world, spawn.emitter, spawn.position);
        if (spawn.start == Script::none)
            continue;
        if (world.setup->bodies[kind].role.isCollected) // The player decides how long it goes on firing.
            noteAim(world, spawn.clip);
        std::vector<BulletScript>& scripts = world.groups[kind].scripts;
        scripts.push_back(
            {static_cast<std::uint32_t>(*i), {}, threadAt(spawn.start, world.step + 1, mix(spawn.key, 1))});
        const double* first = spawnQueue.parameters.data() + spawn.firstParameter;
        scripts.back().thread.stack.assign(first, first + spawn.parameters);
        scripts.back().thread.parameters = spawn.parameters;
    }
    spawnQueue.spawns.clear();
    spawnQueue.parameters.clear();
}

} // namespace graze::engine
