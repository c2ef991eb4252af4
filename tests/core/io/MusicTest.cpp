// Music as people have it: compressed, tagged, and with an intro before its loop.
#include "core/io/BuiltIn.h"
#include "core/io/SoundEncoding.h"
#include "core/io/SoundFiles.h"
#include "core/io/SoundStream.h"
#include "core/sound/Looping.h"
#include "core/sound/MusicPlayer.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"
#include "tests/core/support/Listening.h"

#include <QTemporaryDir>
#include <QtEndian>

namespace music_test {

using namespace graze;
using namespace graze::test;

namespace {

/// tests/data/sounds/make.sh says what they hold.
QByteArray tonesIn(const QString& name)
{
    return contentsOf(dataPath("sounds/" + name));
}

Result<Sound> importedSound(const QByteArray& bytes)
{
    const QTemporaryDir folder;
    putFile(folder.filePath("song"), bytes);
    return importRecording(folder.filePath("song"));
}

Profile withMusic(Sound sound)
{
    Profile profile;
    profile.music = sound.name = "song";
    profile.sounds = {sound};
    return profile;
}

Signal heard(const Sound& sound, double from, double seconds)
{
    Mixer mixer;
    const std::shared_ptr<SampleStream> music = musicOf(sound, openSound(sound));
    music->seek(positionAfter(from, music->loop()));
    mixer.setMusic(music);
    Samples samples(samplesIn(seconds));
    mixer.mix(samples);
    return leftOf(samples);
}

/// The last sample of the loop is included in it.
QByteArray withSamplerLoop(QByteArray wav, quint32 first, quint32 last)
{
    wav += "smpl";
    for (const quint32 number : {60U, 0U, 0U, 0U, 60U, 0U, 0U, 0U, 1U, 0U, 0U, 0U, first, last, 0U, 0U})
        wav.append(reinterpret_cast<const char*>(std::array{qToLittleEndian(number)}.data()), 4);
    qToLittleEndian(static_cast<quint32>(wav.size() - 8), wav.data() + 4);
    return wav;
}

} // namespace

class MusicTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTypeIsHeardWholeWhateverTagsSurroundIt()
    {
        const QByteArray id3v1 = QByteArray("TAGA title").leftJustified(128, '\0');
        const QByteArray id3v2 = QByteArray::fromHex("49443303000000000200") + QByteArray(256, '\0');
        for (const auto& [name, type] : {std::pair("loop-with-cover.ogg", "ogg"),
                                         {"loop.opus", "ogg"},
                                         {"loop.flac", "flac"},
                                         {"piped.flac", "flac"},
                                         {"with-cover.mp3", "mpeg"},
                                         {"uncounted.mp3", "mpeg"},
                                         {"adpcm.wav", "wav"}}) {
            for (const QByteArray& file : {tonesIn(name), tonesIn(name) + id3v1, id3v2 + tonesIn(name)}) {
                const Result<Sound> sound = importedSound(file);
                QVERIFY2(sound, qPrintable(name + reportOf(sound)));
                QVERIFY(sound->data->url->starts_with(std::string("data:audio/") + type + ';'));
                QCOMPARE(fileIn(*sound->data), file);
                const Signal all = leftOf(effectOf(openSound(*sound)));
                QVERIFY2(all.size() + 20 > samplesIn(1.3) && all.size() < samplesIn(1.55),
                         name); // Some end in padding.
                for (const auto& [from, hertz] : {std::pair(0.1, 300), {0.6, 600}, {1.15, 900}})
                    COMPARE_NEAR(amplitudeAt(between(all, from, from + 0.1), hertz), 0.5, 0.04);
            }
        }
    }

