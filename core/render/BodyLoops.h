// The two loops that run for every plain bullet in every frame. They have no branch, so that a compiler makes SIMD code
// of them. That for WebAssembly does it badly, so there they start with four bodies at a time, to the same numbers.
#pragma once

#include "core/render/Frame.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace graze::render {

constexpr float notDrawn = std::numeric_limits<float>::quiet_NaN();

/// The x or the y of some bodies, on its way from the canvas to the screen.
struct ScreenAxis {
    const double* positions = nullptr;
    const double* moves = nullptr;
    float shift = 0;
    float middle = 0; ///< Of what is in sight.
    float half = 0;
    float* onScreen = nullptr;
};

/// The x of a body that is out of sight becomes `notDrawn`, as that of a gap is already.
inline void takeToScreen(const ScreenAxis x, const ScreenAxis y, float scale, double stepsAgo, std::size_t i,
                         std::size_t end)
{
#ifdef __wasm_simd128__
    const auto lanesOf = [&](const ScreenAxis& axis) {
        const auto two = [&](std::size_t at) {
            const v128_t back = wasm_f64x2_mul(wasm_v128_load(axis.moves + at), wasm_f64x2_splat(stepsAgo));
            return wasm_f32x4_demote_f64x2_zero(wasm_f64x2_sub(wasm_v128_load(axis.positions + at), back));
        };
        return wasm_f32x4_add(wasm_f32x4_mul(wasm_i64x2_shuffle(two(i), two(i + 2), 0, 2), wasm_f32x4_splat(scale)),
                              wasm_f32x4_splat(axis.shift));
    };
    const auto lanesInSight = [](v128_t at, const ScreenAxis& axis) {
        return wasm_f32x4_le(wasm_f32x4_abs(wasm_f32x4_sub(at, wasm_f32x4_splat(axis.middle))),
                             wasm_f32x4_splat(axis.half));
    };
    for (; i + 4 <= end; i += 4) {
        const v128_t xs = lanesOf(x);
        const v128_t ys = lanesOf(y);
        wasm_v128_store(x.onScreen + i, xs | ~(lanesInSight(xs, x) & lanesInSight(ys, y))); // All ones is not a number.
        wasm_v128_store(y.onScreen + i, ys);
    }
#endif
    for (; i < end; ++i) {
        const auto placeOn = [&](const ScreenAxis& axis) {
            return static_cast<float>(axis.positions[i] - axis.moves[i] * stepsAgo) * scale + axis.shift;
        };
        const float across = placeOn(x);
        const float down = y.onScreen[i] = placeOn(y);
        x.onScreen[i] =
            std::max(std::abs(across - x.middle) - x.half, std::abs(down - y.middle) - y.half) <= 0 ? across : notDrawn;
    }
}

[[gnu::always_inline]] inline void placeCopy(const SpriteInstance& model, float x, float y, float radians,
                                             SpriteInstance& into)
{
    into = model;
    into.x = x;
    into.y = y;
    into.angle = radians;
}

/// Writes a copy of `model` for each body that is drawn, and returns the end of those. `angles` may be null.
inline SpriteInstance* placeCopies(const SpriteInstance model, const float* xs, const float* ys, const float* angles,
                                   std::size_t i, std::size_t end, SpriteInstance* into)
{
#ifdef __wasm_simd128__
    const v128_t front = wasm_v128_load(&model.x);
    const v128_t back = wasm_v128_load(&model.angle);
    for (; i + 4 <= end; i += 4) {
        const v128_t x = wasm_v128_load(xs + i);
        const v128_t y = wasm_v128_load(ys + i);
        const v128_t turns = angles ? wasm_v128_load(angles + i) : wasm_f32x4_splat(0);
        const unsigned drawn = wasm_i32x4_bitmask(wasm_f32x4_eq(x, x));
        [&]<int... Lane>(std::integer_sequence<int, Lane...>)
        {
            ((wasm_v128_store(&into->x, wasm_i64x2_shuffle(wasm_i32x4_shuffle(x, y, Lane & 2, (Lane & 2) + 4, Lane | 1,
                                                                              (Lane | 1) + 4),
                                                           front, Lane % 2, 3)),
              wasm_v128_store(&into->angle, wasm_i32x4_shuffle(turns, back, Lane, 5, 6, 7)),
              into += drawn >> Lane & 1U),
             ...);
        }
        (std::make_integer_sequence<int, 4>());
    }
#endif
    for (; i < end; ++i) {
        placeCopy(model, xs[i], ys[i], angles ? angles[i] : 0, *into);
        into += std::isnan(xs[i]) ? 0 : 1;
    }
    return into;
}

} // namespace graze::render
