#include "app/web/PageRecording.h"

#include "core/base/Limits.h"
#include "core/sound/Looping.h"

namespace graze {
namespace {

/// Browsers disagree by up to 0.05 s on where an MP3 starts. So the file goes on for twice this long past the loop's
/// end, and both loop points move on by this much: the loop is then seamless wherever a browser starts.
constexpr double loopMargin = 0.1;
/// An MP3 of less than this has too few frames for some decoders.
constexpr double shortestMp3Seconds = 0.1;
constexpr double bytesPerKilobit = 125;

/// MP3 needs about half as many bits again as the newer codecs.
SoundEncoding encodingForPage(const OpenedRecording& recording, double seconds)
{
    const double own = static_cast<double>(recording.audio.size()) / bytesPerKilobit / recording.stream->seconds();
    return {seconds < shortestMp3Seconds ? SoundContainer::Type::Wav : SoundContainer::Type::Mp3, recording.channels,
            recording.channels == 1 ? std::clamp(1.5 * own, 56.0, 96.0) : std::clamp(1.5 * own, 80.0, 160.0)};
}

/// That depends on how libsndfile was built.
bool canWriteMp3()
{
    static const bool can = !encodedSound(*toneStream({}), shortestMp3Seconds, {SoundContainer::Type::Mp3}).isEmpty();
    return can;
}

} // namespace

PageRecording::PageRecording(OpenedRecording recording, Uses uses, Sound& sound) : m_recording(std::move(recording))
{
    if (m_recording.type == SoundContainer::Type::Mp3)
        return;
    const std::shared_ptr<SampleStream> music = musicOf(sound, m_recording.stream);
    const Loop loop = music->loop();
    if (canWriteMp3()) {
        const double asEffect = std::min(m_seconds, limits::effectSeconds);
        m_seconds = !uses.asEffect ? loop.end + 2 * loopMargin : uses.asMusic ? std::max(loop.end, asEffect) : asEffect;
        m_encoding = encodingForPage(m_recording, m_seconds);
    }
    if (!uses.asEffect)
        m_recording.stream = music;
    if (uses.asMusic) {
        const double shift = m_encoding && !uses.asEffect ? loopMargin : 0;
        sound.loopStart = loop.start + shift;
        sound.loopEnd = loop.end + shift;
    }
}

double PageRecording::expectedBytes() const
{
    return m_encoding ? m_seconds * m_encoding->kilobits * bytesPerKilobit
                      : static_cast<double>(m_recording.audio.size());
}

QByteArray PageRecording::file(const Progress& progress) const
{
    return m_encoding ? encodedSound(*m_recording.stream, m_seconds, *m_encoding, progress) : m_recording.audio;
}

} // namespace graze
