// Which keys of the keyboard are the game's. Each can be given another, which replaces its letter, Space or Shift.
#pragma once

#include "core/sim/Keys.h"

#include <QString>

#include <array>
#include <optional>

class QKeyEvent;

namespace graze {

inline constexpr std::array gameKeys{Key::Up, Key::Left, Key::Down, Key::Right, Key::Fire, Key::Focus, Key::Bomb};

/// Unless rebound: arrows, Space, Shift, X, and W, A, S, D by their place on the keyboard, whatever is printed on them.
std::optional<Key> gameKeyOf(const QKeyEvent& event);

/// What the key does, and what the user presses for it beside the arrows. That is empty if another has taken it.
QString purposeOf(Key key);
QString keyNameOf(Key key);

/// A key that steers does nothing else, so a command of the game has a second key, which no layout puts under the
/// steering hand. Hints name that one when the first is known to be taken.
Qt::Key spareKeyOf(Qt::Key command);
QString commandKeyName(Qt::Key command);

/// True if the press has changed what is known of the layout, and so the names of keys.
bool learnLayout(const QKeyEvent& pressed);

/// Whether the key has a job in every window, and so cannot be the game's.
bool isReserved(const QKeyEvent& pressed);
/// Takes the pressed key away from whatever it was bound to.
void rebind(Key key, const QKeyEvent& pressed);
void resetBindings();

/// Reads them from the settings.
void loadBindings();

} // namespace graze
