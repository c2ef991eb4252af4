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
    const std::size_t count = (stretch.end - stretch.first + 1) / 2;
    for (std::size_t i = 0; i < count; ++i) {
        const Pair vx = vxs[i];
        const Pair vy = vys[i];
        const Pair x = xs[i] += vx;
        const Pair y = ys[i] += vy;
        const auto which = ((abs(x - player.x) - abs(vx) <= reach) & (abs(y - player.y) - abs(vy) <= reach)) |
                           (abs(x - middle.x) > half.x) | ((abs(y - middle.y) > half.y) & (x == x));
        if (wasm_v128_any_true(which)) [[unlikely]] {
            for (unsigned bits = wasm_i64x2_bitmask(which); bits != 0; bits &= bits - 1)
                seen.push_back(static_cast<std::uint32_t>(stretch.first + 2 * i + std::countr_zero(bits)));
        }
    }
}

} // namespace graze::engine
#endif
