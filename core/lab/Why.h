// Why? after a hit in a game.
#pragma once

#include "core/lab/Scene.h"
#include "core/profile/Wording.h"
#include "core/sim/World.h"

namespace graze {

/// The pair of the world's last hit, which it must have, exactly as the game tested it.
Scene sceneOfLastHit(const World& world, Translator translator);

} // namespace graze
