// Turns a whole pattern, such as one of the gallery's, into the attack of a phase.
#pragma once

#include "core/profile/Place.h"

namespace graze {

/// The phase takes the pattern's name, and fires what the pattern's clips do in place of what it fired before. Its
/// other actions stay. Emitters and bodies that only the old attack needed are removed. Returns its place.
///
/// A pattern that comes from one spot on the canvas now comes from the body. Any other, such as rain, keeps its places
/// for as long as the body is where it comes to rest. Of a pattern that has a boss, the first attack is taken.
Place makeAttack(Profile& profile, Place phase, Profile pattern);

} // namespace graze
