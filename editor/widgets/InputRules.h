// Where Qt's usual delivery of keys and drops would surprise a user of this window.
#pragma once

class QDropEvent;
class QWidget;

namespace graze {

/// - While a menu is open, a letter chooses its item and is no one-key shortcut.
/// - Ctrl with a letter stays the menus', though on X11 a text field would take some as Emacs does. Those that select,
///   copy, cut, paste, undo and redo are the field's.
/// - A file dropped on a text field goes to the window, instead of being typed as its address.
void applyInputRules(QWidget& window);

/// Graze never takes over what is dropped on it: accepting a move would tell its source to delete the original.
void acceptAsCopy(QDropEvent& event);

} // namespace graze
