// Quick lower bounds on distance, which settle most pairs before the full test.
#pragma once

#include "core/geometry/Collision.h"

namespace graze {

/// How near the origin a point comes that follows `motion` from `offset`, a little too near rather than too far.
inline double closestApproach(Vec2 offset, const LinearMotion& motion)
{
    const double squared = dot(motion.move, motion.move);
    const double t =
        squared > 1e-200 ? std::clamp(-dot(offset, motion.move) / squared, motion.from, motion.to) : motion.to;
    return length(offset + motion.move * t) - 1e-12 * largestComponent(motion.move);
}

/// A shape as a disc around the origin and the lines along its sides.
class Hull {
public:
    explicit Hull(const Shape& shape) : m_reach(shape.reach())
    {
        const std::span<const Vec2> core = shape.core();
        for (std::size_t i = 0; core.size() > 1 && i < core.size(); ++i) {
            const Vec2 edge = core[(i + 1) % core.size()] - core[i];
            const Vec2 normal = normalized({edge.y, -edge.x});
            double farthest = dot(core[0], normal);
            for (const Vec2 corner : core)
                farthest = std::max(farthest, dot(corner, normal));
            m_sides.push_back({normal, farthest + shape.radius()});
        }
    }

    double reach() const { return m_reach; }

    /// A point that follows `motion` from `offset` comes no nearer the shape than this, but for rounding.
    double leastDistance(Vec2 offset, const LinearMotion& motion) const
    {
        double least = closestApproach(offset, motion) - m_reach;
        for (const Side& side : m_sides) {
            const double opening = dot(motion.move, side.normal);
            least = std::max(least, dot(offset, side.normal) + std::min(opening * motion.from, opening * motion.to) -
                                        side.distance);
        }
        return least;
    }

private:
    struct Side {
        Vec2 normal;
        double distance = 0;
    };

    double m_reach;
    std::vector<Side> m_sides;
};

} // namespace graze
