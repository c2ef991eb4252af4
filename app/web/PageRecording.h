// A recording as a page carries it: as MP3 or plain WAV, the only types that every browser decodes.
#pragma once

#include "core/io/SoundEncoding.h"
#include "core/io/SoundStream.h"

namespace graze {

/// It knows its size and its loop at once. Only `file` takes time.
class PageRecording {
public:
    struct Uses {
        bool asMusic = false;
        bool asEffect = false;
    };

    /// Gives the sound the loop points that it needs with the new file.
    PageRecording(OpenedRecording recording, Uses uses, Sound& sound);

    SoundContainer::Type type() const { return m_encoding ? m_encoding->type : m_recording.type; }
    double expectedBytes() const;
    QByteArray file(const Progress& progress) const;

private:
    OpenedRecording m_recording;
    double m_seconds = m_recording.stream->seconds();
    std::optional<SoundEncoding> m_encoding; ///< Without one, the file stays as it is.
};

} // namespace graze
