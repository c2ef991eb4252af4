// Changes to when clips, actions and phases happen.
#pragma once

#include "core/profile/Place.h"

namespace graze {

/// One number for an action's time, which may be a range or a formula.
double typicalSeconds(const Profile& profile, const Value& time);

/// Moves clips, or actions, all by the same amount, and none to before 0. A clip that waits for another of them is
/// carried along by that one, so its own start stays.
void moveInTime(Profile& profile, const std::vector<Place>& places, double seconds);

/// Moves the start of a clip or an action. If it has a length of its own, its end stays where it is.
void moveStart(Profile& profile, Place place, double seconds);

/// Sets a clip's `duration` or an action's `over`. A range or a formula is shifted, not replaced.
void setLength(Profile& profile, Place place, double seconds);

/// Likewise for the `every` of an action that has one.
void setPeriod(Profile& profile, Place action, double seconds);

/// Gives a phase that position among those of its body, and returns its new place.
Place movePhase(Profile& profile, Place phase, std::size_t position);

} // namespace graze
