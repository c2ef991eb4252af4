// A body's tail: capsules between the places where it was after each of its last steps.
#pragma once

#include "core/sim/World.h"

namespace graze {

/// The core of one capsule. Its radius is that of the body's circle.
struct Link {
    Vec2 from; ///< The older end.
    Vec2 to;

    Bounds bounds() const
    {
        return {{std::min(from.x, to.x), std::min(from.y, to.y)}, {std::max(from.x, to.x), std::max(from.y, to.y)}};
    }
};

/// Calls `visit(link, age)` from the newest link, whose age is 0, to the oldest. A body without a tail has none.
template <class Visit>
void forEachLink(const World& world, std::size_t kind, std::size_t i, Visit visit)
{
    const Group& group = world.groups[kind];
    const Step count = std::min(world.setup->bodies[kind].tail, world.step - group.tags[i].born);
    if (count == 0)
        return;
    const std::span<const TailPoint> ring = group.tailOf(i);
    std::size_t newer = static_cast<std::size_t>(world.step) % ring.size();
    for (Step age = 0; age < count; ++age) {
        const std::size_t older = (newer == 0 ? ring.size() : newer) - 1;
        if (ring[newer].isJoined)
            visit(Link{ring[older].at, ring[newer].at}, age);
        newer = older;
    }
}

/// Calls `visit` with each convex shape that hurts or can be hit where the body now stands, if it may meet `near`.
template <class Visit>
void forEachShape(const World& world, std::size_t kind, std::size_t i, const Bounds& near, Visit visit)
{
    const RunSetup::BodyPlan& plan = world.setup->bodies[kind];
    if (near.grown(plan.reach).contains(world.groups[kind].position(i))) {
        for (const Piece& piece : piecesOf(world, kind, i))
            visit(hitboxOf(world, kind, i, piece));
    }
    const double radius = plan.shape().radius();
    forEachLink(world, kind, i, [&](const Link& link, Step) {
        if (link.bounds().grown(radius).meets(near))
            visit(Shape::capsule(link.from, link.to, radius));
    });
}

} // namespace graze
