#include "core/analysis/BitGrid.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

namespace graze {
namespace {

constexpr std::uint64_t allBits = ~std::uint64_t{0};

} // namespace

BitGrid::BitGrid(int columns, int rows)
    : m_columns(columns), m_rows(rows), m_stride((columns + 63) / 64 + 1), m_words(m_stride * rows)
{
}

bool BitGrid::isEmpty() const
{
    return std::ranges::all_of(m_words, [](std::uint64_t word) { return word == 0; });
}

std::size_t BitGrid::count() const
{
    return std::transform_reduce(m_words.begin(), m_words.end(), std::size_t{0}, std::plus(),
                                 [](std::uint64_t word) { return std::popcount(word); });
}

void BitGrid::remove(int firstColumn, int lastColumn, int row)
{
    std::uint64_t* word = &m_words[row * m_stride + firstColumn / 64];
    std::uint64_t mask = allBits << (firstColumn % 64);
    for (int more = lastColumn / 64 - firstColumn / 64; more > 0; --more, mask = allBits)
        *word++ &= ~mask;
    *word &= ~(mask & allBits >> (63 - lastColumn % 64));
}

// Each pass of either spread doubles the distance covered.
void BitGrid::spreadAcross(int by, BitGrid& scratch)
{
    const std::size_t size = m_words.size();
    scratch.m_words.resize(size);
    by = std::min(by, m_columns);
    for (int done = 0, shift = 0; done < by; done += shift) {
        shift = std::min({done + 1, by - done, 63});
        const std::uint64_t* const from = m_words.data();
        std::uint64_t* const to = scratch.m_words.data();
        to[0] = from[0] | from[0] << shift | from[0] >> shift | from[1] << (64 - shift);
        for (std::size_t i = 1; i + 1 < size; ++i)
            to[i] = from[i] | from[i] << shift | from[i] >> shift | from[i - 1] >> (64 - shift) |
                    from[i + 1] << (64 - shift);
        for (std::size_t end = m_stride; end <= size; end += m_stride) {
            to[end - 1] = 0;
            to[end - 2] &= allBits >> (63 - (m_columns - 1) % 64);
        }
        m_words.swap(scratch.m_words);
    }
}

void BitGrid::spreadDown(int by, BitGrid& scratch)
{
    scratch.m_words.resize(m_words.size());
    by = std::min(by, m_rows - 1);
    const std::size_t stride = m_stride;
    for (int done = 0, shift = 0; done < by; done += shift) {
        shift = std::min(done + 1, by - done);
        for (int row = 0; row < m_rows; ++row) {
            const std::uint64_t* const above = &m_words[std::max(row - shift, 0) * stride];
            const std::uint64_t* const own = &m_words[row * stride];
            const std::uint64_t* const below = &m_words[std::min(row + shift, m_rows - 1) * stride];
            std::uint64_t* const to = &scratch.m_words[row * stride];
            for (std::size_t i = 0; i < stride; ++i)
                to[i] = above[i] | own[i] | below[i];
        }
        m_words.swap(scratch.m_words);
    }
}

BitGrid& BitGrid::operator|=(const BitGrid& other)
{
    std::ranges::transform(m_words, other.m_words, m_words.begin(), std::bit_or());
    return *this;
}

BitGrid& BitGrid::operator&=(const BitGrid& other)
{
    std::ranges::transform(m_words, other.m_words, m_words.begin(), std::bit_and());
    return *this;
}

BitGrid BitGrid::shrunk() const
{
    static_assert(shrinking == 4);
    BitGrid small((m_columns + 3) / 4, (m_rows + 3) / 4);
    for (int row = 0; row < small.m_rows; ++row) {
        for (std::size_t i = 0; i + 1 < m_stride; ++i) {
            std::uint64_t bits = 0;
            for (int from = 4 * row; from < std::min(4 * row + 4, m_rows); ++from)
                bits |= m_words[from * m_stride + i];
            // One bit for each four, and then those sixteen side by side.
            bits = (bits | bits >> 1U | bits >> 2U | bits >> 3U) & 0x1111'1111'1111'1111U;
            bits = (bits | bits >> 3U) & 0x0303'0303'0303'0303U;
            bits = (bits | bits >> 6U) & 0x000f'000f'000f'000fU;
            bits = (bits | bits >> 12U) & 0x0000'00ff'0000'00ffU;
            bits = (bits | bits >> 24U) & 0xffffU;
            small.m_words[row * small.m_stride + i / 4] |= bits << (16 * (i % 4));
        }
    }
    return small;
}

} // namespace graze
