#include "core/geometry/Curve.h"

#include <array>

namespace graze {
namespace {

constexpr std::size_t slicesOfACubic = 16;

/// The velocity at `point`, for each unit of the parameter, which grows by the root of the distance between points.
Vec2 tangentAt(Vec2 before, Vec2 point, Vec2 after)
{
    const double in = std::sqrt(length(point - before));
    const double out = std::sqrt(length(after - point));
    return (point - before) / in - (after - before) / (in + out) + (after - point) / out;
}

std::vector<Vec2> withoutRepeats(std::span<const Vec2> points, Curve::Ends ends)
{
    const auto isSame = [](Vec2 a, Vec2 b) { return largestComponent(a - b) < 1e-9; };
    std::vector<Vec2> kept;
    for (const Vec2 point : points) {
        if (kept.empty() || !isSame(point, kept.back()))
            kept.push_back(point);
    }
    while (ends == Curve::Ends::Closed && kept.size() > 1 && isSame(kept.front(), kept.back()))
        kept.pop_back();
    return kept;
}

} // namespace

// Gauss-Legendre quadrature with five points.
double Curve::Span::lengthBetween(double low, double high) const
{
    constexpr std::array<std::pair<double, double>, 2> nodes{
        {{0.5384693101056831, 0.47862867049936647}, {0.906179845938664, 0.23692688505618908}}};
    const double middle = (low + high) / 2;
    const double half = (high - low) / 2;
    double sum = speedAt(middle) * (128.0 / 225);
    for (const auto& [node, weight] : nodes)
        sum += (speedAt(middle - half * node) + speedAt(middle + half * node)) * weight;
    return sum * half;
}

Curve::Curve(std::span<const Vec2> points, Joins joins, Ends ends)
    : m_slices(joins == Joins::Smooth ? slicesOfACubic : 1), m_lengths{0}
{
    const std::vector<Vec2> through = withoutRepeats(points, ends);
    const std::size_t count = through.size();
    const bool isClosed = ends == Ends::Closed && count > 1;
    m_end = isClosed ? through.front() : through.back();
    for (std::size_t k = 0; k < (isClosed ? count : count - 1); ++k) {
        const Vec2 from = through[k];
        const Vec2 to = through[(k + 1) % count];
        const Vec2 chord = to - from;
        if (joins == Joins::Straight) {
            m_spans.push_back({from, chord, {}, {}});
            m_lengths.push_back(length() + graze::length(chord));
            continue;
        }
        // An open end goes on as if its neighbour were mirrored in it, which makes its tangent the chord.
        const double duration = std::sqrt(graze::length(chord));
        const Vec2 leaving =
            isClosed || k > 0 ? tangentAt(through[(k + count - 1) % count], from, to) * duration : chord;
        const Vec2 arriving =
            isClosed || k + 2 < count ? tangentAt(from, to, through[(k + 2) % count]) * duration : chord;
        m_spans.push_back({from, leaving, chord * 3 - leaving * 2 - arriving, leaving + arriving - chord * 2});
        constexpr double width = 1.0 / slicesOfACubic;
        for (std::size_t slice = 0; slice < slicesOfACubic; ++slice) {
            const double low = static_cast<double>(slice) * width;
            m_lengths.push_back(length() + m_spans.back().lengthBetween(low, low + width));
        }
    }
}

Vec2 Curve::at(double share) const
{
    const double wanted = std::max(share, 0.0) * length();
    if (wanted >= length())
        return m_end;
    const auto slice = static_cast<std::size_t>(std::ranges::upper_bound(m_lengths, wanted) - m_lengths.begin()) - 1;
    const Span& span = m_spans[slice / m_slices];
    const double rest = wanted - m_lengths[slice];
    const double whole = m_lengths[slice + 1] - m_lengths[slice];
    const double width = 1 / static_cast<double>(m_slices);
    const double start = static_cast<double>(slice % m_slices) * width;

    // Newton's method, which falls back on halving where the curve all but stops.
    double low = start;
    double high = start + width;
    double u = start + width * (rest / whole);
    for (int round = 0; m_slices > 1 && round < 40; ++round) {
        const double excess = span.lengthBetween(start, u) - rest;
        if (std::abs(excess) <= 1e-9 * whole)
            break;
        (excess > 0 ? high : low) = u;
        const double next = u - excess / span.speedAt(u);
        u = next > low && next < high ? next : (low + high) / 2;
    }
    return span.at(u);
}

std::vector<double> Curve::knots() const
{
    std::vector<double> shares;
    for (std::size_t slice = 0; slice < m_lengths.size(); slice += m_slices)
        shares.push_back(length() > 0 ? m_lengths[slice] / length() : 0);
    return shares;
}

} // namespace graze
