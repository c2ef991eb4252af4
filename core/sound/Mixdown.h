// A run's sound for a file: it waits for every recording, and is mixed as fast as it is asked for.
#pragma once

#include "core/sound/MusicPlayer.h"
#include "core/sound/SoundBank.h"

namespace graze {

class Mixdown {
public:
    explicit Mixdown(SoundOpener open) : m_open(std::move(open)) {}

    /// The world has just taken a step, whose sounds begin with the next sample.
    void hear(const World& world);
    /// The samples from where it is up to that time; none if it is past that.
    Samples mixUpTo(double seconds);

private:
    SoundOpener m_open;
    std::shared_ptr<const RunSetup> m_setup;
    SoundBank m_bank;
    MusicPlayer m_music;
    Mixer m_mixer;
    std::size_t m_mixed = 0;
};

} // namespace graze
