// `blendStamps`, with the best vector instructions that the processor has.
#include "core/draw/Sprite.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/draw/BlendKernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace graze::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::uint32_t, Sprite::runLength>;
using Pixels = hn::Vec<Words>;

/// Both 16-bit halves of `channels` times `share` / 255, rounded.
HWY_INLINE Pixels scaled(Pixels channels, Pixels share)
{
#if HWY_TARGET == HWY_SCALAR
    const Pixels mask = hn::Set(Words(), 0x00ff00ff);
    const Pixels product = channels * share + hn::Set(Words(), 0x00800080);
    return hn::ShiftRight<8>(product + (hn::ShiftRight<8>(product) & mask)) & mask;
#else
    const hn::Repartition<std::uint16_t, Words> halves;
    const auto product = hn::BitCast(halves, channels) * hn::BitCast(halves, share | hn::ShiftLeft<16>(share));
    return hn::BitCast(Words(), hn::MulHigh(product + hn::Set(halves, 128), hn::Set(halves, 257)));
#endif
}

/// Of each of the four channels.
HWY_INLINE Pixels saturatedSum(Pixels a, Pixels b)
{
#if HWY_TARGET == HWY_SCALAR
    const Pixels mask = hn::Set(Words(), 0x00ff00ff);
    const auto halves = [&](Pixels sum) {
        return (sum | (hn::ShiftRight<8>(sum) & mask) * hn::Set(Words(), 255)) & mask;
    };
    return halves((a & mask) + (b & mask)) |
           hn::ShiftLeft<8>(halves((hn::ShiftRight<8>(a) & mask) + (hn::ShiftRight<8>(b) & mask)));
#else
    const hn::Repartition<std::uint8_t, Words> bytes;
    return hn::BitCast(Words(), hn::SaturatedAdd(hn::BitCast(bytes, a), hn::BitCast(bytes, b)));
#endif
}

HWY_INLINE void blendRun(QRgb* to, const QRgb* from)
{
    const Pixels mask = hn::Set(Words(), 0x00ff00ff);
    for (std::size_t i = 0; i < Sprite::runLength; i += hn::MaxLanes(Words())) {
        const Pixels over = hn::LoadU(Words(), from + i);
        const Pixels under = hn::LoadU(Words(), to + i);
        const Pixels clear = hn::ShiftRight<24>(hn::Not(over));
        const Pixels shining =
            scaled(under & mask, clear) | hn::ShiftLeft<8>(scaled(hn::ShiftRight<8>(under) & mask, clear));
        hn::StoreU(saturatedSum(over, shining), Words(), to + i);
    }
}

/// Only the pixels of the run from `first` up to `end`.
void blendPartOfRun(QRgb* row, int x, const QRgb* from, int first, int end)
{
    std::array<QRgb, Sprite::runLength> spare{};
    for (int i = first; i < end; ++i)
        spare[i] = row[x + i];
    blendRun(spare.data(), from);
    for (int i = first; i < end; ++i)
        row[x + i] = spare[i];
}

void blendBand(const Band& shared, std::span<const Stamp> stamps)
{
    const Band band = shared; // A copy, which the stores cannot alias.
    const int left = band.box.left();
    const int right = band.box.right() + 1;
    for (const Stamp stamp : stamps) {
        const Sprite& sprite = *stamp.sprite;
        const int rows = static_cast<int>(sprite.firstRun.size()) - 1;
        const std::size_t first = sprite.firstRun[std::clamp(band.box.top() - stamp.y, 0, rows)];
        const std::size_t end = sprite.firstRun[std::clamp(band.box.bottom() + 1 - stamp.y, 0, rows)];
        const Sprite::Run* const runs = sprite.runs.data();
        const QRgb* const pixels = sprite.pixels.data();
        for (std::size_t k = first; k < end; ++k) {
            const int x = stamp.x + runs[k].x;
            QRgb* const row = band.origin + (stamp.y + runs[k].y) * band.stride;
            if (HWY_LIKELY(x >= left && x + Sprite::runLength <= right))
                blendRun(row + x, pixels + k * Sprite::runLength);
            else if (x + Sprite::runLength > left && x < right)
                blendPartOfRun(row, x, pixels + k * Sprite::runLength, std::max(left - x, 0),
                               std::min(right - x, Sprite::runLength));
        }
    }
}

} // namespace graze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze {

HWY_EXPORT(blendBand);

void blendStamps(const Band& band, std::span<const Stamp> stamps)
{
    HWY_DYNAMIC_DISPATCH(blendBand)(band, stamps);
}

} // namespace graze
#endif
