// How something moves within one step: straight legs between bounces, wraps or a stop, while it turns evenly.
// Time runs from -1, the start of the step, to 0, where it now stands.
#pragma once

#include "core/geometry/Vec2.h"

#include <optional>

namespace graze {

/// A stretch of straight flight and even turning.
struct Leg {
    double from = -1;
    double to = 0;
    Vec2 origin{};          ///< Where the line of this leg is at t = 0.
    Vec2 velocity{};        ///< In a step.
    double orientation = 0; ///< In degrees, at t = 0.
    double turn = 0;        ///< In a step.

    bool operator==(const Leg&) const = default;
    Vec2 positionAt(double t) const { return origin + velocity * t; }
    double orientationAt(double t) const { return orientation + turn * t; }
};

/// One coordinate of a flight. The border acts on each by itself, and at even intervals.
struct AxisMotion {
    enum class Border { Bounce, Wrap, Stop };

    double end = 0;      ///< At t = 0.
    double velocity = 0; ///< As it ends; for a stop, as it was before.
    Border border = Border::Stop;
    double meetings = 0; ///< How often it met the border. It may be more than any integer holds.
    double last = 0;     ///< When it last did.
    double period = 1;   ///< From one meeting to the next.
};

/// An angle that changes evenly.
struct Turning {
    double end = 0;  ///< In degrees, at t = 0.
    double turn = 0; ///< In a step.
};

struct Flight {
    AxisMotion x;
    AxisMotion y;
    Turning spin{};
    std::optional<Turning> heading{}; ///< Of a shape that faces its heading, which each bounce mirrors.

    static Flight straight(Vec2 end, Vec2 move) { return {{end.x, move.x}, {end.y, move.y}}; }

    /// Of something that went by `stride` from `start` until a border held it at `end`, on either axis.
    static Flight stopping(Vec2 start, Vec2 stride, Vec2 end);

    bool isStraight() const { return x.meetings == 0 && y.meetings == 0; }
    Vec2 end() const { return {x.end, y.end}; }

    /// Around every place that its centre passes.
    Bounds bounds() const;

    /// The leg that is flown at time `t`, whole.
    Leg legAt(double t) const;

    /// The leg of a flight with so many meetings with the border still to come on each axis.
    Leg legBefore(Vec2 meetings) const;
    Vec2 meetingsAfter(double t) const;
};

/// Gives the legs of a flight in order. There may be billions, so they are never listed.
class Legs {
public:
    explicit Legs(const Flight& flight, double from = -1) : m_flight(flight), m_left(flight.meetingsAfter(from)) {}

    Leg current() const { return m_flight.legBefore(m_left); }

    /// False after the last.
    bool next();

private:
    const Flight& m_flight;
    Vec2 m_left;
};

} // namespace graze
