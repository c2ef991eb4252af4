// A run's sound, through the mixer of the desktop to the page.
#pragma once

#include "app/web/module/Files.h"
#include "core/sound/SoundBank.h"

namespace graze::web {

class Speaker {
public:
    /// Once the page has decoded the recordings. Until then it is silent.
    void open(const Profile& profile, const Files& files);

    /// After each step that is played in real time.
    void hear(const World& world);
    void stopMusic();
    void silence();

    /// Hands the page so many samples.
    void mix(std::size_t count);

private:
    SoundBank m_bank;
    Mixer m_mixer;
    bool m_playsMusic = false;
};

} // namespace graze::web
