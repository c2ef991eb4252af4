// For the engine alone: bodies that meet walls. A body goes only as far as the wall in that step, so that its flight
// stays one straight move. One that bounces makes up the lost time in its next step.
#pragma once

#include "core/sim/Actions.h"

namespace graze::engine {

/// Of a body whose move in this step is not its velocity.
struct Rebound {
    std::uint32_t slot = 0;
    Vec2 velocity;
    Vec2 move;
    std::optional<Vec2> normal{}; ///< Of the wall, if it met one.
};

/// Before the move: sets each velocity to the move that the walls allow, and reports those that vanish.
std::vector<Rebound> meetWalls(const World& world, std::size_t kind, const Stretch& stretch,
                               std::vector<ActionEvent>& events);
/// After the move: gives back the velocities, reflected.
void rebound(Group& group, std::span<const Rebound> rebounds);

} // namespace graze::engine
