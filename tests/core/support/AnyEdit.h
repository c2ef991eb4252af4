// The edits that the editor makes, chosen at random.
#pragma once

#include "core/profile/Fields.h"
#include "tests/core/support/Chance.h"

namespace graze::test {

/// The profile with ships, all three screens, and a dialogue with a portrait and music.
Profile withWholeGame(Profile profile);

/// Of the part at that place, or of the whole. It may leave errors, for which the editor would refuse it.
void editAtRandom(Profile& profile, Place place, Chance& chance);

/// Those of them that add, copy, rename or remove parts, and so can leave no error. Returns the part to select.
Place restructureAtRandom(Profile& profile, Place place, Chance& chance);

} // namespace graze::test
