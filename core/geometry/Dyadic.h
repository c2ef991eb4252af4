// Exact sums and products of doubles. A double is a whole number times a power of two (a dyadic rational), and so is
// every such sum and product, so there is never a fraction to reduce.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>

#include <bit>
#include <cmath>

namespace graze {

class Dyadic {
public:
    /// `number` must be finite.
    Dyadic(double number = 0)
    {
        const auto mantissa = static_cast<std::int64_t>(std::ldexp(std::frexp(number, &m_exponent), mantissaBits));
        const int zeros = mantissa == 0 ? 0 : std::countr_zero(static_cast<std::uint64_t>(mantissa));
        m_whole = mantissa >> zeros;
        m_exponent = mantissa == 0 ? 0 : m_exponent - mantissaBits + zeros;
    }

    int sign() const { return m_whole.sign(); }

    friend Dyadic operator-(const Dyadic& a) { return {-a.m_whole, a.m_exponent}; }
    friend Dyadic operator*(const Dyadic& a, const Dyadic& b)
    {
        return {a.m_whole * b.m_whole, a.m_exponent + b.m_exponent};
    }
    friend Dyadic operator+(const Dyadic& a, const Dyadic& b)
    {
        const int exponent = std::min(a.m_exponent, b.m_exponent);
        return {a.inUnitsOf(exponent) + b.inUnitsOf(exponent), exponent};
    }
    friend Dyadic operator-(const Dyadic& a, const Dyadic& b) { return a + -b; }
    friend bool operator==(const Dyadic& a, const Dyadic& b) { return (a - b).sign() == 0; }
    friend bool operator<(const Dyadic& a, const Dyadic& b) { return (a - b).sign() < 0; }

private:
    using Whole =
        boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
    static constexpr int mantissaBits = 53;

    Dyadic(Whole whole, int exponent) : m_whole(std::move(whole)), m_exponent(exponent) {}
    Whole inUnitsOf(int exponent) const { return m_whole << static_cast<unsigned>(m_exponent - exponent); }

    Whole m_whole;
    int m_exponent = 0;
};

} // namespace graze
