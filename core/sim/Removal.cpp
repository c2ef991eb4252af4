// Part 5: bodies that left, expired, vanished or were spent go, and their pools hear of it.
#include "core/machine/Machine.h"
#include "core/sim/Bonds.h"
#include "core/sim/NarrowPhase.h"
#include "core/sim/Waves.h"

#include <utility>

namespace graze::engine {
namespace {

/// Calls `visit` with each body of the kind that has left the canvas in this step, also one that was born in it.
template <class Visit>
void forEachLeaver(const World& world, std::size_t kind, Visit visit)
{
    const Group& group = world.groups[kind];
    std::ranges::for_each(group.notes.findings.leavers, visit);
    if (group.notes.moved >= group.slotCount())
        return;
    const NarrowPhase narrowPhase(world, kind);
    for (const std::uint32_t i : group.living(group.notes.moved)) {
        if (narrowPhase.hasLeft(i))
            visit(i);
    }
}

void removeListed(World& world, std::size_t kind)
{
    Group& group = world.groups[kind];
    const RunSetup::BodyPlan& plan = world.setup->bodies[kind];
    if (!plan.phases.empty())
        handOnDescendants(world, kind);
    // Asked for together, these come from memory side by side instead of one after the other.
    for (const std::uint32_t i : group.notes.going) {
        prefetch(&group.tags[i]);
        prefetch(group.column(Quantity::X) + i);
    }
    // One list for every cause of death, so that no order of tests can leave a pool short.
    for (const std::uint32_t i : group.notes.going) {
        if (group.isGap(i))
            continue;
        const Tag& tag = group.tags[i];
        if (Firing* pool = world.setup->emitters[tag.emitter].isPool ? firingWithId(world, tag.firing) : nullptr)
            --pool->live;
        if (plan.role.isTarget && tag.clip != noClip)
            --world.clips[tag.clip].enemies;
        if (Wave* wave = world.waves.empty() ? nullptr : waveOf(world, {static_cast<std::uint32_t>(kind), i}))
            --wave->live;
        if (plan.bonded)
            uncount(world, {static_cast<std::uint32_t>(kind), i});
        group.remove(i);
        --world.live;
    }
    world.mayHaveOrphans = world.mayHaveOrphans || (plan.mayBeParent && !group.notes.going.empty());
    group.notes.clear();
    group.sortIn();
    if (group.hasManyGaps())
        group.closeGaps();
}

/// Bodies of one kind grow old in their order of birth, unless some have become that kind.
void markExpired(World& world, std::size_t kind)
{
    Group& group = world.groups[kind];
    const RunSetup::BodyPlan& plan = world.setup->bodies[kind];
    for (const std::uint32_t i : group.living(plan.life == never ? group.slotCount() : 0)) {
        if (timeAsItsKind(world, kind, i) >= plan.life)
            group.notes.going.push_back(i);
        else if (!plan.changesInto)
            break;
    }
}

} // namespace

void removeAllListed(World& world)
{
    while (true) {
        succeed(world);
        for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
            if (world.groups[kind].slotCount() > 0)
                removeListed(world, kind);
        }
        if (!std::exchange(world.mayHaveOrphans, false) || world.setup->bondedKinds.empty())
            break;
        endOrphans(world);
    }
    forgetWaves(world);
    world.enemies.reset();
}

std::vector<Escape> noteEscapes(World& world)
{
    std::vector<Escape> escapes;
    for (std::uint32_t kind = 0; kind < world.groups.size(); ++kind) {
        if (world.groups[kind].size() == 0 || !world.setup->bodies[kind].role.isTarget)
            continue;
        forEachLeaver(world, kind, [&](std::uint32_t i) {
            if (world.groups[kind].tags[i].spent)
                return;
            Escape& escape = escapes.emplace_back(Escape{{kind, i}});
            if (Wave* wave = waveOf(world, escape.body)) {
                ++wave->count.escapes;
                escape.wave = wave->count;
            }
        });
    }
    return escapes;
}

void removeBodies(World& world)
{
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        if (world.groups[kind].size() == 0)
            continue;
        forEachLeaver(world, kind, [&](std::uint32_t i) { world.groups[kind].notes.going.push_back(i); });
        markExpired(world, kind);
    }
    const auto isEnding = [&](const Firing& clip) { return clip.end == world.step + 1; };
    world.mayHaveOrphans =
        world.mayHaveOrphans || (!world.setup->bondedKinds.empty() && std::ranges::any_of(world.clips, isEnding));
    removeAllListed(world);
}

} // namespace graze::engine
