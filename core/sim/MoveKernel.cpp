// `moveAndLook`: the one pass over memory that a straight bullet costs.
#include "core/sim/Kernels.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/MoveKernel.cpp"
#include <hwy/foreach_target.h>

#include "core/sim/LaneMath.h"

HWY_BEFORE_NAMESPACE();
namespace graze::phases::HWY_NAMESPACE {

void listSlots(std::uint64_t bits, std::size_t first, Group::Slots& slots)
{
    for (; bits != 0; bits &= bits - 1)
        slots.push_back(static_cast<std::uint32_t>(first + std::countr_zero(bits)));
}

void moveLanes(const Stretch& stretch, const Lookout& lookout, Group::Slots& nearPlayer, Group::Slots& outside)
{
    double* const xs = stretch.group.column(Quantity::X);
    double* const ys = stretch.group.column(Quantity::Y);
    const double* const vxs = stretch.group.column(Quantity::VelocityX);
    const double* const vys = stretch.group.column(Quantity::VelocityY);
    const Vectors low{all(lookout.inside.min.x), all(lookout.inside.min.y)};
    const Vectors high{all(lookout.inside.max.x), all(lookout.inside.max.y)};
    const Vectors player{all(lookout.player.x), all(lookout.player.y)};
    const Numbers reach = all(lookout.reach);
    // Findings gather as bits, 64 bodies at a time, so that the inner loop has no branch on them.
    for (std::size_t block = stretch.first; block < stretch.end; block += 64) {
        const std::size_t end = std::min(block + 64, stretch.end);
        std::uint64_t nearBits = 0;
        std::uint64_t outsideBits = 0;
        for (std::size_t i = block; i < end; i += lanes) {
            const Vectors v{load(vxs + i), load(vys + i)};
            const Vectors p{load(xs + i) + v.x, load(ys + i) + v.y};
            store(xs + i, p.x);
            store(ys + i, p.y);
            const Numbers limit = reach + hn::Max(hn::Abs(v.x), hn::Abs(v.y));
            const Which close = hn::And(hn::Abs(p.x - player.x) <= limit, hn::Abs(p.y - player.y) <= limit);
            const Which beside = hn::Or(p.x < low.x, p.x > high.x);
            const Which beyond = hn::And(p.x >= low.x, hn::Or(p.y < low.y, p.y > high.y)); // Never true of a gap.
            nearBits |= std::uint64_t{bitsOf(close)} << (i - block);
            outsideBits |= std::uint64_t{bitsOf(hn::Or(beside, beyond))} << (i - block);
        }
        listSlots(nearBits, block, nearPlayer);
        listSlots(outsideBits, block, outside);
    }
}

} // namespace graze::phases::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::phases {

HWY_EXPORT(moveLanes);

void moveAndLook(const Stretch& stretch, const Lookout& lookout, Group::Slots& nearPlayer, Group::Slots& outside)
{
    HWY_DYNAMIC_DISPATCH(moveLanes)(stretch, lookout, nearPlayer, outside);
}

} // namespace graze::phases
#endif
