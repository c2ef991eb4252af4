#include "editor/devices/Soundtrack.h"

namespace graze {

void Soundtrack::change(const std::function<void(Mixer&)>& how)
{
    if (m_speaker)
        m_speaker->change(how);
}

void Soundtrack::setVolumes(const Volumes& volumes)
{
    m_volumes = volumes;
    // Squared, so that equal moves of a slider sound about equal.
    const auto gainOf = [&](double volume) { return volumes.muted ? 0 : static_cast<float>(volume * volume); };
    change([&](Mixer& mixer) { mixer.setGains({gainOf(volumes.effects), gainOf(volumes.music)}); });
}

void Soundtrack::open()
{
    if (m_speaker)
        return;
    m_speaker.emplace();
    setVolumes(m_volumes);
}

void Soundtrack::prepare(const std::shared_ptr<const Profile>& profile)
{
    const std::shared_ptr<const Profile> before = std::exchange(m_profile, profile);
    if (before && before->sounds == profile->sounds && before->music == profile->music &&
        effectsAmong(*before) == effectsAmong(*profile))
        return;
    if (!profile->sounds.empty())
        open();
    if (!m_speaker || !m_speaker->isOpen())
        return;
    m_loading = true;
    m_loader.start([this, profile, earlier = m_bank](const LatestJob::Context& job) {
        const auto bank = std::make_shared<const SoundBank>(*profile, openSound, *earlier,
                                                            [&](double) { return !job.isSuperseded(); });
        job.post([this, bank] {
            if (bank->music != m_bank->music)
                stopMusic();
            m_bank = bank;
            m_loading = false;
        });
    });
}

void Soundtrack::hear(const World& world)
{
    if (std::exchange(m_setup, world.setup) != world.setup)
        prepare(world.setup->sharedProfile);
    if (std::exchange(m_lastStep, world.step) + 1 != world.step)
        stopMusic();
    if (m_loading || m_bank->sounds.empty())
        return;
    playMusic(world.setup->seconds(world.step - 1));
    change([&](Mixer& mixer) { m_bank->playCues(world, mixer); });
}

void Soundtrack::playMusic(double fromSeconds)
{
    if (const std::shared_ptr<SampleStream> music = m_playsMusic ? nullptr : m_bank->musicFrom(fromSeconds)) {
        m_playsMusic = true;
        change([&](Mixer& mixer) { mixer.setMusic(music); });
    }
}

void Soundtrack::stopMusic()
{
    if (std::exchange(m_playsMusic, false))
        change([](Mixer& mixer) { mixer.setMusic(nullptr); });
}

void Soundtrack::silence()
{
    stopMusic();
    m_auditions.cancel();
    change([](Mixer& mixer) { mixer.stopEffects(); });
}

void Soundtrack::audition(const Sound& sound)
{
    open();
    if (!m_speaker->isOpen())
        return Q_EMIT noticed(tr("No sound device was found."));
    if (m_volumes.muted || m_volumes.effects == 0)
        return Q_EMIT noticed(tr("The sound is turned off in the Options menu."));
    m_auditions.start([this, sound](const LatestJob::Context& job) {
        job.post([this, samples = std::make_shared<const Samples>(effectOf(openSound(sound)))] {
            change([&](Mixer& mixer) {
                mixer.stopEffects();
                mixer.play(samples);
            });
        });
    });
}

} // namespace graze
