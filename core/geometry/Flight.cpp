#include "core/geometry/Flight.h"

namespace graze {
namespace {

using Border = AxisMotion::Border;

/// One coordinate between two meetings with the border.
struct Line {
    double from = -1;
    double to = 0;
    double origin = 0;
    double velocity = 0;
    bool mirrored = false;

    double at(double t) const { return origin + velocity * t; }
};

Line lineBefore(const AxisMotion& axis, double meetings)
{
    const double v = axis.velocity;
    Line line{meetings < axis.meetings ? std::max(axis.last - meetings * axis.period, -1.0) : -1,
              meetings > 0 ? axis.last - (meetings - 1) * axis.period : 0, axis.end, v};
    switch (axis.border) {
    case Border::Stop:
        if (axis.meetings > 0 && meetings == 0)
            line.velocity = 0;
        else if (axis.meetings > 0)
            line.origin -= v * axis.last;
        break;
    case Border::Wrap:
        line.origin += meetings * v * axis.period;
        break;
    case Border::Bounce:
        line.mirrored = std::fmod(meetings, 2) == 1;
        if (line.mirrored) { // It flies toward the wall of the last bounce.
            line.origin += v * (axis.last + line.to);
            line.velocity = -v;
        } else {
            line.origin += meetings * v * axis.period;
        }
        break;
    }
    return line;
}

double meetingsAfter(const AxisMotion& axis, double t)
{
    return axis.meetings == 0 ? 0 : std::clamp(std::ceil((axis.last - t) / axis.period), 0.0, axis.meetings);
}

std::pair<double, double> spanOf(const AxisMotion& axis)
{
    // All lines between the first and the last cover the same span, so one stands for them.
    const double first = meetingsAfter(axis, -1);
    std::pair span(axis.end, axis.end);
    for (const double meetings : {first, std::min(first, 1.0), 0.0}) {
        const Line line = lineBefore(axis, meetings);
        span = std::minmax({span.first, span.second, line.at(line.from), line.at(line.to)});
    }
    return span;
}

AxisMotion stoppingOnAxis(double start, double stride, double end)
{
    if (start + stride == end || start == end)
        return {end, end - start};
    return {end, stride, Border::Stop, 1, std::min((end - start) / stride - 1, 0.0)};
}

} // namespace

Flight Flight::stopping(Vec2 start, Vec2 stride, Vec2 end)
{
    return {stoppingOnAxis(start.x, stride.x, end.x), stoppingOnAxis(start.y, stride.y, end.y)};
}

Bounds Flight::bounds() const
{
    const auto [left, right] = spanOf(x);
    const auto [top, bottom] = spanOf(y);
    return {{left, top}, {right, bottom}};
}

Vec2 Flight::meetingsAfter(double t) const
{
    return {graze::meetingsAfter(x, t), graze::meetingsAfter(y, t)};
}

Leg Flight::legAt(double t) const
{
    return legBefore(meetingsAfter(t));
}

Leg Flight::legBefore(Vec2 meetings) const
{
    const Line across = lineBefore(x, meetings.x);
    const Line down = lineBefore(y, meetings.y);
    Leg leg{std::max(across.from, down.from),
            std::min(across.to, down.to),
            {across.origin, down.origin},
            {across.velocity, down.velocity},
            spin.end,
            spin.turn};
    if (heading) {
        const double sign = across.mirrored == down.mirrored ? 1 : -1;
        leg.orientation += sign * heading->end + (down.mirrored ? 180 : 0);
        leg.turn += sign * heading->turn;
    }
    return leg;
}

bool Legs::next()
{
    if (m_left == Vec2{})
        return false;
    const double across = lineBefore(m_flight.x, m_left.x).to;
    const double down = lineBefore(m_flight.y, m_left.y).to;
    const bool acrossEnds = m_left.x > 0 && (m_left.y == 0 || across <= down);
    const bool downEnds = m_left.y > 0 && (m_left.x == 0 || down <= across);
    m_left = m_left - Vec2{acrossEnds ? 1.0 : 0.0, downEnds ? 1.0 : 0.0};
    return true;
}

} // namespace graze
