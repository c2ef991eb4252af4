// Numbers and values as a drag changes them.
#pragma once

#include "core/profile/Value.h"

namespace graze {

/// The value with `amount` added, in the same form: a formula gains or changes a last term.
Value shifted(const Value& value, double amount);

/// `number` with the noise of binary arithmetic rounded off, for values that come from a drag.
double tidy(double number);

/// The nearest multiple of `grain`, tidied.
double snapped(double number, double grain);
inline Vec2 snapped(Vec2 point, double grain)
{
    return {snapped(point.x, grain), snapped(point.y, grain)};
}

} // namespace graze
