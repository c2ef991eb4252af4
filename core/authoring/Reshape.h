// Changes to a hitbox that can never make it invalid.
#pragma once

#include "core/profile/Hitbox.h"

namespace graze {

/// The hitbox of that type which fits the points (at least one) snugly.
Hitbox fitted(Hitbox::Type type, std::span<const Vec2> points);

/// A hitbox of another type and about the same size and place.
Hitbox converted(const Hitbox& hitbox, Hitbox::Type type);

/// The size of the hitbox's outline, without a capsule's radius.
Vec2 coreSize(const Hitbox& hitbox);

/// A box, triangle, capsule or polygon stretched about its middle to a new core size.
Hitbox stretched(const Hitbox& hitbox, Vec2 size);

/// One point moved to `target`, which is relative to the body, or as far that way as keeps the outline convex.
Hitbox withPointAt(const Hitbox& hitbox, std::size_t index, Vec2 target);

/// A polygon with a new corner in the middle of the edge after `index`; a triangle becomes a polygon.
Hitbox withPointAfter(const Hitbox& hitbox, std::size_t index);

/// The same for the edge within `distance` of `point`, which is relative to the body, if there is one.
Hitbox withPointNear(const Hitbox& hitbox, Vec2 point, double distance);

/// A polygon without one of its corners, if that leaves three.
Hitbox withoutPoint(const Hitbox& hitbox, std::size_t index);

struct HitboxHandle {
    enum class Kind { Vertex, Corner, Radius, Whole };

    Kind kind = Kind::Whole;
    Vec2 at; ///< Relative to the body.
    std::size_t index = 0;
};

/// At least one; none of kind `Whole`.
std::vector<HitboxHandle> handlesOf(const Hitbox& hitbox);

/// The hitbox with one handle dragged to `target`, and the changed numbers snapped to multiples of `grain`.
Hitbox dragged(Hitbox hitbox, const HitboxHandle& handle, Vec2 target, double grain);

/// The whole hitbox, radius and all, made `factor` times as large about the body's centre.
Hitbox scaled(const Hitbox& hitbox, double factor);

/// The part of a compound, with its whole offset from the body; or a convex hitbox itself. All of the above but
/// `converted` and `scaled` are for those.
Hitbox partOf(const Hitbox& hitbox, std::size_t index);
Hitbox withPart(const Hitbox& hitbox, std::size_t index, Hitbox part);
/// With a copy of that part beside it, as its last.
Hitbox withPartCopied(const Hitbox& hitbox, std::size_t index);
/// One part that is left is the hitbox itself.
Hitbox withoutPart(const Hitbox& hitbox, std::size_t index);

} // namespace graze
