// Where a key is on the keyboard, whatever the layout and the platform call it.
#pragma once

#include <QKeyEvent>

namespace graze {

/// The key that an American keyboard has there, for the places that a game uses.
std::optional<Qt::Key> placeOf(const QKeyEvent& event);

/// Its own letter, or on a keyboard for another script the Latin one that shares its cap.
int latinKeyOf(const QKeyEvent& event);

} // namespace graze
