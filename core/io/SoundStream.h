// A profile's sound, recorded or synthesised, as samples. libsndfile decodes, and libsamplerate changes the rate.
#pragma once

#include "core/io/MediaFiles.h"
#include "core/io/SoundContainer.h"
#include "core/profile/Problem.h"
#include "core/sound/SoundBank.h"

namespace graze {

struct OpenedRecording {
    std::shared_ptr<SampleStream> stream; ///< Its loop is that of the file.
    SoundContainer::Type type = SoundContainer::Type::Wav;
    QByteArray audio; ///< As in `SoundContainer`.
    int channels = 1;
};

tl::expected<OpenedRecording, Message> openRecording(const QByteArray& file, double volume = 1);

/// At the sound's volume. A recording is decoded only as it is read.
tl::expected<std::shared_ptr<SampleStream>, Message> streamOf(const Sound& sound);

/// The program's `SoundOpener`.
inline std::shared_ptr<SampleStream> openSound(const Sound& sound)
{
    return streamOf(sound).value_or(nullptr);
}

} // namespace graze
