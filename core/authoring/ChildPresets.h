// Ready-made children for a body, a phase or the player. Each is an attached body, the emitter that places it, and
// the action that starts that emitter.
#pragma once

#include "core/profile/Place.h"
#include "core/profile/Wording.h"

namespace graze {

enum class Children { One, Pair, Ring, Chain, Turret, Laser };

/// Returns the new body. A phase's children end with it. The player's become its options, in place of any that it had.
Place addChildren(Profile& profile, Place owner, Children children, Translator translator);

} // namespace graze
