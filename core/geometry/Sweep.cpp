#include "core/geometry/Sweep.h"

#include "core/geometry/Series.h"

#include <utility>

namespace graze {
namespace {

/// A shape on one leg.
struct Flying {
    const Shape& shape;
    Leg leg;
    double radius = leg.turn == 0 ? 0 : turningRadius(shape);

    /// In radians, to either side of the middle of a stretch that long.
    double swing(double duration) const { return std::abs(leg.turn) * series::radiansPerDegree * duration / 2; }

    /// The farthest that any of its points strays in that stretch from where it is in the middle.
    double stray(double duration) const { return radius * std::min(swing(duration), 2.0); }

    Shape turnedAt(double t, Vec2 position) const { return shape.placed(position, sinCos(leg.orientationAt(t))); }
};

/// The least that any point of a core, which turns about `centre` by up to `swing` either way, reaches along `normal`.
double leastAlong(const Shape& shape, Vec2 centre, Vec2 normal, double swing)
{
    double least = infinity;
    for (const Vec2 corner : shape.core()) {
        const Vec2 arm = corner - centre;
        const double along = dot(arm, normal);
        const double loss = std::abs(cross(arm, normal)) * swing + std::max(along, 0.0) * swing * swing / 2;
        least = std::min(least, std::max(along - loss, -length(arm)));
    }
    return dot(centre, normal) + least;
}

/// Two shapes over a stretch in which both fly straight, each turned as it is in the middle of it.
struct Piece {
    Piece(const Flying& first, const Flying& second, double from, double to)
        : a(first.turnedAt((from + to) / 2, first.leg.origin)),
          b(second.turnedAt((from + to) / 2, second.leg.origin)), motion{second.leg.velocity - first.leg.velocity, from,
                                                                         to},
          stray(first.stray(to - from) + second.stray(to - from))
    {
        const Separation frozen = roughSeparation(a, b, motion);
        distance = frozen.distance;
        const double closing = dot(motion.move, frozen.normal);
        const double alongNormal = leastAlong(b, second.leg.origin, frozen.normal, second.swing(to - from)) +
                                   leastAlong(a, first.leg.origin, -frozen.normal, first.swing(to - from)) +
                                   std::min(closing * from, closing * to) - a.radius() - b.radius();
        least = std::max(distance - stray, alongNormal);
        // Whole turns fill a disc, which no one normal can show.
        if (second.swing(to - from) > 1)
            least = std::max(least, roughDistance(a, Shape::circle(second.leg.origin, second.shape.reach()), motion) -
                                        first.stray(to - from));
        if (first.swing(to - from) > 1)
            least = std::max(least, roughDistance(Shape::circle(first.leg.origin, first.shape.reach()), b, motion) -
                                        second.stray(to - from));
    }

    Shape a;
    Shape b;
    LinearMotion motion;
    double stray;
    double distance; ///< If neither turned in the piece.
    double least;    ///< However they turn in it, they come no nearer than this.
};

/// Far more than the rounding of any distance between the two.
double roundingOf(const Flying& a, const Flying& b)
{
    return 1e-12 * (largestComponent(a.leg.origin) + largestComponent(b.leg.origin) + a.shape.reach() +
                    b.shape.reach() + largestComponent(a.leg.velocity) + largestComponent(b.leg.velocity));
}

struct ContactSearch {
    Flying a;
    Flying b;
    HitRule rule;
    SweepEffort& effort;
    int bits;
    double rounding = roundingOf(a, b);

    std::optional<double> within(double from, double to) const
    {
        if (--effort.piecesLeft < 0)
            return std::nullopt;
        const Piece piece(a, b, from, to);
        const double middle = (from + to) / 2;
        if (piece.least > rule.margin + rounding)
            return std::nullopt;
        if (piece.stray <= turnTolerance / 2 || middle == from || middle == to)
            return firstContact(piece.a, piece.b, piece.motion, {rule.margin + piece.stray, rule.touchingHits}, bits);
        const std::optional<double> early = within(from, middle);
        return early ? early : within(middle, to);
    }
};

struct DistanceSearch {
    Flying a;
    Flying b;
    double hit;
    double accuracy;
    SweepEffort& effort;

