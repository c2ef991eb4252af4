// Adding the parts of one profile to another, as Paste and the gallery do.
#pragma once

#include "core/authoring/Uses.h"

namespace graze {

/// Those parts with all that they need, as a profile of their own.
Profile extract(const Profile& profile, const std::vector<Place>& places);

struct MergeOptions {
    /// The parts that are added even if the profile has the very same already. A phase or an action needs its body
    /// among them.
    std::vector<Place> copied{};
    double delay = 0;        ///< For the clips, in seconds.
    Vec2 shift{};            ///< For the clips, the walls, and the places that bodies move to.
    bool armsPlayer = false; ///< A player without a weapon or options gets those of `other`.
};

/// Adds the clips of `other`, and those of its other parts that the profile does not have already. One that only has
/// the name of a part of the profile is renamed, in formulas too. Levels, the canvas, the rules and the player come
/// only if they are `copied`. Returns where the `copied` parts are now.
std::vector<Place> merge(Profile& profile, Profile other, const MergeOptions& options = {});

} // namespace graze
