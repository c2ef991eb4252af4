// Part 5: bodies that left, expired, vanished or were spent go, and their pools hear of it.
#include "core/machine/Machine.h"
#include "core/sim/NarrowPhase.h"

namespace graze::engine {
namespace {

Firing* firingWithId(World& world, std::uint64_t id)
{
    if (id <= world.weapon.id)
        return id == world.weapon.id ? &world.weapon : &world.clips[static_cast<std::size_t>(id)];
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

} // namespace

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
        group.remove(i);
        --world.live;
    }
    group.notes.clear();
    if (group.hasManyGaps())
        group.closeGaps();
}

void removeBodies(World& world)
{
    std::size_t escaped = 0;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        Group& group = world.groups[kind];
        if (group.size() == 0)
            continue;
        escaped += markLeavers(world, kind);
        for (const std::uint32_t i : group.living()) {
            if (world.step - group.tags[i].born < world.setup->bodies[kind].life)
                break;
            group.notes.going.push_back(i);
        }

        removeListed(world, kind);
    }
    world.score -= world.profile().rules.escapePenalty * static_cast<double>(escaped);
}

} // namespace graze::engine
