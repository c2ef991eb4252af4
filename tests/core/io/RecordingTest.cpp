// WAV and Ogg Vorbis files, sound and damaged, and the warnings about a profile's sounds.
#include "core/io/BuiltIn.h"
#include "core/io/SoundFiles.h"
#include "core/io/SoundStream.h"
#include "core/sound/Looping.h"
#include "core/sound/Mixer.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"
#include "tests/core/support/Listening.h"

#include <QTemporaryDir>

namespace recording_test {

using namespace graze;
using namespace graze::test;

namespace {

Result<Audio> imported(const QByteArray& bytes)
{
    const QTemporaryDir folder;
    putFile(folder.filePath("音.wav"), bytes);
    return importRecording(folder.filePath("音.wav")).map([](const Sound& sound) { return *sound.data; });
}

Profile withRecording(const QByteArray& bytes, const QByteArray& use = "'player': {'sound': {'hit': 's'}}")
{
    return profileOf(use + ", 'sounds': {'s': {'volume': 1, 'data': '" + recordingOf(bytes).url->c_str() + "'}}");
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormOfWavHasItsPitchLevelAndLength()
    {
        const std::array rates{8000, 11'025, 22'050, 44'100, 48'000, 96'000, 192'000};
        std::size_t made = 0;
        for (const auto& [bits, isFloat] :
             {std::pair(8, false), {16, false}, {24, false}, {32, false}, {32, true}, {64, true}}) {
            for (const int variety : {0, 1, 2, 3}) {
                const WavForm form{rates[made++ % rates.size()], 1 + variety % 2, bits, isFloat, variety > 1};
                const Result<Audio> audio = imported(sineWav(form, 1000, 0.2));
                QCOMPARE(reportOf(audio), "");
                const Samples samples = effectOf(openSound({.name = "s", .data = *audio, .volume = 0.8}));
                COMPARE_NEAR(static_cast<double>(samples.size()), 0.2 * sampleRate, 8);
                COMPARE_NEAR(pitchOf(between(leftOf(samples), 0.05, 0.15)), 1000, 0.5);
                COMPARE_NEAR(amplitudeAt(between(leftOf(samples), 0.05, 0.15), 1000), 0.4, 0.005);
                COMPARE_NEAR(amplitudeAt(between(rightOf(samples), 0.05, 0.15), 1000), 0.4 / form.channels, 0.005);
            }
        }
    }

    void aWavFromAPipeStatesNoTrueLength()
    {
        QByteArray wav = sineWav({}, 1000, 0.2);
        for (const qsizetype at : {qsizetype{4}, wav.indexOf("data") + 4})
            wav.replace(at, 4, "\xff\xff\xff\xff");
        QCOMPARE(effectOf(openSound({.name = "s", .data = imported(wav).value()})).size(), 8820);
    }

    void oggMusicLoops()
    {
        const SoundBank bank(withRecording(contentsOf(dataPath("two-sines.ogg")), "'music': 's'"), openSound, {});
        QVERIFY(!bank.effects[0]); // It is not kept decoded.
        const std::shared_ptr<SampleStream> music = musicOf(bank.sounds[0], openSound(bank.sounds[0]));
        COMPARE_NEAR(music->seconds(), 2);
        Mixer mixer;
        mixer.setMusic(music);
        Samples samples(5 * sampleRate);
        mixer.mix(samples);
        for (const double from : {0.5, 1.9, 3.9, 4.7}) { // Two of these span the seam.
            COMPARE_NEAR(amplitudeAt(between(leftOf(samples), from, from + 0.2), 500), 0.5, 0.02);
            COMPARE_NEAR(amplitudeAt(between(rightOf(samples), from, from + 0.2), 750), 0.5, 0.02);
        }
    }

    void whatCannotBePlayedIsRefusedWithItsCause()
    {
        const QByteArray wav = sineWav({}, 440, 0.1);
        const QByteArray ogg = contentsOf(dataPath("two-sines.ogg"));
        for (const auto& [bytes, words] : {std::pair(QByteArray(), "not a WAV, Ogg"),
                                           {"ID3\3 an MP3", "not a WAV, Ogg"},
                                           {wav.left(30), "damaged"},
                                           {wav.left(4000), "cut short"},
                                           {ogg.left(1000), "damaged"},
                                           {ogg.chopped(200), "cut short"},
                                           {sineWav({}, 440, 0), "empty"},
                                           {sineWav({.channels = 6}, 440, 0.1), "6 channels"},
                                           {sineWav({.rate = 100}, 10, 1), "100 samples a second"},
                                           {sineWav({.rate = 1000, .bits = 8}, 100, 601), "601 s"}}) {
            VERIFY_SAYS(reportOf(imported(bytes)), {words});
            VERIFY_SAYS(reportOf(soundWarnings(withRecording(bytes))), {"sounds.s.data", words});
            QVERIFY(SoundBank(withRecording(bytes), openSound, {}).effects[0]->empty());
        }
        VERIFY_SAYS(reportOf(importRecording("/no/such.wav")), {"cannot be read"});
    }

    void damagedFilesStayWithinFullScale()
    {
        Chance chance(1);
        int refused = 0;
        const std::array files{sineWav({22'050, 2, 32, true, true}, 440, 0.02), sineWav({}, 440, 0.02),
                               contentsOf(dataPath("two-sines.ogg"))};
        for (int round = 0; round < 240; ++round) {
            QByteArray bytes = files[round % 3];
            for (int change = 0; change < 3; ++change)
                bytes[static_cast<int>(chance.below(round % 2 == 0 ? 80 : bytes.size()))] =
                    static_cast<char>(chance.below(256));
            const Profile profile = withRecording(bytes);
            refused += soundWarnings(profile).empty() ? 0 : 1;
            QVERIFY(std::ranges::all_of(effectOf(openSound(profile.sounds[0])),
                                        [](StereoSample s) { return std::abs(s.left) < 3; }));
        }
        QVERIFY(refused > 80 && refused < 240);
    }

    void warnsOfSoundsThatAreNotHeardInFull()
    {
        VERIFY_SAYS(reportOf(soundWarnings(profileOf("'sounds': {'s': {}}"))), {"sounds.s", "nothing plays"});
        VERIFY_SAYS(reportOf(soundWarnings(profileOf("'music': 's', 'sounds': {'s': {'sustain': 0, 'decay': 0}}"))),
                    {"nothing to hear"});
        const QByteArray lengthy = sineWav({.bits = 8}, 100, 13);
        QCOMPARE(reportOf(soundWarnings(withRecording(lengthy, "'music': 's'"))), "");
        Profile profile = withRecording(lengthy);
        VERIFY_SAYS(reportOf(soundWarnings(profile)), {"first 12 s"});
        for (int k = 0; k < 15; ++k) {
            profile.sounds.push_back(Sound(profile.sounds[0]));
            profile.bodies.emplace_back().sound.collect = profile.sounds.back().name = std::to_string(k);
        }
        VERIFY_SAYS(reportOf(Problems{soundWarnings(profile).back()}), {"14", "180 s"});
        const SoundBank bank(profile, openSound, {});
        QCOMPARE(bank.effects[14]->size(), 12 * sampleRate);
        QVERIFY(!bank.effects[15]);
    }

    void theBuiltInGamesHaveNoSuchWarnings()
    {
        int withMusic = 0;
        for (const QString& path : builtInGames()) {
            QCOMPARE(reportOf(soundWarnings(loadBuiltInProfile(path))), "");
            withMusic += loadBuiltInProfile(path).music ? 1 : 0;
        }
        QCOMPARE(withMusic, 1);
    }
};

GRAZE_SUITE(RecordingTest);

} // namespace recording_test

#include "RecordingTest.moc"
