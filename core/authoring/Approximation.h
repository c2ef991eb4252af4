// A quick first picture of a late moment, for while the whole run is still being worked out.
#pragma once

#include "core/authoring/Track.h"

namespace graze {

/// How many steps back an approximation must look to hold bodies as old as those of `similar`, with a second to spare.
Step approximationWindow(const World& similar);

/// `start` run on to `target`, without the bodies born over `window` steps before it that nothing else depends on.
/// That is the true world unless such a body would still be alive. The player must be invincible.
World approximateWorld(World start, const KeyPlan& keys, Step target, Step window,
                       const Track::KeepGoing& keepGoing = {});

} // namespace graze
