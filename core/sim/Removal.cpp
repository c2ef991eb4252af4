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
    const bool wraps = world.profile().bodies[kind].edge == Body::Edge::Wrap;
    const Bounds inside = wraps ? canvas.bounds() : world.stage->bodies[kind].surelyInside;
    const Bounds allowed = canvas.bounds().grown(canvas.margin);
    const auto count = static_cast<std::uint32_t>(group.size());
    std::size_t left = 0;
    for (std::uint32_t i = 0; i < count; ++i) {
        if (!inside.contains(group.position(i)) && !group.tags[i].spent &&
            !hitboxOf(world, kind, i).bounds().meets(allowed)) {
            group.going.push_back(i);
            ++left;
        }
    }
    return left;
}

} // namespace

void removeBodies(World& world)
{
    std::size_t escaped = 0;
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        Group& group = world.groups[kind];
        const std::size_t left = markLeavers(world, kind);
        escaped += world.profile().bodies[kind].role == Body::Role::Enemy ? left : 0;
        for (std::uint32_t i = 0; i < group.size() && world.step - group.tags[i].born >= world.stage->bodies[kind].life;
             ++i)
            group.going.push_back(i);

        // One list for every cause of death, so that no order of tests can leave a pool short.
        std::ranges::sort(group.going);
        group.going.erase(std::unique(group.going.begin(), group.going.end()), group.going.end());
        for (const std::uint32_t i : group.going) {
            const Tag& tag = group.tags[i];
            if (Firing* pool =
                    world.profile().emitters[tag.emitter].keepAlive ? firingWithId(world, tag.firing) : nullptr)
                --pool->live;
        }
        world.live -= group.going.size();
        group.removeGoing();
    }
    world.score -= world.profile().rules.escapePenalty * static_cast<double>(escaped);
}

} // namespace graze::phases