    double within(double from, double to, double enough) const
    {
        if (enough < hit)
            return enough;
        const Piece piece(a, b, from, to);
        if (piece.least >= enough)
            return enough;
        const double wanted = std::max(accuracy * (piece.least - hit), 10 * turnTolerance);
        if (--effort.piecesLeft < 0 || 2 * piece.stray <= wanted || piece.distance + piece.stray < hit)
            return piece.least;
        const double middle = (from + to) / 2;
        return within(middle, to, within(from, middle, enough));
    }
};

/// Calls `visit(legOfA, legOfB, from, to)` for each stretch from `from` on in which both fly straight, while it
/// returns true.
template <class Visit>
void forEachStretch(const Flight& a, const Flight& b, double from, Visit visit)
{
    Legs first(a, from);
    Legs second(b, from);
    for (bool more = true; more;) {
        const Leg one = first.current();
        const Leg other = second.current();
        const double to = std::max(from, std::min(one.to, other.to));
        more = visit(one, other, std::exchange(from, to), to);
        const bool firstWentOn = one.to <= other.to && first.next();
        const bool secondWentOn = other.to <= one.to && second.next();
        more = more && (firstWentOn || secondWentOn);
    }
}

} // namespace

std::optional<double> firstContact(const Mover& a, const Mover& b, HitRule rule, SweepEffort& effort, int bits)
{
    std::optional<double> time;
    if (!sweptBounds(a).grown(std::max(rule.margin, 0.0) + turnTolerance).meets(sweptBounds(b)))
        return time;
    forEachStretch(a.flight, b.flight, -1, [&](const Leg& one, const Leg& other, double from, double to) {
        time = ContactSearch{{a.shape, one}, {b.shape, other}, rule, effort, bits}.within(from, to);
        return !time && !effort.isSpent();
    });
    return time ? std::optional(std::ldexp(std::ceil(std::ldexp(*time, bits)), -bits)) : time;
}

std::optional<double> firstContact(const Shape& a, const Shape& b, const Leg& leg, HitRule rule, SweepEffort& effort)
{
    return ContactSearch{{a, {}}, {b, leg}, rule, effort, contactBits}.within(leg.from, leg.to);
}

double leastDistance(const Mover& a, const Mover& b, double hit, double enough, double accuracy, SweepEffort& effort)
{
    forEachStretch(a.flight, b.flight, -1, [&](const Leg& one, const Leg& other, double from, double to) {
        enough = DistanceSearch{{a.shape, one}, {b.shape, other}, hit, accuracy, effort}.within(from, to, enough);
        return enough >= hit && --effort.piecesLeft >= 0;
    });
    return enough;
}

double turningRadius(const Shape& shape)
{
    return std::max(shape.reach() - shape.radius(), 0.0);
}

Bounds sweptBounds(const Mover& mover)
{
    const Flying last{mover.shape, mover.flight.legAt(0)};
    Bounds own = Bounds{}.grown(mover.shape.reach());
    if (mover.flight.isStraight() || (!mover.flight.heading && last.leg.turn == 0)) {
        const Bounds swung = last.turnedAt(-0.5, {}).bounds().grown(last.stray(1));
        own = {own.nearest(swung.min), own.nearest(swung.max)};
    }
    const Bounds centres = mover.flight.bounds();
    return {centres.min + own.min, centres.max + own.max};
}

std::vector<Leg> relativeLegs(const Flight& a, const Flight& b, double t, std::size_t most)
{
    double from = -1;
    for (const AxisMotion& axis : {a.x, a.y, b.x, b.y}) {
        if (axis.meetings > 1)
            from = std::max(from, t - axis.period * std::floor(static_cast<double>(most) / 8));
    }
    std::vector<Leg> legs;
    forEachStretch(a, b, from, [&](const Leg& one, const Leg& other, double start, double end) {
        legs.push_back({start, end, other.origin - b.end() - (one.origin - a.end()), other.velocity - one.velocity,
                        other.orientation, other.turn});
        return legs.size() < most;
    });
    return legs;
}

} // namespace graze
