#include "app/web/PageProfile.h"

#include "core/base/Limits.h"
#include "core/io/SoundEncoding.h"
#include "core/io/SoundStream.h"
#include "core/profile/Campaign.h"
#include "core/sound/Looping.h"

namespace graze {
namespace {

/// Browsers disagree by up to 0.05 s on where an MP3 starts. So the file goes on for twice this long past the loop's
/// end, and both loop points move on by this much: the loop is then seamless wherever a browser starts.
constexpr double loopMargin = 0.1;
/// An MP3 of less than this has too few frames for some decoders.
constexpr double shortestMp3Seconds = 0.1;

/// MP3 needs about half as many bits again as the newer codecs.
SoundEncoding encodingForPage(const OpenedRecording& recording, double seconds)
{
    const double own = static_cast<double>(recording.audio.size()) / 125 / recording.stream->seconds();
    return {seconds < shortestMp3Seconds ? SoundContainer::Type::Wav : SoundContainer::Type::Mp3, recording.channels,
            recording.channels == 1 ? std::clamp(1.5 * own, 56.0, 96.0) : std::clamp(1.5 * own, 80.0, 160.0)};
}

void makePlayableInBrowsers(Sound& sound, bool isMusic, bool isEffect)
{
    const auto recording = openRecording(fileIn(*sound.data));
    if (!recording || (!isMusic && !isEffect)) { // The window does not play it either.
        sound.data = embeddedSound(SoundContainer::Type::Wav, "none");
        return;
    }
    if (recording->type == SoundContainer::Type::Mp3) {
        sound.data = embeddedSound(recording->type, recording->audio);
        return;
    }
    const std::shared_ptr<SampleStream> music = musicOf(sound, recording->stream);
    const Loop loop = music->loop();
    const double asEffect = std::min(recording->stream->seconds(), limits::effectSeconds);
    const double seconds = !isEffect ? loop.end + 2 * loopMargin : isMusic ? std::max(loop.end, asEffect) : asEffect;
    const SoundEncoding encoding = encodingForPage(*recording, seconds);
    const QByteArray file = encodedSound(isEffect ? *recording->stream : *music, seconds, encoding);
    if (!file.isEmpty())
        sound.data = embeddedSound(encoding.type, file);
    if (isMusic) {
        const double shift = isEffect || file.isEmpty() ? 0 : loopMargin;
        sound.loopStart = loop.start + shift;
        sound.loopEnd = loop.end + shift;
    }
}

} // namespace

Profile profileForPage(Profile profile)
{
    for (Picture& picture : profile.pictures)
        picture.source.reset();
    const std::vector<bool> isEffect = effectsAmong(profile);
    for (std::size_t index = 0; index < profile.sounds.size(); ++index) {
        if (Sound& sound = profile.sounds[index]; sound.data)
            makePlayableInBrowsers(sound, playsAsMusic(profile, sound.name), isEffect[index]);
    }
    return profile;
}

} // namespace graze
