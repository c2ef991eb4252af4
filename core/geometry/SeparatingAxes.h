// The one test behind every pairing, written once for floating-point and for exact vectors.
//
// Along any axis, the gap between the shadows of two convex cores is at most their signed distance. It equals that
// distance on one of a few axes: the normal of an edge, or the line through the nearest two corners. So the widest
// gap over those axes is the distance when positive, and minus the penetration depth when not. (The separating axis
// theorem, with one more axis for rounded corners.) Sweeping b along a line only
// stretches its shadow and adds one edge.
#pragma once

#include <algorithm>
#include <span>
#include <utility>

namespace graze {

/// Two cores, with `b` occupying every offset from `start` to `end`.
template <class Vector>
struct CorePair {
    using Number = decltype(Vector::x);

    struct Shadow {
        Number low;
        Number high;
    };

    std::span<const Vector> a;
    std::span<const Vector> b;
    Vector start;
    Vector end;

    /// Calls `visit` with each axis that can decide: at least one, none zero, none scaled to unit length.
    template <class Visit>
    void forEachAxis(Visit visit) const
    {
        bool any = false;
        const auto offer = [&](const Vector& axis) {
            if (axis.x == 0 && axis.y == 0)
                return;
            any = true;
            visit(axis);
        };
        const auto offerNormal = [&](const Vector& edge) { offer(Vector{edge.y, -edge.x}); };
        for (const std::span<const Vector> core : {a, b}) {
            const std::size_t edges = core.size() > 2 ? core.size() : core.size() - 1;
            for (std::size_t i = 0; i < edges; ++i)
                offerNormal(core[(i + 1) % core.size()] - core[i]);
        }
        offerNormal(end - start);
        offer(betweenNearestCorners());
        if (!any)
            visit(Vector{0, 1}); // Two points in one place have no axis of their own.
    }

    /// The gap between the shadows if `b` lies ahead of `a` on the axis, and the gap if it lies behind.
    std::pair<Number, Number> gaps(const Vector& axis) const
    {
        const Shadow first = shadow(a, axis);
        const Shadow second = shadow(b, axis);
        const Number atStart = dot(start, axis);
        const Number atEnd = dot(end, axis);
        return {second.low + std::min(atStart, atEnd) - first.high,
                first.low - (second.high + std::max(atStart, atEnd))};
    }

private:
    static Shadow shadow(std::span<const Vector> core, const Vector& axis)
    {
        Shadow result{dot(core[0], axis), dot(core[0], axis)};
        for (const Vector& point : core.subspan(1)) {
            const Number along = dot(point, axis);
            result.low = std::min(result.low, along);
            result.high = std::max(result.high, along);
        }
        return result;
    }

    Vector betweenNearestCorners() const
    {
        Vector nearest = b[0] + start - a[0];
        Number least = dot(nearest, nearest);
        for (const Vector& offset : {start, end}) {
            for (const Vector& from : a) {
                for (const Vector& to : b) {
                    const Vector between = to + offset - from;
                    if (const Number squared = dot(between, between); squared < least) {
                        least = squared;
                        nearest = between;
                    }
                }
            }
        }
        return nearest;
    }
};

} // namespace graze
