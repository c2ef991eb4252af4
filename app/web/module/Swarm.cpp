#include "app/web/module/Swarm.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace graze::web {
namespace {

/// Four pixels, and the same with room for products.
using Bytes = std::uint8_t __attribute__((vector_size(16)));
using Wide = std::uint16_t __attribute__((vector_size(32)));
constexpr int pixelsAtOnce = 4;

Bytes over(Bytes top, Bytes beneath)
{
    const Bytes clear = ~__builtin_shufflevector(top, top, 3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15);
    const Wide left = __builtin_convertvector(beneath, Wide) * (__builtin_convertvector(clear, Wide) + 1);
    return top + __builtin_convertvector(left >> 8, Bytes);
}

Bytes plus(Bytes top, Bytes beneath)
{
    const Bytes room = ~beneath;
    return beneath + (top < room ? top : room);
}

template <Bytes (*combine)(Bytes, Bytes)>
void blendRow(const std::uint32_t* from, std::uint32_t* onto, int count)
{
    const auto some = [&](int at, std::size_t bytes) {
        Bytes top{};
        Bytes beneath{};
        std::memcpy(&top, from + at, bytes);
        std::memcpy(&beneath, onto + at, bytes);
        beneath = combine(top, beneath);
        std::memcpy(onto + at, &beneath, bytes);
    };
    int at = 0;
    for (; at + pixelsAtOnce <= count; at += pixelsAtOnce)
        some(at, sizeof(Bytes));
    for (; at < count; ++at)
        some(at, sizeof(std::uint32_t));
}

/// Each colour by `factor` 65,536ths.
std::uint32_t scaledColors(std::uint32_t pixel, std::uint32_t factor)
{
    std::uint32_t result = pixel & 0xff000000U;
    for (const unsigned shift : {0U, 8U, 16U})
        result |= std::min(255U, (((pixel >> shift) & 0xffU) * factor + 0x8000U) >> 16U) << shift;
    return result;
}

} // namespace

void Swarm::premultiply(std::span<std::uint32_t> pixels)
{
    for (std::uint32_t& pixel : pixels)
        pixel = scaledColors(pixel, (pixel >> 24U) * 257);
}

void Swarm::begin(int width, int height)
{
    m_width = width;
    m_height = height;
    m_pixels.assign(static_cast<std::size_t>(width) * height, 0);
}

void Swarm::blend(std::span<const std::uint32_t> sprite, int side, int x, int y, bool adds)
{
    const int left = std::max(0, -x);
    const int count = std::min(side, m_width - x) - left;
    for (int row = std::max(0, -y); count > 0 && row < std::min(side, m_height - y); ++row) {
        const std::uint32_t* from = &sprite[row * side + left];
        std::uint32_t* onto = &m_pixels[(y + row) * m_width + x + left];
        adds ? blendRow<plus>(from, onto, count) : blendRow<over>(from, onto, count);
    }
}

std::span<const std::uint32_t> Swarm::finish()
{
    static constexpr std::array<std::uint32_t, 256> inverses = [] {
        std::array<std::uint32_t, 256> all{};
        for (std::uint32_t alpha = 1; alpha < all.size(); ++alpha)
            all[alpha] = (255U << 16U) / alpha;
        return all;
    }();
    for (std::uint32_t& pixel : m_pixels) {
        if (const std::uint32_t alpha = pixel >> 24U; alpha != 0 && alpha != 255)
            pixel = scaledColors(pixel, inverses[alpha]);
    }
    return m_pixels;
}

} // namespace graze::web
