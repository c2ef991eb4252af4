// Part 3: which emitters fire in this step, from where, and when they fire next.
#include "core/sim/Bonds.h"

namespace graze::engine {
namespace {

/// Emitters whose carriers are gone do nothing; their records are swept up this often.
constexpr Step tidyingInterval = 64;

bool isDue(const World& world, const Firing& firing)
{
    return world.step >= firing.next && world.step < firing.end && !world.stopped;
}

Sampler samplerFor(World& world, const Firing& firing, std::int64_t volley)
{
    if (world.setup->emitters[firing.emitter].readsPlayer)
        noteAim(world, firing.clip);
    Variables variables = variablesOf(world);
    variables.t = world.setup->seconds(world.step - firing.first);
    variables.volley = static_cast<double>(volley);
    return {world,
            {Part::Emitter, firing.emitter},
            mix(keyOf(world, firing), static_cast<std::uint64_t>(volley)),
            variables};
}

void fireAndSchedule(World& world, Firing& firing, const Source& source)
{
    const Emitter& emitter = world.profile().emitters[firing.emitter];
    if (emitter.bulletml) {
        if (!runEmitterScript(world, firing, source) && &firing != &world.weapon)
            firing.next = never;
        return;
    }
    if (emitter.keepAlive)
        return fireVolley(world, firing, source);

    const Sampler sample = volleySampler(world, firing, source);
    if (firing.volley == 0 && emitter.volleys)
        firing.volleys = sample.count(*emitter.volleys, "volleys");
    if (firing.volley < firing.volleys)
        fireVolley(world, firing, source);
    if (firing.volley >= firing.volleys) {
        firing.next = never;
        return;
    }
    firing.next = world.step + std::max<Step>(1, sample.steps(emitter.interval, "interval"));
    if (emitter.burst) {
        if (firing.untilRest <= 0)
            firing.untilRest = sample.count(*emitter.burst, "burst");
        if (--firing.untilRest <= 0)
            firing.next += sample.steps(emitter.rest, "rest");
    }
}

void run(World& world, Firing& firing, const Source& source)
{
    fireAndSchedule(world, firing, source);
    if (recoverFromFormula(world))
        firing.next = never;
}

void runClip(World& world, Firing& firing)
{
    const Clip& clip = world.profile().timeline[firing.clip];
    // BulletML has no volleys: a range is sampled once, and a formula of t moves the emitter.
    Sampler sample = world.profile().emitters[firing.emitter].bulletml ? samplerFor(world, firing, 0)
                                                                       : volleySampler(world, firing, {});
    sample.place = {Part::Clip, firing.clip};
    sample.subject = {}; // The clip itself stays where it is in a mirror.
    if (world.setup->clips[firing.clip].readsPlayer)
        noteAim(world, firing.clip);
    run(world, firing,
        {.position = {sample(clip.x, "x"), sample(clip.y, "y")},
         .parent = {.type = Parent::Type::Clip, .id = firing.id}});
}

void runCarried(World& world, Carried& carried)
{
    const Group& group = world.groups[carried.kind];
    if (const std::optional<std::size_t> i = group.find(carried.carrier))
        run(world, carried.firing,
            sourceOf(world, {static_cast<std::uint32_t>(carried.kind), static_cast<std::uint32_t>(*i)}));
    else
        carried.firing.next = never;
}

} // namespace

Firing* firingWithId(World& world, std::uint64_t id)
{
    if (id <= world.weapon.id)
        return id == world.weapon.id ? &world.weapon : &world.clips[static_cast<std::size_t>(id)];
    if (id == world.playersOptions.id)
        return &world.playersOptions;
    if (Carried* carried = withFiringId(world.carried, id))
        return &carried->firing;
    Hosted* hosted = withFiringId(world.hosted, id);
    return hosted ? &hosted->firing : nullptr;
}

std::uint64_t keyOf(const World& world, const Firing& firing)
{
    return mix(mix(world.setup->options.seed, firing.instance), world.setup->emitters[firing.emitter].salt);
}

Vec2 positionOfClip(World& world, std::uint32_t clip)
{
    Sampler sample = samplerFor(world, world.clips[clip], 0);
    sample.place = {Part::Clip, clip};
    if (world.setup->clips[clip].readsPlayer)
        noteAim(world, clip);
    const Vec2 position{sample(world.profile().timeline[clip].x, "x"), sample(world.profile().timeline[clip].y, "y")};
    recoverFromFormula(world);
    return position;
}

Sampler volleySampler(World& world, const Firing& firing, const Source& source)
{
    Sampler sample = samplerFor(world, firing, firing.volley);
    Parent parent = source.parent;
    sample.subject = {findParent(world, parent), source.position, world.setup->isMirrored(firing.clip)};
    const Emitter& emitter = world.profile().emitters[firing.emitter];
    const std::int64_t count = emitter.keepAlive ? sample.count(*emitter.keepAlive, "keepAlive") - firing.live
                                                 : sample.count(emitter.count, "count");
    sample.variables.n = static_cast<double>(std::max<std::int64_t>(count, 0));
    if (!emitter.keepAlive)
        sample.variables.layers = static_cast<double>(sample.count(emitter.stack, "stack"));
    return sample;
}

void fireOnce(World& world, Firing firing, const Source& source)
{
    if (world.stopped)
        return;
    firing.id = world.nextFiringId++;
    firing.first = world.step;
    if (!world.profile().emitters[firing.emitter].bulletml) {
        fireVolley(world, firing, source);
        recoverFromFormula(world);
        return;
    }
    const bool goesOn = runEmitterScript(world, firing, source);
    if (!recoverFromFormula(world) && goesOn)
        world.lingering.push_back({std::move(firing), source.position, source.lineage, source.parent});
    spawnQueued(world);
}

void fireEmitters(World& world)
{
    if (world.keys.has(Key::Fire) && isDue(world, world.weapon)) {
        if (world.weapon.volley == 0)
            world.weapon.first = world.step;
        run(world, world.weapon, playersSource(world));
    }
    if (isDue(world, world.playersOptions) && !world.isPlayerAway)
        run(world, world.playersOptions, playersSource(world));
    updateRunningClips(world);
    for (const std::uint32_t clip : world.runningClips) {
        if (isDue(world, world.clips[clip]))
            runClip(world, world.clips[clip]);
    }
    for (Hosted& hosted : world.hosted) {
        if (isDue(world, hosted.firing))
            run(world, hosted.firing,
                {.position = hosted.position,
                 .heading = hosted.heading,
                 .turn = hosted.turn,
                 .parent = {.type = Parent::Type::Hosted, .id = hosted.firing.id}});
    }
    std::erase_if(world.hosted,
                  [](const Hosted& hosted) { return hosted.firing.next == never && hosted.children == 0; });
    for (Carried& carried : world.carried) {
        if (isDue(world, carried.firing))
            runCarried(world, carried);
    }
    for (Lingering& each : world.lingering) {
        if (isDue(world, each.firing))
            run(world, each.firing, {.position = each.position, .lineage = each.lineage, .parent = each.parent});
    }
    std::erase_if(world.lingering, [](const Lingering& each) { return each.firing.next == never; });
    spawnQueued(world);
    world.enemies.reset();
    const bool tidying = world.step % tidyingInterval == 0;
    std::erase_if(world.carried, [&](const Carried& carried) {
        return carried.firing.next >= carried.firing.end || carried.firing.next == never ||
               (tidying && !world.groups[carried.kind].find(carried.carrier));
    });
}

} // namespace graze::engine
