// A profile's sound, recorded or synthesised, as samples. libsndfile decodes, and libsamplerate changes the rate.
#pragma once

#include "core/profile/Problem.h"
#include "core/sound/SoundBank.h"

namespace graze {

/// At the sound's volume. A recording is decoded only as it is read.
tl::expected<std::shared_ptr<SampleStream>, Message> streamOf(const Sound& sound);

/// The program's `SoundOpener`.
inline std::shared_ptr<SampleStream> openSound(const Sound& sound)
{
    return streamOf(sound).value_or(nullptr);
}

} // namespace graze
