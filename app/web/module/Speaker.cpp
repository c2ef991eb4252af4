#include "app/web/module/Speaker.h"

#include "app/web/module/Host.h"
#include "core/profile/Campaign.h"

namespace graze::web {

/// The browser keeps a recording decoded for as long as there is a stream of it.
class Speaker::DecodedStream : public SampleStream {
public:
    DecodedStream(std::size_t file, double volume) : m_file(file), m_volume(static_cast<float>(volume))
    {
        host::useRecording(m_file, 1);
    }
    ~DecodedStream() override { host::useRecording(m_file, -1); }
    DecodedStream(const DecodedStream&) = delete;
    DecodedStream& operator=(const DecodedStream&) = delete;

    /// Ask this before all else.
    bool isDecoded()
    {
        const std::ptrdiff_t length = host::recordingLength(m_file);
        m_length = static_cast<std::size_t>(std::max<std::ptrdiff_t>(length, 0));
        return length >= 0;
    }

    std::size_t read(std::span<StereoSample> into) override
    {
        const std::size_t count = std::min(into.size(), m_length - m_at);
        host::readRecording(m_file, m_at, count, into.data());
        for (StereoSample& sample : into.first(count))
            sample = {sample.left * m_volume, sample.right * m_volume};
        m_at += count;
        return count;
    }

    void seek(double to) override { m_at = std::min(m_length, samplesIn(to)); }
    double seconds() const override { return static_cast<double>(m_length) / sampleRate; }

private:
    std::size_t m_file;
    float m_volume;
    std::size_t m_length = 0;
    std::size_t m_at = 0;
};

void Speaker::open(const std::shared_ptr<const Profile>& game, const Files& files)
{
    m_files = &files;
    prepare(game);
    update();
}

void Speaker::prepare(const std::shared_ptr<const Profile>& game)
{
    m_profile = game;
    m_lacksEffects = true;
    m_music.expect(soundNamed(firstStageOf(*game), firstStageOf(*game).music));
}

std::optional<std::shared_ptr<SampleStream>> Speaker::streamOf(const Sound& sound)
{
    if (!sound.data)
        return toneStream(sound);
    const auto stream = std::make_shared<DecodedStream>(m_files->numberOf(*sound.data), sound.volume);
    m_asked.push_back(stream);
    return stream->isDecoded() ? std::optional<std::shared_ptr<SampleStream>>(stream) : std::nullopt;
}

void Speaker::update()
{
    if (!m_files)
        return;
    const std::vector<std::shared_ptr<DecodedStream>> askedBefore = std::exchange(m_asked, {});
    if (m_lacksEffects) {
        const Profile& stage = firstStageOf(*m_profile);
        const std::vector<bool> isEffect = effectsAmong(stage);
        m_lacksEffects = false;
        for (std::size_t index = 0; const Sound& sound : stage.sounds) {
            if (isEffect[index++] && sound.data && !m_bank.find(sound) && !streamOf(sound))
                m_lacksEffects = true;
        }
        if (!m_lacksEffects)
            m_bank = SoundBank(
                stage, [&](const Sound& sound) { return streamOf(sound).value_or(nullptr); }, m_bank);
    }
    for (const Sound& sound : m_music.lacking()) {
        if (const auto stream = streamOf(sound))
            m_music.supply(sound, *stream);
    }
    m_music.update(m_mixer);
    if (const auto stream = m_menuSound && !m_menuEffect ? streamOf(*m_menuSound) : std::nullopt)
        m_menuEffect = std::make_shared<const Samples>(effectOf(*stream));
    if (m_menuEffect && std::exchange(m_isMenuEffectDue, false))
        m_mixer.play(m_menuEffect);
}

void Speaker::hear(const World& world)
{
    if (m_profile != world.setup->sharedProfile)
        prepare(world.setup->sharedProfile);
    m_music.hear(world);
    update();
    if (!m_lacksEffects)
        m_bank.playCues(world, m_mixer);
}

void Speaker::playMusic(const Profile& profile, const std::optional<std::string>& name)
{
    m_music.play(soundNamed(profile, name));
    update();
}

void Speaker::playEffect(const Profile& profile, const std::optional<std::string>& name)
{
    const Sound* sound = soundNamed(profile, name);
    if (sound && m_menuSound != *sound) {
        m_menuSound = *sound;
        m_menuEffect.reset();
    }
    m_isMenuEffectDue = sound != nullptr;
    update();
}

void Speaker::stopMusic()
{
    m_music.stop();
    m_music.update(m_mixer);
}

void Speaker::silence()
{
    stopMusic();
    m_mixer.stopEffects();
}

void Speaker::mix(std::size_t count)
{
    update();
    Samples samples(count);
    m_mixer.mix(samples);
    host::queueSound(samples.data(), count);
}

} // namespace graze::web
