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

HWY_INLINE void blendRun(QRgb* to, const QRgb* from)
{
    const Pixels mask = hn::Set(Words(), 0x00ff00ff);
    for (std::size_t i = 0; i < Sprite::runLength; i += hn::MaxLanes(Words())) {
        const Pixels over = hn::LoadU(Words(), from + i);
        const Pixels under = hn::LoadU(Words(), to + i);
        const Pixels clear = hn::ShiftRight<24>(hn::Not(over));
        const Pixels shining =
            scaled(under & mask, clear) | hn::ShiftLeft<8>(scaled(hn::ShiftRight<8>(under) & mask, clear));
        hn::StoreU(over + shining, Words(), to + i);
    }
}

void blendBand(const Band& shared, std::span<const Stamp> stamps)
{
    const Band band = shared; // A copy, which the stores cannot alias.
    for (const Stamp stamp : stamps) {
        const Sprite& sprite = *stamp.sprite;
        const int rows = static_cast<int>(sprite.firstRun.size()) - 1;
        const std::size_t first = sprite.firstRun[std::clamp(band.top - stamp.y, 0, rows)];
        const std::size_t end = sprite.firstRun[std::clamp(band.bottom - stamp.y, 0, rows)];
        const Sprite::Run* const runs = sprite.runs.data();
        const QRgb* const pixels = sprite.pixels.data();
        for (std::size_t k = first; k < end; ++k) {
            const int x = stamp.x + runs[k].x;
            if (static_cast<unsigned>(x + Sprite::runLength) < static_cast<unsigned>(band.width + Sprite::runLength))
                blendRun(band.origin + (stamp.y + runs[k].y) * band.stride + x, pixels + k * Sprite::runLength);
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
