// A way through some points, straight or as a centripetal Catmull-Rom spline, on which places go by length.
#pragma once

#include "core/geometry/Vec2.h"

#include <span>
#include <vector>

namespace graze {

class Curve {
public:
    enum class Joins { Straight, Smooth };
    enum class Ends { Open, Closed };

    /// Of at least one point. One that repeats the point before it is skipped.
    Curve(std::span<const Vec2> points, Joins joins, Ends ends);

    double length() const { return m_lengths.back(); }
    /// The place that share of the length from the start, from 0 to 1.
    Vec2 at(double share) const;
    /// The share of the length at which it passes the end of each span, from the first point on.
    std::vector<double> knots() const;

private:
    /// The cubic from one point to the next, for u from 0 to 1.
    struct Span {
        Vec2 from;
        Vec2 linear;
        Vec2 square;
        Vec2 cube;

        Vec2 at(double u) const { return from + (linear + (square + cube * u) * u) * u; }
        double speedAt(double u) const { return graze::length(linear + (square * 2 + cube * (3 * u)) * u); }
        double lengthBetween(double low, double high) const;
    };

    std::vector<Span> m_spans;
    std::size_t m_slices;          ///< Of each span, in the table of lengths.
    std::vector<double> m_lengths; ///< From the start to the start of each slice, and to the end.
    Vec2 m_end;
};

/// Where the i-th of n even places lies: both ends of an open curve have one, and a lone one is in its middle.
constexpr double evenShare(double i, double n, bool isClosed)
{
    return isClosed ? i / n : n == 1 ? 0.5 : i / (n - 1);
}

} // namespace graze
