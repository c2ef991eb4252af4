#include "core/io/SoundFiles.h"

#include "core/base/Limits.h"
#include "core/io/Files.h"
#include "core/io/SoundEncoding.h"
#include "core/io/SoundStream.h"
#include "core/profile/Campaign.h"
#include "core/sound/Looping.h"
#include "core/sound/Synthesiser.h"

#include <map>
#include <mutex>

namespace graze {
namespace {

/// Of a recording, which is decoded for this only once as long as any profile holds it.
tl::expected<double, Message> secondsOf(const Sound& sound, const Progress& progress)
{
    static std::mutex mutex;
    static std::map<std::weak_ptr<const std::string>, tl::expected<double, Message>, std::owner_less<>> known;
    std::unique_lock lock(mutex);
    std::erase_if(known, [](const auto& entry) { return entry.first.expired(); });
    if (const auto found = known.find(sound.data->url); found != known.end())
        return found->second;
    lock.unlock();
    const auto seconds = surveyOf(sound, progress).map([](const SoundSurvey& survey) { return survey.seconds; });
    const bool isWhole = !progress || progress(1);
    lock.lock();
    if (isWhole)
        known.emplace(sound.data->url, seconds);
    return seconds;
}

tl::expected<SoundSurvey, Message> surveyOfStream(const Sound& sound, SampleStream& stream, const Progress& progress)
{
    constexpr std::size_t stretches = 400;
    constexpr double missableSeconds = 0.02; // A change of rate loses a few samples at the end.
    SoundSurvey survey{stream.seconds(), {}, loopOf(sound, stream)};
    Samples stretch(1 + samplesIn(survey.seconds) / stretches);
    double heard = 0;
    while (const std::size_t count = stream.read(stretch)) {
        float& peak = survey.peaks.emplace_back();
        for (const StereoSample sample : std::span(stretch).first(count))
            peak = std::max({peak, std::abs(sample.left), std::abs(sample.right)});
        heard += static_cast<double>(count) / sampleRate;
        if (progress && !progress(std::min(1.0, heard / survey.seconds)))
            return survey;
    }
    if (heard < survey.seconds - missableSeconds)
        return tl::unexpected(
            Message{translate("Sound", "the recording is damaged: only %1 of its %2 s can be read"),
                    {numberText(std::round(heard * 100) / 100), numberText(std::round(survey.seconds * 100) / 100)}});
    return survey;
}

/// As Ogg Vorbis, at a bit rate that leaves it within the limit.
Result<Sound> compressedRecording(const OpenedRecording& recording, const Progress& progress)
{
    constexpr double bestKilobits = 144;
    constexpr double roomInKilobits = 0.8 * limits::recordingBytes / 125;
    SampleStream& stream = *recording.stream;
    stream.seek(0);
    const SoundEncoding encoding{SoundContainer::Type::Ogg, recording.channels,
                                 std::min(bestKilobits, roomInKilobits / stream.seconds())};
    const QByteArray file = encodedSound(stream, stream.seconds(), encoding, progress);
    if (file.isEmpty() || file.size() > static_cast<qsizetype>(limits::recordingBytes))
        return failure({{translate("Sound", "the file is larger than %1 MB; shorten it, or save it as Ogg Vorbis"),
                         {std::to_string(limits::recordingBytes >> 20U)}}});
    Sound sound{.name = {}, .data = embeddedSound(encoding.type, file), .volume = 1};
    if (const std::optional<Loop> loop = loopOf(sound, stream); loop && loop != Loop{0, stream.seconds()}) {
        sound.loopStart = loop->start;
        sound.loopEnd = loop->end;
    }
    return sound;
}

Result<Sound> importedRecording(const QByteArray& file, const Progress& progress)
{
    const auto recording = openRecording(file);
    if (!recording)
        return failure({recording.error()});
    if (file.size() <= static_cast<qsizetype>(limits::recordingBytes)) {
        Sound sound{.name = {}, .data = embeddedSound(recording->type, file), .volume = 1};
        const auto seconds = secondsOf(sound, progress);
        return seconds ? Result<Sound>(std::move(sound)) : failure({seconds.error()});
    }
    constexpr double shareOfSurvey = 0.2;
    const auto part = [&](double from, double to) {
        return [&progress, from, to](double done) { return !progress || progress(from + done * (to - from)); };
    };
    const auto survey = surveyOfStream(Sound(), *recording->stream, part(0, shareOfSurvey));
    return survey ? compressedRecording(*recording, part(shareOfSurvey, 1)) : failure({survey.error()});
}

bool hasLoop(const Sound& sound)
{
    const std::shared_ptr<SampleStream> stream = openSound(sound);
    return stream && loopOf(sound, *stream);
}

} // namespace

Result<Sound> importRecording(const QString& path, const Progress& progress)
{
    return readFile(path, importedSoundBytes).and_then([&](const QByteArray& file) {
        return importedRecording(file, progress);
    });
}

tl::expected<SoundSurvey, Message> surveyOf(const Sound& sound, const Progress& progress)
{
    return streamOf(sound).and_then(
        [&](const std::shared_ptr<SampleStream>& stream) { return surveyOfStream(sound, *stream, progress); });
}

Problems soundWarnings(const Profile& profile, const Progress& progress)
{
    Problems warnings;
    const std::vector<bool> isEffect = effectsAmong(profile);
    double allEffects = 0;
    for (std::size_t index = 0; index < profile.sounds.size() && warnings.size() < limits::problemsReported; ++index) {
        const Sound& sound = profile.sounds[index];
        const bool isPlayed = isEffect[index] || playsAsMusic(profile, sound.name);
        if (isMissing(profile, {Part::Sound, index}) || (!isPlayed && sound.stated.includedFrom != 0))
            continue;
        const auto warn = [&](std::string_view key, Message message) {
            warnings.push_back(problemAt(profile, {Part::Sound, index}, key, std::move(message)));
            warnings.back().severity = Problem::Severity::Warning;
        };
        const tl::expected<double, Message> seconds =
            sound.data ? secondsOf(sound, progress) : static_cast<double>(lengthOfTone(sound)) / sampleRate;
        if (progress && !progress(0))
            break;
        allEffects += isEffect[index] ? std::min(seconds.value_or(0), limits::effectSeconds) : 0;
        if (!seconds)
            warn("data", seconds.error());
        else if (!isPlayed)
            warn({}, {translate("Sound", "nothing plays this sound")});
        else if (*seconds == 0)
            warn("sustain", {translate("Sound", "with no attack, sustain or decay, there is nothing to hear")});
        else if (playsAsMusic(profile, sound.name) && !hasLoop(sound))
            warn("loopStart", {translate("Sound", "the loop must start at least %1 s before it ends, and within the "
                                                  "sound; the whole sound is repeated instead"),
                               {numberText(shortestLoopSeconds)}});
        else if (isEffect[index] && allEffects > limits::secondsOfAllEffects)
            warn({}, {translate("Sound", "this is not played: the effects together may last %1 s"),
                      {numberText(limits::secondsOfAllEffects)}});
        else if (isEffect[index] && *seconds > limits::effectSeconds)
            warn("data", {translate("Sound", "only the first %1 s are played, unless it is the game's music"),
                          {numberText(limits::effectSeconds)}});
    }
    return warnings;
}

} // namespace graze
