#include "core/geometry/KdTree.h"

#include <algorithm>
#include <limits>

namespace graze {
namespace {

constexpr std::size_t pointsInALeaf = 8;

} // namespace

struct KdTree::Search {
    Vec2 to;
    std::uint64_t except = 0;
    const Point* best = nullptr;
    double least = std::numeric_limits<double>::infinity(); ///< The square of its distance.

    double squareTo(Vec2 point) const { return dot(point - to, point - to); }

    void consider(const Point& point)
    {
        const double square = squareTo(point.at);
        if (square > least || point.id == except || (best && square == least && best->id < point.id))
            return;
        best = &point;
        least = square;
    }
};

KdTree::KdTree(std::vector<Point> points) : m_points(std::move(points))
{
    // Of points that lie on each other, only the two lowest ids can ever be the answer.
    std::ranges::sort(m_points, [](const Point& a, const Point& b) {
        return a.at.x != b.at.x ? a.at.x < b.at.x : a.at.y != b.at.y ? a.at.y < b.at.y : a.id < b.id;
    });
    std::size_t kept = 0;
    for (const Point& point : m_points) {
        if (kept < 2 || m_points[kept - 2].at != point.at)
            m_points[kept++] = point;
    }
    m_points.resize(kept);
    m_bounds.resize(kept);
    if (kept > 0)
        arrange(0, kept);
}

void KdTree::arrange(std::size_t first, std::size_t end)
{
    const std::size_t middle = (first + end) / 2;
    Bounds& bounds = m_bounds[middle] = {m_points[first].at, m_points[first].at};
    for (std::size_t k = first; k < end; ++k)
        bounds = bounds.united({m_points[k].at, m_points[k].at});
    if (end - first <= pointsInALeaf)
        return;
    const double Vec2::*axis = bounds.size().x > bounds.size().y ? &Vec2::x : &Vec2::y;
    std::nth_element(m_points.data() + first, m_points.data() + middle, m_points.data() + end,
                     [axis](const Point& a, const Point& b) { return a.at.*axis < b.at.*axis; });
    arrange(first, middle);
    arrange(middle + 1, end);
}

void KdTree::search(std::size_t first, std::size_t end, Search& found) const
{
    if (end - first <= pointsInALeaf) {
        for (std::size_t k = first; k < end; ++k)
            found.consider(m_points[k]);
        return;
    }
    const std::size_t middle = (first + end) / 2;
    found.consider(m_points[middle]);
    const double low = found.squareTo(m_bounds[(first + middle) / 2].nearest(found.to));
    const double high = found.squareTo(m_bounds[(middle + 1 + end) / 2].nearest(found.to));
    for (const bool isLow : {low <= high, low > high}) {
        if ((isLow ? low : high) <= found.least)
            search(isLow ? first : middle + 1, isLow ? middle : end, found);
    }
}

const KdTree::Point* KdTree::nearest(Vec2 to, std::uint64_t except) const
{
    Search found{to, except};
    search(0, m_points.size(), found);
    return found.best;
}

} // namespace graze
