// `moveInLanes` for WebAssembly, where Highway has no vectors of doubles. MoveKernel.cpp is the model.
#ifdef __wasm_simd128__
#include "core/sim/Kernels.h"

#include <wasm_simd128.h>

#include <bit>

namespace graze::engine {

void moveInLanes(const Stretch& stretch, const BroadPhase& broadPhase, Group::Slots& seen)
{
    using Pair = double __attribute__((vector_size(16), aligned(8), may_alias));
    const auto pairs = [&](Quantity quantity) {
        return reinterpret_cast<Pair*>(stretch.group.column(quantity) + stretch.first);
    };
    Pair* const xs = pairs(Quantity::X);
    Pair* const ys = pairs(Quantity::Y);
    const Pair* const vxs = pairs(Quantity::VelocityX);
    const Pair* const vys = pairs(Quantity::VelocityY);
    const auto abs = [](Pair numbers) -> Pair { return __builtin_elementwise_abs(numbers); };
    const Vec2 middle = broadPhase.inside.centre();
    const Vec2 half = broadPhase.inside.size() / 2;
    const Vec2 player = broadPhase.player;
    const double reach = broadPhase.reach;
    const auto move = [&](std::size_t i) -> v128_t {
        const Pair vx = vxs[i];
        const Pair vy = vys[i];
        const Pair x = xs[i] += vx;
        const Pair y = ys[i] += vy;
        // `pmax` gives its first argument if that is not a number, so a gap is neither near nor outside.
        const Pair away = wasm_f64x2_pmax(abs(x - player.x) - abs(vx), abs(y - player.y) - abs(vy));
        const Pair beyond = wasm_f64x2_pmax(abs(x - middle.x) - half.x, abs(y - middle.y) - half.y);
        return (away <= reach) | (beyond > 0);
    };
    const auto moveFour = [&](std::size_t i) {
        return wasm_i32x4_bitmask(wasm_i32x4_shuffle(move(i), move(i + 1), 0, 2, 4, 6));
    };
    static_assert(Columns::padding == 8);
    for (std::size_t i = 0, count = stretch.end - stretch.first; i < count; i += 8) {
        for (unsigned bits = moveFour(i / 2) | moveFour(i / 2 + 2) << 4U; bits != 0; bits &= bits - 1)
            seen.push_back(static_cast<std::uint32_t>(stretch.first + i + std::countr_zero(bits)));
    }
}

} // namespace graze::engine
#endif
