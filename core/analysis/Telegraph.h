// What a player can tell, from the look of a body, about the body that it becomes.
#pragma once

#include "core/sim/RunSetup.h"

namespace graze {

/// A harmless body that shows where one that hurts will be, such as the thin line before a beam.
struct Telegraph {
    std::size_t becomes = 0;
    Step after = 0; ///< So many steps as its kind.
};

/// None unless bodies of that kind are such a warning, and change at a set age.
std::optional<Telegraph> telegraphOf(const RunSetup& setup, std::size_t kind);

/// Whether a much smaller body can become one of that kind, which then appears where nothing was to be seen.
bool growsOutOfSmaller(const RunSetup& setup, std::size_t kind);

} // namespace graze
