// What a window sounds like: the steps that it plays, their music, and a sound that is being tried out.
//
// It hears only of steps that are played in real time, so seeking, re-running and thumbnails are silent.
#pragma once

#include "core/io/SoundStream.h"
#include "core/sim/World.h"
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
    bool isReady() const { return !m_loading; }

    /// The world has just taken a step. Its music is where it would be had it played from the first step.
    void hear(const World& world);
    void playMusic(double fromSeconds);
    void stopMusic();
    /// Cuts off the effects too, and what is being tried out.
    void silence();

    /// Plays it as an effect, in place of the last that was tried.
    void audition(const Sound& sound);

Q_SIGNALS:
    void noticed(const QString& text);

private:
    void open();
    void change(const std::function<void(Mixer&)>& how);

    Volumes m_volumes;
    std::optional<Speaker> m_speaker;
    std::shared_ptr<const Profile> m_profile;
    std::shared_ptr<const RunSetup> m_setup; ///< Of the last world that was heard.
    std::shared_ptr<const SoundBank> m_bank = std::make_shared<const SoundBank>();
    bool m_loading = false;
    bool m_playsMusic = false;
    Step m_lastStep = 0;
    LatestJob m_loader;
    LatestJob m_auditions;
};

} // namespace graze
