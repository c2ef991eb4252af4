// For the engine alone: one step of one BulletML thread.
#pragma once

#include "core/sim/Engine.h"

namespace graze::engine {

/// The emitter or bullet that a thread acts for.
struct Actor {
    Course course;
    Spawn newborn;   ///< What all of its bullets share, its position among that.
    double turn = 0; ///< Of its heading in this step, by a change that takes longer than one.
    bool steered = false;
    bool vanished = false;
    Variables variables{}; ///< Room for those of the formula at hand.
};

/// Applies the thread's changes, then runs its commands until its clock is past `now`. Bullets go into the spawn queue.
void runThread(World& world, Thread& thread, Actor& actor, Step now);

} // namespace graze::engine
