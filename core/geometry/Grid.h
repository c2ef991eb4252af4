// The broad phase: a uniform grid that finds the boxes near a box without looking at all of them.
#pragma once

#include "core/geometry/Vec2.h"

#include <cstdint>
#include <vector>

namespace graze {

class Grid {
public:
    explicit Grid(std::vector<Bounds> boxes);

    /// Replaces `found` with the index of each box that meets `area`, once, in no particular order.
    void find(const Bounds& area, std::vector<std::uint32_t>& found) const;

    /// A power of two; the cells are aligned to its multiples.
    double cellSize() const { return m_cellSize; }

    /// The cells that a box reaches into, as one box.
    Bounds cellsOf(const Bounds& area) const;

private:
    struct Cell {
        std::size_t column = 0;
        std::size_t row = 0;
    };

    Cell cellAt(Vec2 point) const;
    template <class Visit>
    void forEachCell(const Bounds& area, Visit visit) const;

    std::vector<Bounds> m_boxes;
    Bounds m_extent;
    double m_cellSize = 1;
    double m_cellsPerPixel = 1;
    std::size_t m_columns = 1;
    std::vector<std::uint32_t> m_cellStart; ///< Where each cell's run of `m_entries` begins, and where the last ends.
    std::vector<std::uint32_t> m_entries;
};

} // namespace graze
