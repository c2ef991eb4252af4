// Where a player that stands still from the end of the question's lead-in to its goal is never hit.
#pragma once

#include "core/analysis/Reach.h"

namespace graze {

struct SafeSpots {
    Region region;          ///< A cell is marked if its centre is safe.
    std::size_t tested = 0; ///< The cells whose centres the player can stand on.

    double share() const
    {
        return tested == 0 ? 0 : static_cast<double>(region.cells.count()) / static_cast<double>(tested);
    }
};

/// With bodies or an end that depend on the player, the cells are larger and the game is run anew for each.
/// None if `progress` ends the work, or the run stops at a limit.
std::optional<SafeSpots> safeSpotsOf(const Question& question, bool aimed, const Progress& progress);
/// Finds out for itself whether bodies depend on the player.
std::optional<SafeSpots> safeSpotsOf(const Question& question, const Progress& progress);

} // namespace graze
