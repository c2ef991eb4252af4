#include "core/sound/SoundBank.h"

#include "core/base/Limits.h"
#include "core/sound/Synthesiser.h"

namespace graze {
namespace {

class ToneStream : public SampleStream {
public:
    explicit ToneStream(const Sound& sound) : m_samples(synthesise(sound)) {}

    std::size_t read(std::span<StereoSample> into) override
    {
        const std::size_t count = std::min(into.size(), m_samples.size() - m_at);
        for (StereoSample& sample : into.first(count))
            sample.left = sample.right = m_samples[m_at++];
        return count;
    }

    void seek(double to) override { m_at = std::min(m_samples.size(), samplesIn(to)); }
    double seconds() const override { return static_cast<double>(m_samples.size()) / sampleRate; }

private:
    std::vector<float> m_samples;
    std::size_t m_at = 0;
};

} // namespace

std::shared_ptr<SampleStream> toneStream(const Sound& sound)
{
    return std::make_shared<ToneStream>(sound);
}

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
    for (const GameScreen& screen : profile.screens)
        mark({screen.sound ? indexOf(profile.sounds, *screen.sound) : std::nullopt});
    return isEffect;
}

Samples effectOf(const std::shared_ptr<SampleStream>& stream)
{
    if (!stream)
        return {};
    Samples samples(samplesIn(std::min(stream->seconds(), limits::effectSeconds)));
    samples.resize(stream->read(samples));
    return samples;
}

SoundBank::SoundBank(const Profile& profile, const SoundOpener& open, const SoundBank& earlier,
                     const Progress& progress)
    : sounds(profile.sounds), effects(sounds.size())
{
    const std::vector<bool> isEffect = effectsAmong(profile);
    double seconds = 0;
    for (std::size_t index = 0; index < sounds.size() && (!progress || progress(0)); ++index) {
        const Sound& sound = sounds[index];
        if (!isEffect[index] || seconds > limits::secondsOfAllEffects)
            continue;
        effects[index] = earlier.find(sound);
        if (!effects[index])
            effects[index] = std::make_shared<const Samples>(effectOf(open(sound)));
        seconds += static_cast<double>(effects[index]->size()) / sampleRate;
        if (seconds > limits::secondsOfAllEffects)
            effects[index].reset();
    }
}

std::shared_ptr<const Samples> SoundBank::find(const Sound& sound) const
{
    const auto same = std::ranges::find(sounds, sound);
    return same == sounds.end() ? nullptr : effects[same - sounds.begin()];
}

void SoundBank::playCues(const World& world, Mixer& mixer) const
{
    constexpr double widestPan = 0.6; // At the canvas's sides. Both ears still hear everything.
    const double middle = world.profile().canvas.bounds().centre().x;
    for (const SoundCue& cue : world.cues) {
        if (cue.sound < effects.size() && effects[cue.sound])
            mixer.play(effects[cue.sound], widestPan * std::clamp(cue.position.x / middle - 1, -1.0, 1.0));
    }
}

} // namespace graze
