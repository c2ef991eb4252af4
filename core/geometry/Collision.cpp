#include "core/geometry/Collision.h"

#include "core/geometry/Exact.h"
#include "core/geometry/SeparatingAxes.h"

#include <cstdint>
#include <limits>

namespace graze {
namespace {

/// A floating-point distance is trusted beyond this fraction of the figure's size: 10,000 times its rounding error.
constexpr double trustedFraction = 1e-11;
/// Below this size, squares underflow and nothing in floating point is trusted.
constexpr double smallestTrustedSize = 1e-100;

/// Two cores measured from a corner of the first, which keeps precision far from the origin.
class LocalPair {
public:
    LocalPair(const Shape& a, const Shape& b, const LinearMotion& motion)
    {
        const Vec2 origin = a.core()[0];
        const auto store = [&](std::span<const Vec2> core, std::size_t at) {
            for (std::size_t i = 0; i < core.size(); ++i) {
                m_points[at + i] = core[i] - origin;
                size = std::max(size, largestComponent(m_points[at + i]));
            }
            return std::span<const Vec2>(&m_points[at], core.size());
        };
        cores = {store(a.core(), 0), store(b.core(), a.core().size()), motion.move * motion.from,
                 motion.move * motion.to};
        size += largestComponent(cores.start) + largestComponent(cores.end) + a.radius() + b.radius();
    }
    LocalPair(const LocalPair&) = delete;
    LocalPair& operator=(const LocalPair&) = delete;

    /// Calls `visit(normal, gap)` for both directions of each axis.
    template <class Visit>
    void forEachGap(Visit visit) const
    {
        cores.forEachAxis([&](Vec2 axis) {
            // Scaling first, as `normalized` does, takes twice the divisions; only extremes need it.
            const double squared = dot(axis, axis);
            const Vec2 normal = squared > 1e-200 && squared < 1e200 ? axis / std::sqrt(squared) : normalized(axis);
            const auto [ahead, behind] = cores.gaps(normal);
            visit(normal, ahead);
            visit(Vec2{} - normal, behind);
        });
    }

