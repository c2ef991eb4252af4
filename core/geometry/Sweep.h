// Collision between two shapes over a step in which they may bounce, wrap and turn.
//
// Legs on which neither shape turns get the exact test of Collision.h. Where one turns, the leg is halved until each
// piece either keeps the shapes apart for certain or turns too little to matter (conservative advancement by
// bisection). So a hit is never missed, and a miss is taken for one only within `turnTolerance`.
#pragma once

#include "core/geometry/Collision.h"
#include "core/geometry/Flight.h"

namespace graze {

/// In pixels.
constexpr double turnTolerance = 0.001;

/// A shape, as it is around its own centre and before any turn, with its flight.
struct Mover {
    const Shape& shape;
    Flight flight;
};

/// How many more pieces the sweeps that share it may test. Once that is negative, their answers are not to be trusted.
struct SweepEffort {
    std::ptrdiff_t piecesLeft = 0;

    bool isSpent() const { return piecesLeft < 0; }
};

/// The time, from -1 to 0, at which they first hit, rounded up to 2^-bits of the step.
std::optional<double> firstContact(const Mover& a, const Mover& b, HitRule rule, SweepEffort& effort,
                                   int bits = contactBits);

/// The same for a shape that flies one leg past another, which stands still at the origin.
std::optional<double> firstContact(const Shape& a, const Shape& b, const Leg& leg, HitRule rule, SweepEffort& effort);

/// The least distance between them in the step, in floating point alone, but at most `enough`. It may be too small by
/// the share `accuracy` of its excess over `hit`, or by ten times `turnTolerance`. Below `hit`, it is any such
/// distance.
double leastDistance(const Mover& a, const Mover& b, double hit, double enough, double accuracy, SweepEffort& effort);

/// How far the corners of a shape's core are from its centre. A turn moves no part of its outline further than them.
double turningRadius(const Shape& shape);

/// Around all that it covers in the step.
Bounds sweptBounds(const Mover& mover);

/// `b` as `a` sees it, on up to `most` legs around the time `t`. Its positions count from where it ends.
std::vector<Leg> relativeLegs(const Flight& a, const Flight& b, double t, std::size_t most);

} // namespace graze
