#include "core/io/SoundBank.h"

#include "core/io/SoundStream.h"
#include "core/profile/Limits.h"
#include "core/sim/SoundCues.h"

namespace graze {

std::vector<bool> effectsAmong(const Profile& profile)
{
    const SoundPlan plan(profile);
    std::vector<bool> isEffect(profile.sounds.size());
    const auto mark = [&](const std::vector<SoundPlan::Index>& some) {
        for (const SoundPlan::Index sound : some) {
            if (sound)
                isEffect[*sound] = true;
        }
    };
    mark({plan.hit, plan.graze, plan.bomb});
    mark(plan.emitters);
    for (const SoundPlan::OfBody& body : plan.bodies) {
        mark({body.damage, body.kill, body.collect});
        mark(body.phases);
    }
    return isEffect;
}

Samples effectOf(const Sound& sound)
{
    const auto stream = streamOf(sound);
    if (!stream)
        return {};
    Samples samples(
        static_cast<std::size_t>(std::lround(std::min((*stream)->seconds(), limits::effectSeconds) * sampleRate)));
    samples.resize((*stream)->read(samples));
    return samples;
}

SoundBank::SoundBank(const Profile& profile, const SoundBank& earlier, const Progress& progress)
    : sounds(profile.sounds), effects(sounds.size())
{
    const std::vector<bool> isEffect = effectsAmong(profile);
    double seconds = 0;
    for (std::size_t index = 0; index < sounds.size() && (!progress || progress(0)); ++index) {
        const Sound& sound = sounds[index];
        if (profile.music == sound.name) {
            musicSound = sound;
            music = musicSound == earlier.musicSound ? earlier.music : streamOf(sound).value_or(nullptr);
        }
        if (!isEffect[index] || seconds > limits::secondsOfAllEffects)
            continue;
        if (const auto same = std::ranges::find(earlier.sounds, sound); same != earlier.sounds.end())
            effects[index] = earlier.effects[same - earlier.sounds.begin()];
        if (!effects[index])
            effects[index] = std::make_shared<const Samples>(effectOf(sound));
        seconds += static_cast<double>(effects[index]->size()) / sampleRate;
        if (seconds > limits::secondsOfAllEffects)
            effects[index].reset();
    }
}

} // namespace graze
