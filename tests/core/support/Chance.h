// Seeded random numbers for property tests: the same on every platform, and independent of the engine's own.
#pragma once

#include "core/geometry/Vec2.h"

#include <QRandomGenerator>

namespace graze::test {

class Chance {
public:
    explicit Chance(quint32 seed) : m_generator(seed) {}

    double between(double low, double high) { return low + (high - low) * m_generator.generateDouble(); }
    std::size_t below(std::size_t count) { return m_generator.bounded(static_cast<quint32>(count)); }
    Vec2 point(double reach) { return {between(-reach, reach), between(-reach, reach)}; }

private:
    QRandomGenerator m_generator;
};

} // namespace graze::test
