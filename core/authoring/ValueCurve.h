// A value that is drawn as points. A profile holds it as the formula `curve(over, x1, y1, x2, y2, …)`.
#pragma once

#include "core/profile/Fields.h"

namespace graze {

struct ValueCurve {
    std::string over;         ///< A name that formulas know.
    std::vector<Vec2> points; ///< From left to right.

    bool operator==(const ValueCurve&) const = default;
};

/// None unless the value is such a formula of one name and plain numbers. A number may have been added to it.
std::optional<ValueCurve> curveIn(const Value& value);
std::string formulaTextOf(const ValueCurve& curve);

/// What a curve can be drawn over.
struct CurveAxis {
    std::string name;
    Message meaning;
    double end = 1;         ///< Of the stretch to start with, which begins at 0.
    bool isBounded = false; ///< It never goes beyond that stretch.
};

/// The likeliest comes first.
std::vector<CurveAxis> curveAxesOf(const Profile& profile, Place place, const Field& field);

/// An action takes its value once. If that is a curve over something that goes on changing, this makes the action start
/// anew in every step, so that the body keeps to the curve.
void keepToCurve(Profile& profile, Place place, const Field& field, const ValueCurve& curve);

} // namespace graze
