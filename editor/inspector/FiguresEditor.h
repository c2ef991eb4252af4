// The ticks that choose which figures are written over the game.
#pragma once

#include "editor/inspector/Binding.h"

class QCheckBox;

namespace graze {

/// A tick that shows the figure of that name: one of the field's words, or a variable.
QCheckBox* makeFigureTick(Document& document, const std::function<std::string()>& name);
/// In any letter case.
bool showsFigure(const Profile& profile, const std::string& name);

/// It is made for the variables that there are. The form is built anew when their number changes.
QWidget* makeFiguresEditor(Binding& binding);

} // namespace graze
