#include "core/geometry/Exact.h"

#include "core/geometry/SeparatingAxes.h"

#include <gmpxx.h>

namespace graze {
namespace {

struct ExactVec {
    mpq_class x;
    mpq_class y;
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
ExactVec operator*(const ExactVec& a, const mpq_class& k)
{
    return {a.x * k, a.y * k};
}
mpq_class dot(const ExactVec& a, const ExactVec& b)
{
    return a.x * b.x + a.y * b.y;
}

/// x·|x|: it keeps the order of numbers of either sign, so lengths can be compared without a square root.
mpq_class signedSquare(const mpq_class& x)
{
    return x * abs(x);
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
    return sgn(first.x * second.y - first.y * second.x);
}

Relation exactRelation(const Shape& a, const Shape& b, const Path& path, double margin)
{
    const std::vector<ExactVec> coreA = exactCore(a);
    const std::vector<ExactVec> coreB = exactCore(b);
    const CorePair<ExactVec> pair{coreA, coreB, exact(path.move) * path.from, exact(path.move) * path.to};
    const mpq_class reach = signedSquare(mpq_class(a.radius()) + b.radius() + margin);

    Relation result = Relation::Overlapping;
    pair.forEachAxis([&](const ExactVec& axis) {
        if (result == Relation::Apart)
            return;
        const auto [ahead, behind] = pair.gaps(axis);
        const int order = cmp(signedSquare(std::max(ahead, behind)), reach * dot(axis, axis));
        if (order >= 0)
            result = order > 0 ? Relation::Apart : Relation::Touching;
    });
    return result;
}

} // namespace graze
