// A run's sound, through the mixer of the desktop to the page.
#pragma once

#include "app/web/module/Files.h"
#include "core/sound/MusicPlayer.h"
#include "core/sound/SoundBank.h"

namespace graze::web {

class Speaker {
public:
    /// Once the page can decode recordings. Until then it is silent. The files must outlast this.
    void open(const std::shared_ptr<const Profile>& game, const Files& files);

    /// After each step that is played in real time.
    void hear(const World& world);
    /// Loops the profile's sound of that name, as a screen does. It goes on if it is playing already; none is silence.
    void playMusic(const Profile& profile, const std::optional<std::string>& name);
    /// Plays the profile's sound of that name once, as a menu does.
    void playEffect(const Profile& profile, const std::optional<std::string>& name);
    void stopMusic();
    void silence();
    void setGains(Mixer::Gains gains) { m_mixer.setGains(gains); }

    /// Hands the page so many samples.
    void mix(std::size_t count);

private:
    class DecodedStream;

    void prepare(const std::shared_ptr<const Profile>& game);
    /// None until the browser has decoded the sound, which the first call asks it to do.
    std::optional<std::shared_ptr<SampleStream>> streamOf(const Sound& sound);
    /// Takes over what has been decoded by now.
    void update();

    const Files* m_files = nullptr;
    std::shared_ptr<const Profile> m_profile;
    bool m_lacksEffects = false;
    SoundBank m_bank;
    MusicPlayer m_music;
    Mixer m_mixer;
    std::optional<Sound> m_menuSound;
    std::shared_ptr<const Samples> m_menuEffect;
    bool m_isMenuEffectDue = false;
    std::vector<std::shared_ptr<DecodedStream>> m_asked; ///< By the last update. The browser lets go of all others.
};

} // namespace graze::web
