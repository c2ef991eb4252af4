#include "core/geometry/Grid.h"

#include <numeric>

namespace graze {

inline Grid::Cell Grid::cellAt(Vec2 point) const
{
    const auto along = [&](double value, double low, double high) {
        return static_cast<std::uint32_t>((std::min(std::max(value, low), high) - low) * m_cellsPerPixel);
    };
    return {along(point.x, m_extent.min.x, m_extent.max.x), along(point.y, m_extent.min.y, m_extent.max.y)};
}

template <class Visit>
void Grid::forEachCell(const Bounds& area, Visit visit) const
{
    const Cell first = cellAt(area.min);
    const Cell last = cellAt(area.max);
    for (std::size_t row = first.row; row <= last.row; ++row) {
        for (std::size_t column = first.column; column <= last.column; ++column)
            visit(row * m_columns + column);
    }
}

Grid::Grid(std::vector<Bounds> boxes) : m_boxes(std::move(boxes))
{
    if (m_boxes.empty())
        return;
    m_extent = m_boxes.front();
    double squaredSizes = 0;
    for (const Bounds& box : m_boxes) {
        m_extent = m_extent.united(box);
        squaredSizes += dot(box.size(), box.size());
    }
    // Cells as large as a typical box, and not many more of them than boxes, keep the grid's size linear.
    const auto count = static_cast<double>(m_boxes.size());
    const double wanted =
        std::max(std::sqrt(squaredSizes / count), largestComponent(m_extent.size()) / (std::sqrt(2 * count) + 10));
    while (m_cellSize < wanted)
        m_cellSize *= 2;
    m_cellsPerPixel = 1 / m_cellSize;
    m_extent.min = cellsOf(m_extent).min;
    const Cell last = cellAt(m_extent.max);
    m_columns = last.column + 1;

    m_cellStart.assign(m_columns * (last.row + 1) + 1, 0);
    for (const Bounds& box : m_boxes)
        forEachCell(box, [&](std::size_t cell) { ++m_cellStart[cell]; });
    std::partial_sum(m_cellStart.begin(), m_cellStart.end(), m_cellStart.begin());
    m_entries.resize(m_cellStart.back());
    for (std::uint32_t index = 0; index < m_boxes.size(); ++index)
        forEachCell(m_boxes[index], [&](std::size_t cell) { m_entries[--m_cellStart[cell]] = index; });
}

Bounds Grid::cellsOf(const Bounds& area) const
{
    const auto corner = [&](Vec2 point) {
        return Vec2{std::floor(point.x / m_cellSize), std::floor(point.y / m_cellSize)} * m_cellSize;
    };
    return {corner(area.min), corner(area.max) + Vec2{m_cellSize, m_cellSize}};
}

void Grid::find(const Bounds& area, std::vector<std::uint32_t>& found) const
{
    found.clear();
    if (m_boxes.empty() || !area.meets(m_extent))
        return;
    forEachCell(area, [&](std::size_t cell) {
        for (std::size_t entry = m_cellStart[cell]; entry < m_cellStart[cell + 1]; ++entry) {
            const Bounds& box = m_boxes[m_entries[entry]];
            const Vec2 corner{std::max(box.min.x, area.min.x), std::max(box.min.y, area.min.y)};
            const Vec2 overlap = Vec2{std::min(box.max.x, area.max.x), std::min(box.max.y, area.max.y)} - corner;
            if (std::min(overlap.x, overlap.y) < 0) // One branch that is nearly always taken, instead of four.
                continue;
            // A pair can share several cells; it counts in the one with the top left of its overlap.
            if (const Cell home = cellAt(corner); home.row * m_columns + home.column == cell)
                found.push_back(m_entries[entry]);
        }
    });
}

} // namespace graze
