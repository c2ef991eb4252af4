// Music that changes with clips and screens, measured in what the mixer makes.
#include "core/sound/Mixdown.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"
#include "tests/core/support/Listening.h"

namespace music_change_test {

using namespace graze;
using namespace graze::test;

namespace {

/// "low" plays from the start, "high" from 1 s and "glide" from 2 s. A clip at 2.5 s names "glide" again.
Profile threeTunes()
{
    return profileOf("'music': 'low', 'sounds': {"
                     "'low': {'wave': 'sine', 'pitch': 200, 'volume': 0.4, 'sustain': 2, 'decay': 0}, "
                     "'high': {'wave': 'sine', 'pitch': 500, 'volume': 0.4, 'sustain': 2, 'decay': 0}, "
                     "'glide': {'wave': 'sine', 'pitch': 300, 'slide': 12, 'volume': 0.4, 'sustain': 2, 'decay': 0}}, "
                     "'timeline': [{'start': 2, 'music': 'glide'}, {'start': 1, 'music': 'high'}, "
                     "{'start': 2.5, 'music': 'glide'}]");
}

/// A platform that opens each sound at once.
struct Listener {
    MusicPlayer player;
    Mixer mixer;
    Signal heard;
    std::vector<std::weak_ptr<SampleStream>> opened;

    void listen(double seconds)
    {
        for (const Sound& sound : player.lacking()) {
            const std::shared_ptr<SampleStream> stream = toneStream(sound);
            opened.push_back(stream);
            player.supply(sound, stream);
        }
        player.update(mixer);
        Samples samples(samplesIn(seconds));
        mixer.mix(samples);
        std::ranges::copy(leftOf(samples), std::back_inserter(heard));
    }

    void play(World& world, Step steps)
    {
        for (; steps > 0; --steps) {
            step(world, Keys{});
            player.hear(world);
            listen(1.0 / 60);
        }
    }

    std::ptrdiff_t held() const
    {
        return std::ranges::count_if(opened, [](const auto& stream) { return !stream.expired(); });
    }
};

double largestJump(const Signal& signal)
{
    double largest = 0;
    for (std::size_t i = 1; i < signal.size(); ++i)
        largest = std::max<double>(largest, std::abs(signal[i] - signal[i - 1]));
    return largest;
}

} // namespace

class MusicChangeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachClipChangesItWithoutAClick()
    {
        Listener listener;
        World world(threeTunes(), {});
        for (int second = 0; second < 3; ++second) {
            listener.play(world, 60);
            QCOMPARE(listener.held(), second < 2 ? 2 : 1);
        }
        COMPARE_NEAR(pitchOf(between(listener.heard, 0.1, 1)), 200, 0.1);
        COMPARE_NEAR(pitchOf(between(listener.heard, 1.25, 2)), 500, 0.1);
        COMPARE_NEAR(amplitudeAt(between(listener.heard, 1.1, 1.15), 200), 0.2, 0.02); // Halfway through its fade.
        COMPARE_NEAR(pitchOf(between(listener.heard, 2.88, 2.92)), 300 * std::exp2(0.9), 2);
        // No steeper than two of these sines together.
        QVERIFY(largestJump(listener.heard) < 0.4 * 2 * std::numbers::pi * (500 + 360) / sampleRate);
        QCOMPARE(listener.opened.size(), 3);
    }

    void afterASeekOrAPauseItIsWhereTheRunIs()
    {
        for (const bool pauses : {false, true}) {
            Listener listener;
            World world = after(World(threeTunes(), {}), 125);
            listener.play(world, 7);
            if (pauses) {
                listener.player.stop();
                listener.listen(0.3);
                QCOMPARE(peakOf(Signal(listener.heard.end() - sampleRate / 4, listener.heard.end())), 0);
            }
            world = after(world, pauses ? 0 : 30);
            const double glided = world.seconds() - 2 + 0.08;
            listener.play(world, 6);
            const Signal last(listener.heard.end() - sampleRate / 25, listener.heard.end());
            COMPARE_NEAR(pitchOf(last), 300 * std::exp2(glided), 2);
            QVERIFY(largestJump(listener.heard) < 0.4 * 2 * std::numbers::pi * 600 / sampleRate);
        }
    }

    void aScreensMusicGoesOnUntilAnotherIsNamed()
    {
        const Profile profile = threeTunes();
        Listener listener;
        for (const char* name : {"glide", "glide", "low", "none such"}) {
            listener.player.play(soundNamed(profile, name));
            listener.listen(0.5);
        }
        COMPARE_NEAR(pitchOf(between(listener.heard, 0.88, 0.92)), 300 * std::exp2(0.9), 2);
        COMPARE_NEAR(pitchOf(between(listener.heard, 1.25, 1.5)), 200, 0.1);
        QCOMPARE(peakOf(between(listener.heard, 1.76, 2)), 0);
        QCOMPARE(listener.held(), 0);
    }
};

GRAZE_SUITE(MusicChangeTest);

} // namespace music_change_test

#include "MusicChangeTest.moc"
