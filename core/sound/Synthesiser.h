// Makes a tone from a sound's few parameters, in the manner of sfxr. Every platform gets the same samples.
#pragma once

#include "core/profile/Media.h"
#include "core/sound/Samples.h"

namespace graze {

/// Its attack, sustain and decay, in samples.
std::size_t lengthOfTone(const Sound& sound);

/// One channel, which never exceeds the sound's volume.
std::vector<float> synthesise(const Sound& sound);

} // namespace graze
