// The synthesiser and the mixer, measured against what their parameters say.
#include "core/profile/Check.h"
#include "core/sound/Mixer.h"
#include "core/sound/SoundPresets.h"
#include "core/sound/Synthesiser.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"
#include "tests/core/support/Listening.h"

#include <numbers>
#include <set>

namespace tone_test {

using namespace graze;
using namespace graze::test;
using enum Sound::Wave;

namespace {

Sound steady(Sound::Wave wave, double pitch)
{
    return {.name = "s", .volume = 0.5, .wave = wave, .pitch = pitch, .sustain = 1, .decay = 0};
}

std::shared_ptr<const Samples> level(float value, std::size_t length = 10'000)
{
    return std::make_shared<const Samples>(length, StereoSample{value, value});
}

Samples mixed(Mixer& mixer, std::size_t length)
{
    Samples samples(length, {9, 9});
    mixer.mix(samples);
    return samples;
}

/// 0.001, 0.002 and so on.
class Ramp : public SampleStream {
public:
    explicit Ramp(std::size_t length) : m_length(length) {}

    std::size_t read(std::span<StereoSample> into) override
    {
        const std::size_t count = std::min(into.size(), m_length - m_at);
        for (StereoSample& sample : into.first(count))
            sample.left = sample.right = static_cast<float>(++m_at) / 1000;
        return count;
    }
    void seek(double to) override { m_at = static_cast<std::size_t>(to * sampleRate); }
    double seconds() const override { return static_cast<double>(m_length) / sampleRate; }

private:
    std::size_t m_length;
    std::size_t m_at = 0;
};

} // namespace

class ToneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachWaveHasItsFourierSeries()
    {
        constexpr double pi = std::numbers::pi;
        Sound pulse = steady(Square, 200);
        pulse.duty = 0.25;
        for (int k = 1; k <= 5; ++k) {
            const auto harmonic = [k](const Sound& sound) {
                return amplitudeAt(between(synthesise(sound), 0.1, 0.6), 200 * k) / sound.volume;
            };
            COMPARE_NEAR(harmonic(steady(Sine, 200)), k == 1 ? 1 : 0, 0.001);
            COMPARE_NEAR(harmonic(steady(Square, 200)), k % 2 * 4 / (pi * k), 0.002);
            COMPARE_NEAR(harmonic(steady(Saw, 200)), 2 / (pi * k), 0.002);
            COMPARE_NEAR(harmonic(steady(Triangle, 200)), k % 2 * 8 / (pi * pi * k * k), 0.002);
            COMPARE_NEAR(harmonic(pulse), 4 / (pi * k) * std::abs(std::sin(pi * k / 4)) / 1.5, 0.002);
        }
        COMPARE_NEAR(amplitudeAt(between(synthesise(pulse), 0.1, 0.6), 0), 0, 0.001);
    }

    void thePitchSlidesJumpsAndWavers()
    {
        Chance chance(1);
        for (int round = 0; round < 30; ++round) {
            Sound sound = steady(Sine, chance.between(1000, 2000));
            sound.slide = chance.between(-12, 12);
            sound.jump = chance.between(-12, 12);
            sound.jumpAt = 0.5;
            sound.vibrato = chance.between(0, 3);
            sound.vibratoRate = chance.between(0.5, 2);
            const Signal tone = synthesise(sound);
            for (const double t : {0.1, 0.45, 0.55, 0.9}) {
                const double semitones = sound.slide * t + (t > 0.5 ? sound.jump : 0) +
                                         sound.vibrato * std::sin(2 * std::numbers::pi * sound.vibratoRate * t);
                COMPARE_NEAR(12 * std::log2(pitchOf(between(tone, t - 0.005, t + 0.005)) / sound.pitch), semitones,
                             0.1);
            }
        }
    }

