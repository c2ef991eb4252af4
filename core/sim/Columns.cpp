#include "core/sim/Columns.h"

#include <algorithm>
#include <limits>

namespace graze {
namespace {

constexpr std::align_val_t cacheLine{64};

std::size_t padded(std::size_t rows)
{
    return (rows + Columns::padding - 1) / Columns::padding * Columns::padding;
}

} // namespace

void Columns::Free::operator()(double* numbers) const
{
    ::operator delete(numbers, cacheLine);
}

void Columns::swap(Columns& other) noexcept
{
    std::swap(m_numbers, other.m_numbers);
    std::swap(m_width, other.m_width);
    std::swap(m_rows, other.m_rows);
    std::swap(m_capacity, other.m_capacity);
}

Columns& Columns::operator=(const Columns& other)
{
    if (this == &other)
        return *this;
    if (m_width != other.m_width)
        *this = Columns(other.m_width);
    m_rows = 0;
    reserve(other.m_rows);
    m_rows = other.m_rows;
    for (std::size_t column = 0; m_rows > 0 && column < m_width; ++column)
        std::copy_n(other[column], padded(m_rows), (*this)[column]);
    return *this;
}

void Columns::reserve(std::size_t rows)
{
    if (rows <= m_capacity)
        return;
    Columns larger(m_width);
    larger.m_rows = m_rows;
    larger.m_capacity = padded(rows) | padding; // An odd number of cache lines keeps columns out of each other's sets.
    larger.m_numbers.reset(
        static_cast<double*>(::operator new(larger.m_capacity* m_width * sizeof(double), cacheLine)));
    for (std::size_t column = 0; m_rows > 0 && column < m_width; ++column)
        std::copy_n((*this)[column], padded(m_rows), larger[column]);
    swap(larger);
}

void Columns::take(const Columns& from, std::span<const std::uint32_t> rows)
{
    for (std::size_t column = 0; column < m_width; ++column) {
        double* const numbers = (*this)[column];
        const double* const source = from[column];
        for (std::size_t row = 0; row < rows.size(); ++row)
            numbers[row] = source[rows[row]];
    }
    m_rows = rows.size();
    blank(m_rows);
}

void Columns::blank(std::size_t fromRow)
{
    for (std::size_t column = 0; column < m_width; ++column)
        std::fill((*this)[column] + fromRow, (*this)[column] + padded(m_rows),
                  column == 0 ? std::numeric_limits<double>::quiet_NaN() : 0);
}

} // namespace graze
