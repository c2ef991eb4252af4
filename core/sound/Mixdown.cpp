#include "core/sound/Mixdown.h"

namespace graze {

void Mixdown::hear(const World& world)
{
    if (std::exchange(m_setup, world.setup) != world.setup)
        m_bank = SoundBank(world.profile(), m_open, m_bank);
    if (world.isRunning())
        m_music.hear(world);
    else
        m_music.play(nullptr);
    for (const Sound& sound : m_music.lacking())
        m_music.supply(sound, m_open(sound));
    m_music.update(m_mixer);
    m_bank.playCues(world, m_mixer);
}

Samples Mixdown::mixUpTo(double seconds)
{
    Samples samples(std::max(samplesIn(std::max(seconds, 0.0)), m_mixed) - m_mixed);
    m_mixer.mix(samples);
    m_mixed += samples.size();
    return samples;
}

} // namespace graze
