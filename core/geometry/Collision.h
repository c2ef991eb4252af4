// Relation, distance, push-out and first contact, for any two shapes.
#pragma once

#include "core/geometry/Shape.h"

#include <optional>

namespace graze {

enum class Relation {
    Apart,    ///< No common point.
    Touching, ///< A common point, but the smallest move parts them.
    Overlapping
};

/// A straight move of the second shape: it is at `t * move` for each t from `from` to `to`.
struct LinearMotion {
    Vec2 move;
    double from = 0;
    double to = 1;
};

/// What counts as a hit.
struct HitRule {
    double margin = 0; ///< Added to the shapes' reach; a negative one forgives overlaps shallower than that.
    bool touchingHits = true;
};

struct Separation {
    Relation relation = Relation::Apart;
    double distance = 0; ///< The gap, or minus the depth.
    Vec2 normal;         ///< The unit direction in which the second shape gets away fastest.

    /// The shortest move of the second shape that ends an overlap.
    Vec2 push() const { return normal * std::max(0.0, -distance); }
};

/// Exact for the doubles given, as if the shapes' reach were longer by `margin`.
Relation relation(const Shape& a, const Shape& b, double margin = 0);

Separation separation(const Shape& a, const Shape& b);

/// The signed distance from `a` to all that `b` sweeps, in floating point alone.
double roughDistance(const Shape& a, const Shape& b, const LinearMotion& motion);

/// The same with its normal. The relation is left out.
Separation roughSeparation(const Shape& a, const Shape& b, const LinearMotion& motion);

/// Whether `b` hits `a` anywhere on its path; by default, where it stands.
bool hits(const Shape& a, const Shape& b, HitRule rule, const LinearMotion& motion = {});

constexpr int contactBits = 32;

/// The t of the path at which `b` first hits `a`, rounded up to 2^-bits of the path, so equal times compare equal.
/// Whether there is one is exact, unless a negative margin outweighs both radii: then a brush within rounding of the
/// forgiven depth, in the middle of the path, may be missed.
std::optional<double> firstContact(const Shape& a, const Shape& b, const LinearMotion& motion, HitRule rule = {},
                                   int bits = contactBits);

} // namespace graze
