// A set of points on a lattice, one bit each.
#pragma once

#include <cstdint>
#include <vector>

namespace graze {

class BitGrid {
public:
    BitGrid() = default;
    BitGrid(int columns, int rows);

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    bool has(int column, int row) const { return (m_words[row * m_stride + column / 64] >> (column % 64) & 1U) != 0; }
    bool isEmpty() const;
    std::size_t count() const;
    std::size_t bytes() const { return m_words.size() * sizeof(std::uint64_t); }

    void add(int column, int row) { m_words[row * m_stride + column / 64] |= std::uint64_t{1} << (column % 64); }

    /// Both ends are included, and must be on the grid.
    void remove(int firstColumn, int lastColumn, int row);

    /// Adds every point within `by` of a member, along one axis. `scratch` is only for its memory.
    void spreadAcross(int by, BitGrid& scratch);
    void spreadDown(int by, BitGrid& scratch);

    /// The two must be of one size.
    BitGrid& operator|=(const BitGrid& other);
    BitGrid& operator&=(const BitGrid& other);

    static constexpr int shrinking = 4;

    /// A point for each block of `shrinking` by `shrinking` that has any.
    BitGrid shrunk() const;

private:
    int m_columns = 0;
    int m_rows = 0;
    std::size_t m_stride = 0; ///< Each row ends in a word that stays empty, so shifts can run over the whole array.
    std::vector<std::uint64_t> m_words;
};

} // namespace graze
