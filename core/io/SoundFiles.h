// Sound files into the `data:` URLs that a profile keeps them in, and what is wrong with a profile's sounds.
#pragma once

#include "core/profile/Problem.h"
#include "core/sim/Progress.h"

#include <QString>

namespace graze {

/// A WAV or Ogg Vorbis file that can be played to its end, byte for byte.
Result<Audio> importRecording(const QString& path, const Progress& progress = {});

/// What listening to all of a sound tells.
struct SoundSurvey {
    double seconds = 0;
    std::vector<float> peaks; ///< Of equal stretches, for drawing.
};

/// Unfinished if `progress` ends the work.
tl::expected<SoundSurvey, Message> surveyOf(const Sound& sound, const Progress& progress = {});

/// Of sounds that are unused, damaged or too long, until `progress` ends the work.
Problems soundWarnings(const Profile& profile, const Progress& progress = {});

} // namespace graze
