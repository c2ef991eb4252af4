// The editors of the fields that name files, and of the font.
#pragma once

#include "editor/inspector/Binding.h"

namespace graze {

/// Of the file of a stage, a picture or a sound.
QWidget* makeFileEditor(Binding& binding);

/// Of the files that a profile includes.
QWidget* makeIncludesEditor(Binding& binding);

QWidget* makeFontEditor(Binding& binding);

} // namespace graze