    void theEnvelopeRisesHoldsAndFalls()
    {
        const Signal tone = synthesise({.name = "s",
                                        .volume = 0.8,
                                        .wave = Sine,
                                        .pitch = 2000,
                                        .attack = 0.2,
                                        .sustain = 0.4,
                                        .punch = 1,
                                        .decay = 0.5});
        QCOMPARE(tone.size(), 48'510);
        for (const auto& [t, share] : {std::pair(0.05, 0.25), {0.2, 1}, {0.4, 0.75}, {0.6, 0.5}, {0.85, 0.25}})
            COMPARE_NEAR(peakOf(between(tone, t - 0.001, t + 0.001)), 0.8 * share, 0.01);
        COMPARE_NEAR(tone.front(), 0);
        COMPARE_NEAR(tone.back(), 0, 1e-4);
    }

    void theLowPassHalvesItsOwnFrequency()
    {
        for (const double hertz : {100.0, 500.0, 2000.0}) {
            Sound sound = steady(Sine, hertz);
            sound.lowPass = 500;
            COMPARE_NEAR(amplitudeAt(between(synthesise(sound), 0.1, 0.6), hertz),
                         0.5 / (1 + hertz * hertz / (500 * 500)), 0.002);
        }
    }

    void noToneExceedsItsVolume()
    {
        Chance chance(2);
        for (int round = 0; round < 200; ++round) {
            Profile profile;
            profile.sounds.push_back({.name = "s", .wave = static_cast<Sound::Wave>(round % 5)});
            for (const Field& field : fieldsOf(Part::Sound)) {
                const auto [least, most] = field.allowed;
                if (field.type == FieldType::Number)
                    setField(profile, {Part::Sound}, field,
                             std::array{least, most, chance.between(least, most)}[chance.below(3)] /
                                 (field.unit == Unit::Seconds ? 100 : 1));
            }
            const auto volume = static_cast<float>(profile.sounds[0].volume);
            QVERIFY(std::ranges::all_of(synthesise(profile.sounds[0]), [&](float s) { return std::abs(s) <= volume; }));
        }
    }

    void presetsAreAudibleAndVaryWithinTheLimits()
    {
        std::set<Signal> tones;
        for (std::size_t preset = 0; preset < soundPresetWords().size(); ++preset) {
            Profile profile;
            Sound& sound = profile.sounds.emplace_back(soundOf(static_cast<SoundPreset>(preset)));
            sound.name = "s";
            QVERIFY(peakOf(synthesise(sound)) > 0.08 && tones.insert(synthesise(sound)).second);
            for (std::uint64_t seed = 0; seed < 300; ++seed) {
                const Sound before = std::exchange(sound, varied(sound, seed));
                QVERIFY(sound != before && sound.wave == before.wave && sound.volume == before.volume);
                QVERIFY(std::abs(std::log2(sound.pitch / before.pitch)) < 0.5 && sound.slide * before.slide >= 0);
                QCOMPARE(reportOf(errorsIn(profile)), "");
            }
        }
    }

    void quietSoundsAddUpExactly()
    {
        Mixer mixer;
        mixer.setGains({0.5F, 0.25F});
        mixer.play(level(0.5F, 10), -0.5);
        mixer.play(level(0.25F, 20));
        const Samples samples = mixed(mixer, 30);
        QCOMPARE(samples[9], (StereoSample{0.375F, 0.25F}));
        QCOMPARE(samples[10], (StereoSample{0.125F, 0.125F}));
        QCOMPARE(samples[20], StereoSample{});
    }

    void voicesAreLimited()
    {
        Mixer mixer;
        const auto one = level(0.01F);
        for (int k = 0; k < 1000; ++k)
            mixer.play(one);
        COMPARE_NEAR(mixed(mixer, 1)[0].left, 0.01, 1e-6);
        for (int k = 0; k < 10; ++k) {
            mixer.play(one);
            mixed(mixer, 1);
        }
        COMPARE_NEAR(mixed(mixer, 300).back().left, 0.04, 1e-6);
        for (int k = 0; k < 1000; ++k)
            mixer.play(level(0.001F));
        COMPARE_NEAR(mixed(mixer, 300).back().left, 0.032, 1e-6);
        mixer.stopEffects();
        const Samples ending = mixed(mixer, 300);
        COMPARE_NEAR(ending[128].left, 0.016, 1e-6);
        QCOMPARE(ending.back(), StereoSample{});
    }

    void aDinIsTurnedDownAndNotClipped()
    {
        Samples sine;
        for (const float sample : synthesise(steady(Sine, 1000)))
            sine.push_back({2 * sample, 2 * sample});
        Mixer mixer;
        for (int k = 0; k < 40; ++k)
            mixer.play(std::make_shared<const Samples>(sine));
        const Signal din = leftOf(mixed(mixer, 2 * sampleRate));
        COMPARE_NEAR(peakOf(din), Mixer::ceiling, 1e-4);
        // Clipped, it would be a square wave, with a third of its amplitude at three times its frequency.
        QVERIFY(amplitudeAt(between(din, 0.1, 0.6), 3000) < 0.02 * amplitudeAt(between(din, 0.1, 0.6), 1000));
        mixer.play(level(0.5F));
        COMPARE_NEAR(mixed(mixer, 1)[0].left, 0.5, 1e-4);
    }

    void musicLoopsWithNoGap()
    {
        Chance chance(3);
        for (const std::size_t length : {1, 7, 512, 700}) {
            Mixer mixer;
            mixer.setMusic(std::make_shared<Ramp>(length));
            for (std::size_t at = 0; at < 3000;) {
                for (const StereoSample sample : mixed(mixer, 1 + chance.below(600)))
                    QCOMPARE(sample.right, static_cast<float>(at++ % length + 1) / 1000);
            }
            mixer.setMusic(std::make_shared<Ramp>(0));
            QCOMPARE(mixed(mixer, 300).back(), StereoSample{});
        }
    }
};

GRAZE_SUITE(ToneTest);

} // namespace tone_test

#include "ToneTest.moc"
