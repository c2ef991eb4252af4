// Phase 5: bodies that left, expired, vanished or were spent go, and their pools hear of it.
#include "core/sim/Phases.h"

namespace graze::phases {
namespace {

Firing* firingWithId(World& world, std::uint64_t id)
{
    if (id <= world.weapon.id)
        return id == world.weapon.id ? &world.weapon : &world.clips[id];
    const auto found = std::ranges::lower_bound(world.carried, id, {}, [](const Carried& c) { return c.firing.id; });
    return found != world.carried.end() && found->firing.id == id ? &found->firing : nullptr;
}

/// Returns how many bodies left without having been spent.
std::size_t markLeavers(World& world, std::size_t kind)
{
    Group& group = world.groups[kind];
    const Canvas& canvas = world.profile().canvas;
    
    const Bounds allowed = canvas.bounds().grown(canvas.margin);
    const bool wraps = world.profile().bodies[kind].edge == Body::Edge::Wrap;
    const Bounds safe = wraps ? canvas.bounds() : world.stage->bodies[kind].surelyInside;
    std::size_t left = 0;
    const auto check = [&](std::uint32_t i) {
        if (!safe.contains(group.position(i)) && !boundsOf(world, kind, i).meets(allowed) && !group.tags[i].spent) {
            group.notes.going.push_back(i);
            ++left;
        }
    };
    std::ranges::for_each(group.notes.nearBorder, check);
    for (const std::uint32_t i : group.living(group.notes.moved))
        check(i);
    return left;
}

} // namespace

void removeBodies(World& world)
{
    std::size_t escaped = 0;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        Group& group = world.groups[kind];
        if (group.size() == 0)
continue;
const std::size_t left = markLeavers(world, kind);
        escaped += world.profile().bodies[kind].role == Body::Role::Enemy ? left : 0;
        for (const std::uint32_t i : group.living()) {
            if (world.step - group.tags[i].born < world.stage->bodies[kind].life)
                break;
            group.notes.going.push_back(i);
        }

        // One list for every cause of death, so that no order of tests can leave a pool short.
        for (const std::uint32_t i : group.notes.going) {
            if (group.isGap(i))
                continue;
            const Tag& tag = group.tags[i];
            if (Firing* pool =
                    world.profile().emitters[tag.emitter].keepAlive ? firingWithId(world, tag.firing) : nullptr)
                --pool->live;
            group.remove(i);
            --world.live;
        }
        for (Group::Slots* list : {&group.notes.nearPlayer, &group.notes.nearBorder, &group.notes.going})
            list->clear();
        if (group.hasManyGaps())
            group.closeGaps();
    }
    world.score -= world.profile().rules.escapePenalty * static_cast<double>(escaped);
}

} // namespace graze::phases
