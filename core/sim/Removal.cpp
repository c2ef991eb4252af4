// Part 5: bodies that left, expired, vanished or were spent go, and their pools hear of it.
#include "core/machine/Machine.h"
#include "core/sim/Bonds.h"
#include "core/sim/NarrowPhase.h"

#include <utility>

namespace graze::engine {
namespace {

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

/// Returns how many enemies left without having been spent.
std::size_t markLeavers(World& world, std::size_t kind)
{
    Group& group = world.groups[kind];
    Group::Slots& leavers = group.notes.findings.leavers;
    if (group.notes.moved < group.slotCount()) {
        const NarrowPhase narrowPhase(world, kind);
        for (const std::uint32_t i : group.living(group.notes.moved)) {
            if (narrowPhase.hasLeft(i))
                leavers.push_back(i);
        }
    }
    group.notes.going.insert(group.notes.going.end(), leavers.begin(), leavers.end());
    if (!world.setup->bodies[kind].role.isTarget)
        return 0;
    return static_cast<std::size_t>(
        std::ranges::count_if(leavers, [&](std::uint32_t i) { return !group.tags[i].spent; }));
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
    world.enemies.reset();
}

void removeBodies(World& world)
{
    std::size_t escaped = 0;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        if (world.groups[kind].size() == 0)
            continue;
        escaped += markLeavers(world, kind);
        markExpired(world, kind);
    }
    const auto isEnding = [&](const Firing& clip) { return clip.end == world.step + 1; };
    world.mayHaveOrphans =
        world.mayHaveOrphans || (!world.setup->bondedKinds.empty() && std::ranges::any_of(world.clips, isEnding));
    removeAllListed(world);
    world.score -= world.profile().rules.escapePenalty * static_cast<double>(escaped);
}

} // namespace graze::engine
