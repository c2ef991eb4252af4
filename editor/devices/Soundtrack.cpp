#include "editor/devices/Soundtrack.h"

#include "core/profile/Campaign.h"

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
    const Profile& stage = firstStageOf(*profile);
    if (!profile->sounds.empty() || !stage.sounds.empty())
        open();
    if (!m_speaker || !m_speaker->isOpen())
        return;
    m_music.expect(soundNamed(stage, stage.music));
    updateMusic();
    if (before && firstStageOf(*before).sounds == stage.sounds &&
        effectsAmong(firstStageOf(*before)) == effectsAmong(stage))
        return;
    m_loading = true;
    m_loader.start([this, profile, earlier = m_bank](const LatestJob::Context& job) {
        const auto bank = std::make_shared<const SoundBank>(firstStageOf(*profile), openSound, *earlier,
                                                            [&](double) { return !job.isSuperseded(); });
        job.post([this, bank] {
            m_bank = bank;
            m_loading = false;
        });
    });
}

void Soundtrack::updateMusic()
{
    if (!m_speaker || !m_speaker->isOpen())
        return;
    change([&](Mixer& mixer) { m_music.update(mixer); });
    const std::vector<Sound> lacking = m_music.lacking();
    if (std::ranges::all_of(lacking, [&](const Sound& sound) { return std::ranges::count(m_opening, sound) > 0; }))
        return;
    m_opening = lacking;
    m_musicLoader.start([this, lacking](const LatestJob::Context& job) {
        for (const Sound& sound : lacking) {
            job.post([this, sound, stream = job.isSuperseded() ? nullptr : openSound(sound)] {
                std::erase(m_opening, sound);
                m_music.supply(sound, stream);
                updateMusic();
            });
        }
    });
}

void Soundtrack::hear(const World& world)
{
    if (std::exchange(m_setup, world.setup) != world.setup)
        prepare(world.setup->sharedProfile);
    m_music.hear(world);
    updateMusic();
    if (!m_loading)
        change([&](Mixer& mixer) { m_bank->playCues(world, mixer); });
}

void Soundtrack::playMusic(const Profile& profile, const std::optional<std::string>& name)
{
    const Sound* sound = soundNamed(profile, name);
    if (sound)
        open();
    m_music.play(sound);
    updateMusic();
}

void Soundtrack::playEffect(const Profile& profile, const std::optional<std::string>& name)
{
    const Sound* sound = soundNamed(profile, name);
    if (!sound)
        return;
    open();
    if (!m_menuEffect || m_menuEffect->first != *sound)
        m_menuEffect = {*sound, std::make_shared<const Samples>(effectOf(openSound(*sound)))};
    change([&](Mixer& mixer) { mixer.play(m_menuEffect->second); });
}

void Soundtrack::stopMusic()
{
    m_music.stop();
    updateMusic();
}

void Soundtrack::auditionMusic()
{
    if (!m_profile || m_music.isPlaying())
        return;
    m_auditionsMusic = true;
    playMusic(firstStageOf(*m_profile), firstStageOf(*m_profile).music);
}

void Soundtrack::endMusicAudition()
{
    if (std::exchange(m_auditionsMusic, false))
        stopMusic();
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
