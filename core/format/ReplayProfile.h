// What a replay's file holds of its game. It needs no other file, and stays small however large the game's art is.
#pragma once

#include "core/profile/Profile.h"

namespace graze {

/// The game with its stages and included parts written into it. A project loses its pictures, recordings and font, and
/// so does a campaign that has more than a few of them embedded. A profile of one file stays whole.
Profile profileForReplay(Profile game);

} // namespace graze
