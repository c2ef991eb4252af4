// The keys that stand for a stick, a pointer or a finger, so that a run is the same record however it was steered.
#pragma once

#include "core/sim/World.h"

namespace graze {

/// Standing still and the directions that the player can go; with `focus`, those at the slow speed too.
std::vector<Keys> movesOf(const RunSetup& setup, bool focus);

/// The move that ends nearest to the target. `slowly` keeps to the slow speed.
Keys keysToward(const World& world, Vec2 target, bool slowly = false);

constexpr double usualDeadZone = 0.3;

/// None within the dead zone; outside it, those of the nearest of the eight directions.
Keys keysOfStick(Vec2 stick, double deadZone);

inline bool steers(Keys keys)
{
    return keys.has(Key::Left) || keys.has(Key::Right) || keys.has(Key::Up) || keys.has(Key::Down);
}

} // namespace graze
