// A run through a whole game: from stage to stage, and on after a continue.
#pragma once

#include "core/sim/World.h"

namespace graze {

/// The steps of this stage and of those before it.
inline Step stepsOfGame(const World& world)
{
    return world.step + (world.setup->options.carried ? world.setup->options.carried->steps : 0);
}

inline int continuesLeft(const World& world)
{
    return world.setup->game->continues - world.continuesUsed;
}

/// Whether the run is lost, but another step would go on with it.
inline bool canContinue(const World& world)
{
    return world.outcome == Outcome::Lost && !world.stopped && continuesLeft(world) > 0;
}

/// Goes on with a run that `canContinue`, with new lives and a score of 0.
void useContinue(World& world);

/// The options that start this stage again as it began.
RunOptions optionsOf(const World& world);

CarryOver carryOverOf(const World& world);
/// Gives a world that has taken no step what the player brings.
void carryInto(World& world, const CarryOver& carried);

/// Advances a game by one step. A lost run that `canContinue` uses a continue first. If the step wins a stage that is
/// not the last, `world` becomes the start of the next, and the world that was won is returned.
std::optional<World> stepGame(World& world, Keys keys, const HitObserver& onHits = {});

} // namespace graze
