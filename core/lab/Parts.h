// What some topics make of a scene's shapes: a ray, or the parts of a compound hitbox.
#pragma once

#include "core/lab/Scene.h"

namespace graze {

/// In the other topics, touching is a hit.
constexpr bool hasRuleForTouching(Topic topic)
{
    return topic == Topic::Pair || topic == Topic::Compound || topic == Topic::Minkowski;
}

/// The points `origin + t·way`, for t from 0.
struct Ray {
    Vec2 origin;
    Vec2 way;

    /// The part of it that is long enough to pass the box.
    Shape upTo(const Bounds& box) const;
};

/// From A's centre along its angle. The way has whole numbers, and is about 100 long.
Ray rayOf(const Scene& scene);

/// Every shape but B.
std::vector<LabShape> partsOf(const Scene& scene);

/// Their convex hull, to within the corners that a shape can have.
Shape outlineAround(std::span<const LabShape> parts);

} // namespace graze
