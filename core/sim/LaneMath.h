// PortableMath for a vector of numbers: the same operations in the same order, so the same bits.
// Highway includes this once for each set of instructions, hence the guard that toggles.
#if defined(GRAZE_LANE_MATH) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_LANE_MATH
#undef GRAZE_LANE_MATH
#else
#define GRAZE_LANE_MATH
#endif

#include "core/geometry/PortableMath.h"
#include "core/geometry/Series.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace graze::phases::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::CappedTag<double, 8>;
using Numbers = hn::Vec<Doubles>;
using Which = hn::Mask<Doubles>;
constexpr std::size_t lanes = hn::MaxLanes(Doubles());

struct Vectors {
    Numbers x;
    Numbers y;
};

HWY_INLINE Numbers all(double number) { return hn::Set(Doubles(), number); }
HWY_INLINE Numbers load(const double* from) { return hn::LoadU(Doubles(), from); }
HWY_INLINE void store(double* to, Numbers numbers) { hn::StoreU(numbers, Doubles(), to); }
HWY_INLINE void store(double* to, Numbers numbers, Which which) { store(to, hn::IfThenElse(which, numbers, load(to))); }
HWY_INLINE bool none(Which which) { return hn::AllFalse(Doubles(), which); }

HWY_INLINE unsigned bitsOf(Which which)
{
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(Doubles(), which, bits.data());
    return bits[0];
}

template <std::size_t Terms, std::size_t Term = Terms - 1>
HWY_INLINE Numbers horner(const std::array<double, Terms>& series, Numbers x)
{
    if constexpr (Term == 0)
        return all(series[0]);
    else
        return horner<Terms, Term - 1>(series, x) * x + all(series[Term]);
}

HWY_INLINE Vectors directionsOf(Numbers degrees)
{
    if (HWY_UNLIKELY(!none(hn::Abs(degrees) >= all(series::hugeAngle)))) {
        std::array<double, lanes> each{};
        store(each.data(), degrees);
        for (double& angle : each)
            angle = std::abs(angle) < series::hugeAngle ? angle : std::fmod(angle, 360);
        degrees = load(each.data());
    }
    const Numbers quarters = hn::Trunc(degrees * all(1.0 / 90) + hn::CopySign(all(0.5), degrees)) + all(0);
    const Numbers x = (degrees - quarters * all(90)) * all(series::radiansPerDegree);
    const Numbers sine = x * horner(series::sine, x * x);
    const Numbers cosine = horner(series::cosine, x * x);
    const Numbers quarter = quarters - all(4) * hn::Floor(quarters * all(0.25));
    const Which odd = hn::Abs(quarter - all(2)) == all(1);
    const Numbers across = hn::IfThenElse(odd, cosine, sine);
    const Numbers along = hn::IfThenElse(odd, sine, cosine);
    return {hn::IfThenElse(quarter > all(1), all(0) - across, across),
            all(0) - hn::IfThenElse(hn::Abs(quarter - all(1.5)) < all(1), all(0) - along, along)};
}

HWY_INLINE Numbers headingsOf(Vectors v)
{
    const Numbers across = hn::Abs(v.x);
    const Numbers along = hn::Abs(v.y);
    const Which upright = across <= along;
    const Numbers slope = hn::IfThenElse(upright, across, along) / hn::IfThenElse(upright, along, across);
    const Which steep = slope > all(2 - std::numbers::sqrt3);
    const Numbers root3 = all(std::numbers::sqrt3);
    const Numbers z = hn::IfThenElse(steep, (slope * root3 - all(1)) / (slope + root3), slope);
    const Numbers rest = z * horner(series::odd, hn::Neg(z) * z) / all(series::radiansPerDegree);
    const Numbers arctangent = hn::IfThenElse(slope == all(1), all(45), hn::IfThenElseZero(steep, all(30)) + rest);
    const Numbers fromVertical = hn::IfThenElse(upright, arctangent, all(90) - arctangent);
    const Numbers fromUp = hn::IfThenElse(v.y > all(0), all(180) - fromVertical, fromVertical);
    return hn::IfThenElse(across + along == all(0), all(180), hn::IfThenElse(v.x < all(0), all(360) - fromUp, fromUp));
}

HWY_INLINE Numbers shortestTurns(Numbers from, Numbers to)
{
    const Numbers turn = to - from;
    return turn - all(360) * hn::Ceil(turn / all(360) - all(0.5));
}

} // namespace graze::phases::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
