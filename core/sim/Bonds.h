// For the engine alone: what a body knows of its parent, and what becomes of it when the parent goes.
#pragma once

#include "core/geometry/KdTree.h"
#include "core/sim/Engine.h"

namespace graze::engine {

/// The parent if it is a body that is still in the world. `parent` is brought up to date with where that is.
std::optional<BodyRef> findParent(const World& world, Parent& parent);

/// The parent if it is a host's emitter that is still there, or else null.
Hosted* hostedParent(World& world, const Parent& parent);

/// Where the parent now is, if it is still there.
std::optional<Vec2> placeOf(World& world, Parent& parent);

/// Where on the canvas a place is that an attached body measures from its parent.
inline Vec2 placeFromParent(const Bond& bond, Body::Attach attach, Vec2 place)
{
    return bond.centre + (attach == Body::Attach::Rotation ? rotated(place, sinCos(bond.orientation)) : place);
}

/// Sets up the bond of a body that is new to a bonded kind. `centre` is where its emitter was.
void bind(World& world, BodyRef body, Parent parent, Vec2 centre);
/// It no longer counts among its parent's children.
void uncount(World& world, BodyRef body);
/// It is no longer attached, and its orbits that have begun end. Its velocity is left to the caller.
void letGo(World& world, BodyRef body);
/// Makes that its own velocity, with the heading and the speed to match.
void flyOnAt(Group& group, std::size_t i, Vec2 velocity);
/// Lists as going the bodies that end with a parent or a phase that has ended, and lets go of the other orphans.
void endOrphans(World& world);

/// Adds to the velocity of each body of the carried kinds what its parent, the ground and its orbits give it. Their
/// actions must have run, and all other bodies must have moved.
void carryBodies(World& world);

/// Where a body's target is as seen from `from`, if it has one. It is never the body with the serial `self`.
std::optional<Vec2> targetOf(World& world, Body::Target target, Vec2 from, std::uint64_t self);

/// The enemies as they stood when it was made.
class Enemies {
public:
    explicit Enemies(const World& world);

    std::optional<Vec2> nearest(Vec2 from, std::uint64_t self) const
    {
        const KdTree::Point* found = m_tree.nearest(from, self);
        return found ? std::optional(found->at) : std::nullopt;
    }

private:
    KdTree m_tree;
};

/// Those of this part of the step.
const Enemies& enemiesOf(World& world);

} // namespace graze::engine
