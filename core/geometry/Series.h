// The power series behind PortableMath, for one number or for a vector of them.
#pragma once

#include <array>
#include <numbers>

namespace graze::series {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// Beyond this many degrees, an angle loses its whole turns before anything else.
constexpr double hugeAngle = 1e12;

/// The coefficients sign^k / (first + stride k)! of a Taylor series, highest power first.
template <std::size_t Terms>
constexpr std::array<double, Terms> overFactorials(int first, int stride, double sign)
{
    std::array<double, Terms> series{};
    double numerator = 1;
    for (std::size_t k = 0; k < Terms; ++k, numerator *= sign) {
        double factorial = 1;
        for (int factor = 2; factor <= first + stride * static_cast<int>(k); ++factor)
            factorial *= factor;
        series[Terms - 1 - k] = numerator / factorial;
    }
    return series;
}

constexpr auto sine = overFactorials<8>(1, 2, -1);
constexpr auto cosine = overFactorials<9>(0, 2, -1);
constexpr auto exponential = overFactorials<15>(0, 1, 1);

/// The coefficients 1 / (2k + 1), highest power first: of the inverse tangents, circular and hyperbolic.
constexpr auto odd = [] {
    std::array<double, 14> series{};
    for (std::size_t k = 0; k < series.size(); ++k)
        series[series.size() - 1 - k] = 1.0 / static_cast<double>(2 * k + 1);
    return series;
}();

} // namespace graze::series
