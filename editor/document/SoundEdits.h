// The ways in which the editor gets a new sound: from a preset, or from a file.
#pragma once

#include "core/sound/SoundPresets.h"

#include <QString>

class QWidget;

namespace graze {

/// With their names in the user's language.
std::vector<std::pair<SoundPreset, QString>> soundPresetChoices();

/// Under its own name, or that with a number.
Place addSound(Profile& profile, Sound sound);
Place addSound(Profile& profile, SoundPreset preset);

/// Named after its file. None if the user cancels, or has been told why the file will not do.
std::optional<Sound> askForRecording(QWidget* window);

} // namespace graze
