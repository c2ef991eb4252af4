// Adds up effects and looping music, with a limit on voices and on loudness. It knows no device and no thread.
#pragma once

#include "core/sound/Samples.h"

#include <memory>

namespace graze {

class Mixer {
public:
    static constexpr std::size_t mostVoices = 32;
    static constexpr std::size_t mostVoicesOfASound = 4;
    /// No sample is ever louder.
    static constexpr float ceiling = 0.9F;
    /// What is cut off fades over so many samples.
    static constexpr std::size_t fadeLength = 256;

    /// Factors on the samples.
    struct Gains {
        float effects = 1;
        float music = 1;
    };

    void setGains(Gains gains) { m_gains = gains; }

    /// From -1, only left, to 1. Beyond a limit on voices, the oldest gives way.
    void play(std::shared_ptr<const Samples> sound, double pan = 0);
    void stopEffects();

    /// At its end, it goes back to the start of its loop. Both fades are in samples.
    void setMusic(std::shared_ptr<SampleStream> music, std::size_t fadeIn = 0);
    /// The mixer lets go of the stream at once.
    void stopMusic(std::size_t fadeOut = fadeLength);

    void mix(std::span<StereoSample> into);

private:
    struct Voice {
        std::shared_ptr<const Samples> sound;
        StereoSample gain;
        std::size_t at = 0;
        std::size_t end = 0;
    };

    void fadeOut(std::vector<Voice>::iterator voice);
    void readMusic(std::span<StereoSample> into);
    void limit(std::span<StereoSample> samples);

    Gains m_gains;
    std::vector<Voice> m_voices; ///< Oldest first.
    std::vector<Voice> m_fading;
    std::shared_ptr<SampleStream> m_music;
    std::size_t m_fadeIn = 0;
    std::size_t m_fadedIn = 0;
    Samples m_endOfMusic;   ///< Faded, and last first.
    float m_peak = ceiling; ///< Of late, before the limiter.
};

} // namespace graze
