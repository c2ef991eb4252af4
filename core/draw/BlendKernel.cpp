// `blendStamps` and `blendPiledStamps`, with the best vector instructions that the processor has.
#include "core/draw/Sprite.h"

#include "core/machine/Machine.h"

#include <bit>
#include <ranges>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/draw/BlendKernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace graze::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Each channel becomes what is over it, and that share of itself which the alpha over it leaves, in 15 bits.
#if HWY_TARGET == HWY_SCALAR
HWY_INLINE void blendRun(QRgb* to, const QRgb* from)
{
    for (int i = 0; i < Sprite::runLength; ++i) {
        const int clear = (255 - qAlpha(from[i])) * 257 / 2;
        const auto sum = [&](int (*of)(QRgb)) {
            return std::min(255, of(from[i]) + ((of(to[i]) * clear + 0x4000) >> 15));
        };
        to[i] = qRgba(sum(qRed), sum(qGreen), sum(qBlue), sum(qAlpha));
    }
}
#else
HWY_INLINE void blendRun(QRgb* to, const QRgb* from)
{
    const hn::CappedTag<std::uint32_t, Sprite::runLength> words;
    const hn::Repartition<std::uint16_t, decltype(words)> halves;
    const hn::RebindToSigned<decltype(halves)> signedHalves;
    const hn::Repartition<std::uint8_t, decltype(words)> bytes;
    alignas(16) static constexpr std::array<std::uint8_t, 16> alphas{3,  3,  3,  3,  7,  7,  7,  7,
                                                                     11, 11, 11, 11, 15, 15, 15, 15};
    for (std::size_t i = 0; i < Sprite::runLength; i += hn::MaxLanes(words)) {
        const auto over = hn::BitCast(bytes, hn::LoadU(words, from + i));
        const auto under = hn::BitCast(halves, hn::LoadU(words, to + i));
        const auto clear = hn::ShiftRight<1>(
            hn::BitCast(halves, hn::TableLookupBytes(hn::Not(over), hn::LoadDup128(bytes, alphas.data()))));
        const auto left = [&](auto channels) {
            return hn::BitCast(
                halves, hn::MulFixedPoint15(hn::BitCast(signedHalves, channels), hn::BitCast(signedHalves, clear)));
        };
        const auto shining = left(under & hn::Set(halves, 0xff)) | hn::ShiftLeft<8>(left(hn::ShiftRight<8>(under)));
        hn::StoreU(hn::BitCast(words, hn::SaturatedAdd(over, hn::BitCast(bytes, shining))), words, to + i);
    }
}
#endif

/// The same for a run with no alpha.
HWY_INLINE void addRun(QRgb* to, const QRgb* from)
{
    const hn::CappedTag<std::uint8_t, sizeof(QRgb) * Sprite::runLength> bytes;
    auto* const under = reinterpret_cast<std::uint8_t*>(to);
    for (std::size_t i = 0; i < sizeof(QRgb) * Sprite::runLength; i += hn::MaxLanes(bytes))
        hn::StoreU(hn::SaturatedAdd(hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(from) + i),
                                    hn::LoadU(bytes, under + i)),
                   bytes, under + i);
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

/// The rows of the sprite from `top` up to `bottom`.
HWY_INLINE void blendRows(const Band& band, const Stamp& stamp, int top, int bottom)
{
    const int left = band.box.left();
    const int right = band.box.right() + 1;
    const Sprite& sprite = *stamp.sprite;
    const Sprite::Run* const runs = sprite.runs.data();
    const QRgb* const pixels = sprite.pixels.data();
    QRgb* const origin = band.origin;
    const std::ptrdiff_t stride = band.stride;
    const QPoint corner(stamp.x, stamp.y); // Copies, which the stores cannot alias.
    const std::size_t end = sprite.firstRun[bottom];
    std::size_t k = sprite.firstRun[top];
    if (corner.x() + sprite.box.left() >= left && corner.x() + sprite.box.right() < right) {
        const std::ptrdiff_t start = corner.y() * stride + corner.x();
        for (const std::size_t lights = sprite.isLight ? end : 0; k < lights; ++k)
            addRun(origin + (start + runs[k].y * stride + runs[k].x), pixels + k * Sprite::runLength);
        for (; k < end; ++k)
            blendRun(origin + (start + runs[k].y * stride + runs[k].x), pixels + k * Sprite::runLength);
    }
    for (; k < end; ++k) {
        const int x = corner.x() + runs[k].x;
        QRgb* const row = origin + (corner.y() + runs[k].y) * stride;
        if (x >= left && x + Sprite::runLength <= right)
            blendRun(row + x, pixels + k * Sprite::runLength);
        else if (x + Sprite::runLength > left && x < right)
            blendPartOfRun(row, x, pixels + k * Sprite::runLength, std::max(left - x, 0),
                           std::min(right - x, Sprite::runLength));
    }
}

