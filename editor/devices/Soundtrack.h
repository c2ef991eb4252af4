// What a window sounds like: the steps that it plays, their music, and a sound that is being tried out.
//
// It hears only of steps that are played in real time, so seeking, re-running and thumbnails are silent.
#pragma once

#include "core/io/SoundStream.h"
#include "core/sound/MusicPlayer.h"
#include "editor/devices/Speaker.h"
#include "editor/widgets/LatestJob.h"

namespace graze {

/// Each from 0 to 1, as a slider shows it.
struct Volumes {
    double effects = 1;
    double music = 1;
    bool muted = false;
};

class Soundtrack : public QObject {
    Q_OBJECT

public:
    const Volumes& volumes() const { return m_volumes; }
    void setVolumes(const Volumes& volumes);

    /// Starts to get its sounds ready. The sound device is opened for the first profile that has any.
    void prepare(const std::shared_ptr<const Profile>& profile);
    bool isReady() const { return !m_loading && m_opening.empty(); }

    /// The world has just taken a step. Its music is where it would be had it played from the first step.
    void hear(const World& world);
    /// Loops the profile's sound of that name, as a screen does. It goes on if it is playing already; none is silence.
    void playMusic(const Profile& profile, const std::optional<std::string>& name);
    /// Plays the profile's sound of that name once, as a menu does.
    void playEffect(const Profile& profile, const std::optional<std::string>& name);
    void stopMusic();
    /// Cuts off the effects too, and what is being tried out.
    void silence();

    /// Plays it as an effect, in place of the last that was tried.
    void audition(const Sound& sound);
    /// Plays the music of the profile that was prepared last, unless other music is playing.
    void auditionMusic();
    void endMusicAudition();

Q_SIGNALS:
    void noticed(const QString& text);

private:
    void open();
    void updateMusic();
    void change(const std::function<void(Mixer&)>& how);

    Volumes m_volumes;
    std::optional<Speaker> m_speaker;
    std::shared_ptr<const Profile> m_profile;
    std::shared_ptr<const RunSetup> m_setup; ///< Of the last world that was heard.
    std::shared_ptr<const SoundBank> m_bank = std::make_shared<const SoundBank>();
    bool m_loading = false;
    MusicPlayer m_music;
    std::vector<Sound> m_opening; ///< The music that is being opened.
    bool m_auditionsMusic = false;
    std::optional<std::pair<Sound, std::shared_ptr<const Samples>>> m_menuEffect;
    LatestJob m_loader;
    LatestJob m_musicLoader;
    LatestJob m_auditions;
};

} // namespace graze
