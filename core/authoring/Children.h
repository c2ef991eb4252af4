// Attached bodies on the canvas: which parent each belongs to, and what dragging one into place changes.
#pragma once

#include "core/sim/World.h"

namespace graze {

/// A body that keeps its place on a parent, with the frame in which its emitter's origin counts.
struct ChildGrip {
    std::size_t emitter = 0;
    Vec2 at;
    Vec2 parent;
    double turn = 0;
    double side = 1;  ///< -1 in a mirror.
    double share = 0; ///< On a line, how far along it the body is.

    Vec2 onOrigin(Vec2 point) const
    {
        const Vec2 upright = rotated(point - parent, sinCos(-turn));
        return {upright.x * side, upright.y};
    }
};

/// None unless that body moves with a parent, and starts at a point, on a line or on a circle.
std::optional<ChildGrip> childGripOf(const World& world, std::size_t kind, std::size_t i);

/// Changes the origin of its emitter so that the body is at `target`, snapped to `grain` from the parent. A line that
/// is symmetric about the parent stays so.
void dragChild(Profile& profile, const ChildGrip& grip, Vec2 target, double grain);

struct Tether {
    Vec2 parent;
    Vec2 child;
};

/// From the bodies that a selected body or emitter stands for to their parents, and to their children. There are a few
/// dozen at most.
std::vector<Tether> tethersOf(const World& world, Place selection);

} // namespace graze
