// The player and the ships that take after it.
#pragma once

#include "core/profile/Fields.h"

namespace graze {

/// The player, and then each ship.
std::vector<Place> playersIn(const Profile& profile);

/// Whether it is a field that a ship has from the player unless it says otherwise.
bool isInherited(Place place, const Field& field);

/// Whether the field of a ship has a value other than the player's. That of any other part is always its own.
bool isOwn(const Profile& profile, Place place, const Field& field);

/// Adds a ship with another colour and speed, and with a weapon of its own if the player has one. The first time, a
/// ship that is the player as it stands goes before it, so that there are two to choose from.
Place addShip(Profile& profile, Translator translator);

} // namespace graze
