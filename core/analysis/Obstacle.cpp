#include "core/analysis/Obstacle.h"

#include <limits>

namespace graze {
namespace {

} // namespace

Obstacle::Obstacle(const Shape& body, const Shape& player, double margin)
    : m_radius(body.radius() + player.radius() + margin)
{
    for (const Vec2 ofBody : body.core()) {
        for (const Vec2 ofPlayer : player.core())
            m_corners.push_back(ofBody - ofPlayer);
    }
    m_corners = convexHull(m_corners);
    for (std::size_t i = 0; m_corners.size() > 1 && i < m_corners.size(); ++i) {
        const Vec2 side = m_corners[(i + 1) % m_corners.size()] - m_corners[i];
        m_normals.push_back(normalized({side.y, -side.x}));
    }
    m_bounds = boundsOf(m_corners).grown(std::max(m_radius, 0.0));
}

Obstacle::Span Obstacle::spanAt(double y) const
{
    return m_radius >= 0 ? grownSpanAt(y) : shrunkSpanAt(y);
}

// The outline is made of a disc at each corner and the sides, moved outward.
Obstacle::Span Obstacle::grownSpanAt(double y) const
{
    Span span{infinity, -infinity};
    for (const Vec2 corner : m_corners) {
        if (const double above = std::abs(y - corner.y); above <= m_radius) {
            const double half = std::sqrt((m_radius - above) * (m_radius + above));
            span = {std::min(span.low, corner.x - half), std::max(span.high, corner.x + half)};
        }
    }
    for (std::size_t i = 0; i < m_normals.size(); ++i) {
        const Vec2 from = m_corners[i] + m_normals[i] * m_radius;
        const Vec2 to = m_corners[i + 1 < m_corners.size() ? i + 1 : 0] + m_normals[i] * m_radius;
        if ((from.y < y) != (to.y < y)) {
            const double x = from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y));
            span = {std::min(span.low, x), std::max(span.high, x)};
        }
    }
    return span;
}

// What lies behind every side, moved inward.
Obstacle::Span Obstacle::shrunkSpanAt(double y) const
{
    if (m_corners.size() < 3)
        return {infinity, -infinity};
    Span span{-infinity, infinity};
    for (std::size_t i = 0; i < m_normals.size(); ++i) {
        const Vec2 normal = m_normals[i];
        const double left = m_radius - (y - m_corners[i].y) * normal.y;
        if (normal.x > 0)
            span.high = std::min(span.high, m_corners[i].x + left / normal.x);
        else if (normal.x < 0)
            span.low = std::max(span.low, m_corners[i].x + left / normal.x);
        else if (left < 0)
            return {infinity, -infinity};
    }
    return span;
}

} // namespace graze