HWY_INLINE void blendWhole(const Band& band, const Stamp& stamp)
{
    const int rows = static_cast<int>(stamp.sprite->firstRun.size()) - 1;
    blendRows(band, stamp, std::clamp(band.box.top() - stamp.y, 0, rows),
              std::clamp(band.box.bottom() + 1 - stamp.y, 0, rows));
}

void blendBand(const Band& band, std::span<const Stamp> stamps)
{
    for (std::size_t i = 0; i < stamps.size(); ++i) {
        if (i + 2 < stamps.size()) { // An animation at every angle is more than a cache holds.
            const Sprite& next = *stamps[i + 1].sprite;
            prefetch(stamps[i + 2].sprite);
            prefetch(next.firstRun.data());
            prefetch(next.runs.data());
            for (std::size_t k = 0; k < std::min<std::size_t>(next.pixels.size(), 128); k += 16)
                prefetch(next.pixels.data() + k);
        }
        blendWhole(band, stamps[i]);
    }
}

/// The rows of the band in which the stamp shows through `hidden`, to which it then adds its own opaque pixels.
HWY_INLINE std::uint64_t showAndHide(const Sprite& sprite, int down, std::uint64_t* hidden)
{
    const hn::CappedTag<std::uint64_t, Sprite::runLength / 2> columns;
    const auto shifted = [&](const std::uint64_t* rows) {
        return hn::ShiftRightSame(hn::ShiftLeftSame(hn::LoadU(columns, rows), std::max(down, 0)), std::max(-down, 0));
    };
    const std::uint64_t* const showing = sprite.showing.data();
    const std::uint64_t* const hiding = sprite.hiding.data();
    const std::size_t width = sprite.showing.size();
    auto shown = hn::Zero(columns);
    for (std::size_t x = 0; x < width; x += hn::MaxLanes(columns))
        shown = shown | hn::AndNot(hn::LoadU(columns, hidden + x), shifted(showing + x));
    if (hn::AllTrue(columns, shown == hn::Zero(columns)))
        return 0;
    for (std::size_t x = 0; x < width; x += hn::MaxLanes(columns))
        hn::StoreU(hn::LoadU(columns, hidden + x) | shifted(hiding + x), columns, hidden + x);
    std::array<std::uint64_t, Sprite::runLength / 2> lanes{};
    hn::StoreU(shown, columns, lanes.data());
    return lanes[0] | lanes[1] | lanes[2] | lanes[3];
}

void blendPiledBand(const Band& band, std::span<const Stamp> stamps)
{
    constexpr std::uint64_t all = ~std::uint64_t{0};
    constexpr int spare = 2 * Sprite::maskRows; // On each side, and hidden from the start.
    std::vector<std::uint64_t> hidden(band.box.width() + 2 * spare, all);
    std::fill_n(hidden.begin() + spare, band.box.width(),
                band.box.height() < Sprite::maskRows ? all << band.box.height() : 0);
    struct Shown {
        const Stamp* stamp;
        std::uint64_t rows; ///< Of the band; none if it was not looked into.
    };
    std::vector<Shown> shown;
    shown.reserve(stamps.size() / 2);
    for (std::size_t i = stamps.size(); i-- > 0;) {
        const Stamp* stamp = &stamps[i];
        const Sprite& sprite = *stamp->sprite;
        const int left = stamp->x + sprite.box.left() - band.box.left() + spare;
        const auto column = static_cast<std::size_t>(left);
        const int down = stamp->y - band.box.top();
        if (sprite.showing.empty() || column > hidden.size() || column + sprite.showing.size() > hidden.size() ||
            std::abs(down) >= Sprite::maskRows)
            shown.push_back({stamp, 0});
        else if (const std::uint64_t rows = showAndHide(sprite, down, hidden.data() + column); rows != 0)
            shown.push_back({stamp, rows});
    }
    for (const Shown& each : std::views::reverse(shown)) {
        const int up = band.box.top() - each.stamp->y;
        if (each.rows == 0)
            blendWhole(band, *each.stamp);
        else
            blendRows(band, *each.stamp, up + std::countr_zero(each.rows),
                      up + Sprite::maskRows - std::countl_zero(each.rows));
    }
}

} // namespace graze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze {

HWY_EXPORT(blendBand);
HWY_EXPORT(blendPiledBand);

void blendStamps(const Band& band, std::span<const Stamp> stamps)
{
    HWY_DYNAMIC_DISPATCH(blendBand)(band, stamps);
}

void blendPiledStamps(const Band& band, std::span<const Stamp> stamps)
{
    HWY_DYNAMIC_DISPATCH(blendPiledBand)(band, stamps);
}

} // namespace graze
#endif