    CorePair<Vec2> cores;
    double size = 0;

private:
    Corners<2 * Shape::maxPoints> m_points;
};

/// In floating point alone, so with no relation.
Separation widestGap(const LocalPair& pair, double reach)
{
    Separation widest{.distance = -std::numeric_limits<double>::infinity(), .normal = {}};
    pair.forEachGap([&](Vec2 normal, double gap) {
        if (gap > widest.distance) {
            widest.distance = gap;
            widest.normal = normal;
        }
    });
    widest.distance -= reach;
    return widest;
}

Separation measure(const Shape& a, const Shape& b, const LinearMotion& motion, double margin)
{
    const LocalPair pair(a, b, motion);
    Separation widest = widestGap(pair, a.radius() + b.radius() + margin);
    if (std::abs(widest.distance) > std::max(trustedFraction * (pair.size + std::abs(margin)), smallestTrustedSize))
        widest.relation = widest.distance > 0 ? Relation::Apart : Relation::Overlapping;
    else
        widest.relation = exactRelation(a, b, motion, margin);
    return widest;
}

/// Whether `a` is hit by the whole region that `b` sweeps.
bool regionHits(const Shape& a, const Shape& b, HitRule rule, const LinearMotion& motion)
{
    const Relation found = measure(a, b, motion, rule.margin).relation;
    return found == Relation::Overlapping || (found == Relation::Touching && rule.touchingHits);
}

bool hitsAt(const Shape& a, const Shape& b, HitRule rule, Vec2 move, double t)
{
    return regionHits(a, b, rule, {move, t, t});
}

/// True when the cores themselves must overlap by some depth. A swept region can be deep in `a` although `b` never
/// is, so it cannot answer for such a rule.
bool needsDepth(const Shape& a, const Shape& b, HitRule rule)
{
    return a.radius() + b.radius() + rule.margin < 0;
}

/// A time on the path at which the cores overlap deeply enough, if there is one: the middle of the stretch in which
/// every axis allows it (Cyrus-Beck clipping), or an end of the path.
std::optional<double> deepMoment(const Shape& a, const Shape& b, HitRule rule, const LinearMotion& motion)
{
    const double reach = a.radius() + b.radius() + rule.margin;
    double enters = motion.from;
    double leaves = motion.to;
    LocalPair(a, b, {}).forEachGap([&](Vec2 normal, double gap) {
        const double opening = dot(motion.move, normal);
        if (opening < 0)
            enters = std::max(enters, (reach - gap) / opening);
        else if (opening > 0)
            leaves = std::min(leaves, (reach - gap) / opening);
    });
    for (const double t : {enters <= leaves ? (enters + leaves) / 2 : motion.from, motion.from, motion.to}) {
        if (hitsAt(a, b, rule, motion.move, t))
            return t;
    }
    return std::nullopt;
}

/// Roughly when `b` reaches `a`, by Newton's method: the distance is convex in time, so no stride overshoots.
double guessContact(const Shape& a, const Shape& b, HitRule rule, const LinearMotion& motion, double grain)
{
    double t = motion.from;
    for (int round = 0; round < 8; ++round) {
        const Separation gap = widestGap(LocalPair(a, b, {motion.move, t, t}), a.radius() + b.radius() + rule.margin);
        const double closing = -dot(motion.move, gap.normal);
        if (gap.distance <= 0 || closing <= 0)
            break;
        const double stride = gap.distance / closing;
        t = std::min(t + stride, motion.to);
        if (stride * stride < grain / 256)
            break;
    }
    return t;
}

/// The earliest of 2^bits + 1 even times along the path at which `hasHit(t)`, which holds at its end. The guess only
/// decides where the search looks first.
template <class Predicate>
double earliest(const LinearMotion& motion, int bits, double guess, Predicate hasHit)
{
    const std::int64_t ticks = std::int64_t{1} << bits;
    const double grain = (motion.to - motion.from) / static_cast<double>(ticks);
    const auto timeOf = [&](std::int64_t tick) {
        return tick == ticks ? motion.to : motion.from + grain * static_cast<double>(tick);
    };
    std::int64_t before = -1;
    std::int64_t after = grain > 0 ? ticks : 0;
    const auto probe = [&](std::int64_t tick) {
        if (tick > before && tick < after)
            (hasHit(timeOf(tick)) ? after : before) = tick;
    };
    const auto guessed = grain > 0 ? static_cast<std::int64_t>(std::ceil((guess - motion.from) / grain)) : 0;
    for (const std::int64_t tick : {guessed, guessed - 1, guessed + 1})
        probe(tick);
    while (after - before > 1) {
        const std::int64_t middle = before + (after - before) / 2;
        (hasHit(timeOf(middle)) ? after : before) = middle;
    }
    return timeOf(after);
}

} // namespace

Relation relation(const Shape& a, const Shape& b, double margin)
{
    return measure(a, b, {}, margin).relation;
}

Separation separation(const Shape& a, const Shape& b)
{
    // The rounded distance takes the sign of the exact relation.
    Separation result = measure(a, b, {}, 0);
    const double magnitude = std::max(std::abs(result.distance), std::numeric_limits<double>::min());
    if (result.relation == Relation::Touching)
        result.distance = 0;
    else
        result.distance = result.relation == Relation::Apart ? magnitude : -magnitude;
    return result;
}

double roughDistance(const Shape& a, const Shape& b, const LinearMotion& motion)
{
    return roughSeparation(a, b, motion).distance;
}

Separation roughSeparation(const Shape& a, const Shape& b, const LinearMotion& motion)
{
    return widestGap(LocalPair(a, b, motion), a.radius() + b.radius());
}

bool hits(const Shape& a, const Shape& b, HitRule rule, const LinearMotion& motion)
{
    return regionHits(a, b, rule, motion) && (!needsDepth(a, b, rule) || deepMoment(a, b, rule, motion));
}

std::optional<double> firstContact(const Shape& a, const Shape& b, const LinearMotion& motion, HitRule rule, int bits)
{
    if (!regionHits(a, b, rule, motion))
        return std::nullopt;
    const double guess = guessContact(a, b, rule, motion, std::ldexp(1.0, -bits));
    if (!needsDepth(a, b, rule))
        return earliest(motion, bits, guess, [&](double t) {
            return regionHits(a, b, rule, {motion.move, motion.from, t});
        });
    const std::optional<double> deep = deepMoment(a, b, rule, motion);
    if (!deep)
        return std::nullopt;
    return earliest(motion, bits, guess, [&](double t) { return t >= *deep || hitsAt(a, b, rule, motion.move, t); });
}

} // namespace graze
