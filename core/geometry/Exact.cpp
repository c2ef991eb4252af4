#include "core/geometry/Exact.h"

#include "core/geometry/Dyadic.h"
#include "core/geometry/SeparatingAxes.h"

namespace graze {
namespace {

struct ExactVec {
    Dyadic x;
    Dyadic y;
};

ExactVec exact(Vec2 v)
{
    return {v.x, v.y};
}
ExactVec operator+(const ExactVec& a, const ExactVec& b)
{
    return {a.x + b.x, a.y + b.y};
}
ExactVec operator-(const ExactVec& a, const ExactVec& b)
{
    return {a.x - b.x, a.y - b.y};
}
ExactVec operator*(const ExactVec& a, const Dyadic& k)
{
    return {a.x * k, a.y * k};
}
Dyadic dot(const ExactVec& a, const ExactVec& b)
{
    return a.x * b.x + a.y * b.y;
}

/// x·|x|: it keeps the order of numbers of either sign, so lengths can be compared without a square root.
Dyadic signedSquare(const Dyadic& x)
{
    return x.sign() < 0 ? -x * x : x * x;
}

std::vector<ExactVec> exactCore(const Shape& shape)
{
    std::vector<ExactVec> core;
    for (const Vec2 point : convexHull(shape.core())) // Placing a shape rounds its corners, which can dent it.
        core.push_back(exact(point));
    return core;
}

} // namespace

int orientation(Vec2 a, Vec2 b, Vec2 c)
{
    // Each product is off by under three roundings (4e-16 of it); the last term leaves room for underflow.
    const double left = (b.x - a.x) * (c.y - a.y);
    const double right = (b.y - a.y) * (c.x - a.x);
    if (std::abs(left - right) > 1e-15 * (std::abs(left) + std::abs(right)) + 1e-300)
        return left > right ? 1 : -1;
    const ExactVec first = exact(b) - exact(a);
    const ExactVec second = exact(c) - exact(a);
    return (first.x * second.y - first.y * second.x).sign();
}

Relation exactRelation(const Shape& a, const Shape& b, const LinearMotion& motion, double margin)
{
    const std::vector<ExactVec> coreA = exactCore(a);
    const std::vector<ExactVec> coreB = exactCore(b);
    const CorePair<ExactVec> pair{coreA, coreB, exact(motion.move) * motion.from, exact(motion.move) * motion.to};
    const Dyadic reach = signedSquare(Dyadic(a.radius()) + b.radius() + margin);

    Relation result = Relation::Overlapping;
    pair.forEachAxis([&](const ExactVec& axis) {
        if (result == Relation::Apart)
            return;
        const auto [ahead, behind] = pair.gaps(axis);
        const int order = (signedSquare(std::max(ahead, behind)) - reach * dot(axis, axis)).sign();
        if (order >= 0)
            result = order > 0 ? Relation::Apart : Relation::Touching;
    });
    return result;
}

} // namespace graze
