// A table of numbers in one block of memory, stored column by column.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace graze {

class Columns {
public:
    /// A SIMD loop may run past the last row up to a multiple of this. The first column is not a number there.
    static constexpr std::size_t padding = 8;

    explicit Columns(std::size_t width) : m_width(width) {}

    /// A copy has no room to spare; assigning keeps the room that there is.
    Columns(const Columns& other) : m_width(other.m_width) { *this = other; }
    Columns& operator=(const Columns& other);
    Columns(Columns&& other) noexcept { swap(other); }
    Columns& operator=(Columns&& other) noexcept
    {
        swap(other);
        return *this;
    }
    ~Columns() = default;

    double* operator[](std::size_t column) { return m_numbers.get() + column * m_capacity; }
    const double* operator[](std::size_t column) const { return m_numbers.get() + column * m_capacity; }

    std::size_t width() const { return m_width; }
    std::size_t rows() const { return m_rows; }
    std::size_t capacity() const { return m_capacity; }

    void reserve(std::size_t rows);

    /// There must be room. The new row is zero but for its first column.
    void addRow()
    {
        if (m_rows++ % padding == 0)
            blank(m_rows - 1);
    }

    /// Keeps only those rows of a table of the same size. That may be this table itself if they are in rising order.
    void take(const Columns& from, std::span<const std::uint32_t> rows);

private:
    struct Free {
        void operator()(double* numbers) const;
    };

    void swap(Columns& other) noexcept;
    void blank(std::size_t fromRow);

    std::unique_ptr<double, Free> m_numbers;
    std::size_t m_width = 0;
    std::size_t m_rows = 0;
    std::size_t m_capacity = 0;
};

} // namespace graze