    void theIntroPlaysOnceAndThenTheLoop()
    {
        const QByteArray wav =
            encodedSound(*openRecording(tonesIn("loop.flac"))->stream, 1.3, {SoundContainer::Type::Wav, 1});
        Sound byFields = importedSound(tonesIn("with-cover.mp3")).value();
        byFields.loopStart = 0.5;
        byFields.loopEnd = 1;
        std::vector sounds{byFields};
        for (const QByteArray& file : {tonesIn("loop-with-cover.ogg"), tonesIn("loop.opus"), tonesIn("loop.flac"),
                                       withSamplerLoop(wav, 22'050, 44'099)})
            sounds.push_back(importedSound(file).value());
        for (const Sound& sound : sounds) {
            QVERIFY(surveyOf(sound)->loop == Loop({0.5, 1}));
            QCOMPARE(reportOf(soundWarnings(withMusic(sound))), "");
            const Signal played = heard(sound, 0, 3);
            COMPARE_NEAR(amplitudeAt(between(played, 0.1, 0.4), 300), 0.5, 0.03);
            // A slip of ten samples at each of the four seams would take a third off this.
            COMPARE_NEAR(amplitudeAt(between(played, 0.5, 3), 600), 0.5, 0.03);
            COMPARE_NEAR(amplitudeAt(heard(sound, 0.2, 0.2), 300), 0.5, 0.03);
            for (const double from : {1.1, 1.4, 60.2})
                COMPARE_NEAR(amplitudeAt(heard(sound, from, 1), 600), 0.5, 0.03);
        }
    }

    void aSeekLandsOnItsSample()
    {
        Sound vorbis;
        for (const QString& path : builtInGames()) {
            const Profile profile = loadBuiltInProfile(path);
            if (const Sound* music = soundNamed(profile, profile.music); music && music->data)
                vorbis = *music;
        }
        Sound mp3 = vorbis;
        mp3.data = embeddedSound(SoundContainer::Type::Mp3,
                                 encodedSound(*openSound(vorbis), 3, {SoundContainer::Type::Mp3, 2, 64}));
        Chance chance(5);
        for (const Sound& sound : {vorbis, mp3}) {
            const std::shared_ptr<SampleStream> stream = openSound(sound);
            Samples whole(samplesIn(stream->seconds()));
            QCOMPARE(stream->read(whole), whole.size());
            for (int round = 0; round < 40; ++round) {
                Samples some(200);
                const std::size_t at =
                    whole.size() - some.size() - chance.below(round % 2 ? whole.size() - 200 : 60'000);
                stream->seek(static_cast<double>(at) / sampleRate);
                QCOMPARE(stream->read(some), some.size());
                for (std::size_t i = 0; i < some.size(); ++i)
                    COMPARE_NEAR(some[i].left, whole[at + i].left, 1e-4);
            }
        }
    }

    void loopPointsThatLeaveNoLoopAreIgnoredWithAWarning()
    {
        Sound sound = importedSound(tonesIn("loop.flac")).value();
        sound.loopStart = 2;
        VERIFY_SAYS(reportOf(soundWarnings(withMusic(sound))), {"loopStart", "whole sound is repeated"});
        COMPARE_NEAR(amplitudeAt(between(heard(sound, 0, 2), 1.4, 1.7), 300), 0.5, 0.03);
    }

    void aFileThatIsCutShortIsRefused()
    {
        for (const char* name : {"loop-with-cover.ogg", "loop.opus", "loop.flac", "with-cover.mp3"}) {
            const QByteArray file = tonesIn(name);
            const QString report = reportOf(importedSound(file.chopped(file.size() / 8)));
            QVERIFY2(report.contains("cut short") || report.contains("damaged"), name);
        }
    }

    void aLargeFileIsCompressedAndKeepsItsLoop()
    {
        const QByteArray wav = sineWav({.channels = 2, .bits = 64, .isFloat = true}, 1000, 12);
        QVERIFY(wav.size() > static_cast<qsizetype>(limits::recordingBytes));
        const Sound sound = importedSound(withSamplerLoop(wav, 44'100, 88'199)).value();
        QVERIFY(sound.data->url->size() < 500'000);
        QVERIFY(surveyOf(sound)->loop == Loop({1, 2}));
        COMPARE_NEAR(surveyOf(sound)->seconds, 12);
        COMPARE_NEAR(amplitudeAt(heard(sound, 0, 3), 1000), 0.5, 0.02);
    }
};

GRAZE_SUITE(MusicTest);

} // namespace music_test

#include "MusicTest.moc"
