#include "core/sound/MusicPlayer.h"

#include "core/sim/MusicChanges.h"
#include "core/sound/Looping.h"

namespace graze {
namespace {

bool isSame(const std::optional<Sound>& held, const Sound* sound)
{
    return sound ? held == *sound : !held;
}

} // namespace

const Sound* soundNamed(const Profile& profile, const std::optional<std::string>& name)
{
    const std::optional<std::size_t> index = name ? indexOf(profile.sounds, *name) : std::nullopt;
    return index ? &profile.sounds[*index] : nullptr;
}

void MusicPlayer::hear(const World& world)
{
    const auto soundAt = [&](SoundPlan::Index index) { return index ? &world.profile().sounds[*index] : nullptr; };
    m_hasJumped = m_hasJumped || m_lastStep != world.step - 1;
    m_lastStep = world.step;
    choose(soundAt(currentMusic(world)));
    expect(soundAt(nextMusic(world)));
    m_seconds = musicSeconds(world);
}

void MusicPlayer::play(const Sound* sound)
{
    m_lastStep.reset();
    m_seconds = 0;
    choose(sound);
}

void MusicPlayer::choose(const Sound* sound)
{
    m_isPlaying = true;
    if (sound && isSame(m_next.sound, sound))
        m_current = std::exchange(m_next, {});
    else if (!isSame(m_current.sound, sound))
        m_current = sound ? Piece{*sound} : Piece{};
    else if (sound) // Equal recordings are quick to compare only if they share their text.
        m_current.sound->data = sound->data;
}

void MusicPlayer::expect(const Sound* sound)
{
    if (!sound || isSame(m_current.sound, sound))
        return;
    if (isSame(m_next.sound, sound))
        m_next.sound->data = sound->data;
    else
        m_next = {*sound};
}

void MusicPlayer::stop()
{
    m_isPlaying = false;
    m_hasJumped = true;
}

std::vector<Sound> MusicPlayer::lacking() const
{
    std::vector<Sound> sounds;
    for (const Piece* piece : {&m_current, &m_next}) {
        if (piece->sound && !piece->isSupplied)
            sounds.push_back(*piece->sound);
    }
    return sounds;
}

void MusicPlayer::supply(const Sound& sound, const std::shared_ptr<SampleStream>& stream)
{
    for (Piece* piece : {&m_current, &m_next}) {
        if (!piece->isSupplied && piece->sound == sound)
            *piece = {sound, true, stream && stream->seconds() > 0 ? musicOf(sound, stream) : nullptr};
    }
}

void MusicPlayer::update(Mixer& mixer)
{
    const std::shared_ptr<SampleStream> wanted = m_isPlaying ? m_current.stream : nullptr;
    const bool hasJumped = std::exchange(m_hasJumped, false);
    if (wanted == m_inMixer && !(wanted && hasJumped))
        return;
    mixer.stopMusic(hasJumped ? Mixer::fadeLength : changeLength);
    m_inMixer = wanted;
    if (!wanted)
        return;
    wanted->seek(positionAfter(m_seconds, wanted->loop()));
    mixer.setMusic(wanted, m_seconds > 0 ? Mixer::fadeLength : 0);
}

} // namespace graze
