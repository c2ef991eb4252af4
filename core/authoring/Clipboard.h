// Copying a selection of any parts out of one profile, and pasting it into that profile or another.
#pragma once

#include "core/profile/Place.h"

#include <map>

namespace graze {

/// When a clip starts and is cleared in the run that the designer sees, in seconds.
struct ClipRun {
    double start = 0;
    std::optional<double> cleared{};
};

/// Copied parts with all that they need, as a profile of their own.
struct Excerpt {
    Profile profile;
    /// Which of its parts were selected. Phases and actions are in a body that is only there to hold them.
    std::vector<Place> parts{};
    /// For each clip that waited for one that was not copied, that one's name. Its start now counts from 0.
    std::map<std::size_t, std::string> awaited{};
};

/// An emitter brings its first clip unless one of its clips is selected, and a body brings the triggers about it. A
/// variable that these parts use brings the triggers that set it. A line brings its whole clip, and stages are left
/// out. Without `runs`, clips start as early as they can.
Excerpt excerptOf(const Profile& profile, const std::vector<Place>& places, const std::vector<ClipRun>& runs = {});

/// For a profile that comes as text: its clips count as selected, or else its emitters, its bodies, and so on.
Excerpt wholeExcerpt(Profile profile);

struct PasteTarget {
    double start = 0; ///< Of the first clip, in seconds.
    /// Phases and actions go to the body that this part is, is in or fires. Phases go after the phase, if it is one.
    Place place{};
    /// A clip waits again for what it waited for, if the profile has a clip of that name that is cleared in time.
    std::vector<ClipRun> runs{};
};

/// Whether there is a body for the excerpt's phases and actions, if it has any.
bool canPaste(const Profile& profile, const Excerpt& excerpt, Place target);

/// Adds the selected parts, and shares what they need as `merge` does. The player, the rules, the canvas and a screen
/// replace the profile's own. Returns where the selected parts are now.
std::vector<Place> paste(Profile& profile, Excerpt excerpt, const PasteTarget& target);

} // namespace graze
