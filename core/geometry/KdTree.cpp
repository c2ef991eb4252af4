#include "core/geometry/KdTree.h"

#include <algorithm>
#include <limits>

namespace graze {
namespace {

constexpr std::size_t pointsInALeaf = 16;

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

KdTree::KdTree(std::vector<Point> points) : m_points(std::move(points)), m_nodes(m_points.size())
{
    if (!m_points.empty())
        arrange(0, m_points.size(), nodeOf(0, m_points.size()).bounds);
}

KdTree::Node KdTree::nodeOf(std::size_t first, std::size_t end) const
{
    Node node{{m_points[first].at, m_points[first].at}, m_points[first].id};
    for (std::size_t k = first + 1; k < end; ++k)
        node = {node.bounds.united({m_points[k].at, m_points[k].at}), std::min(node.lowestId, m_points[k].id)};
    return node;
}

KdTree::Node KdTree::arrange(std::size_t first, std::size_t end, const Bounds& cell)
{
    const std::size_t middle = (first + end) / 2;
    if (end - first <= pointsInALeaf)
        return m_nodes[middle] = nodeOf(first, end);
    double Vec2::*axis = cell.size().x > cell.size().y ? &Vec2::x : &Vec2::y;
    std::nth_element(m_points.data() + first, m_points.data() + middle, m_points.data() + end,
                     [axis](const Point& a, const Point& b) { return a.at.*axis < b.at.*axis; });
    Bounds lowCell = cell;
    Bounds highCell = cell;
    lowCell.max.*axis = highCell.min.*axis = m_points[middle].at.*axis;
    const Node low = arrange(first, middle, lowCell);
    const Node high = arrange(middle + 1, end, highCell);
    const Node own = nodeOf(middle, middle + 1);
    return m_nodes[middle] = {own.bounds.united(low.bounds).united(high.bounds),
                              std::min({own.lowestId, low.lowestId, high.lowestId})};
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
    // The ids keep a crowd on one spot from being searched through.
    const auto promiseOf = [&](std::size_t from, std::size_t to) {
        const Node& node = m_nodes[(from + to) / 2];
        return std::pair(found.squareTo(node.bounds.nearest(found.to)), node.lowestId);
    };
    const auto low = promiseOf(first, middle);
    const auto high = promiseOf(middle + 1, end);
    for (const bool isLow : {low < high, low >= high}) {
        if (!found.best || (isLow ? low : high) < std::pair(found.least, found.best->id))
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
