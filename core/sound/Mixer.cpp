#include "core/sound/Mixer.h"

#include "core/sound/Looping.h"

#include <algorithm>
#include <cmath>

namespace graze {
namespace {

/// What the limiter keeps of the last peak with each sample: half is forgotten in 70 ms.
constexpr float release = 1 - 10.0F / sampleRate;

void addTo(StereoSample& sum, StereoSample sample, StereoSample gain, float level)
{
    sum.left += sample.left * gain.left * level;
    sum.right += sample.right * gain.right * level;
}

} // namespace

void Mixer::play(std::shared_ptr<const Samples> sound, double pan)
{
    const auto isOfIt = [&](const Voice& voice) { return voice.sound == sound; };
    // Steps that are caught up on come all at once, and would only make it louder.
    if (std::ranges::any_of(m_voices, [&](const Voice& voice) { return isOfIt(voice) && voice.at == 0; }))
        return;
    if (static_cast<std::size_t>(std::ranges::count_if(m_voices, isOfIt)) == mostVoicesOfASound)
        fadeOut(std::ranges::find_if(m_voices, isOfIt));
    else if (m_voices.size() == mostVoices)
        fadeOut(m_voices.begin());
    const auto side = static_cast<float>(std::clamp(pan, -1.0, 1.0));
    const std::size_t length = sound->size();
    m_voices.push_back({std::move(sound), {std::min(1.0F, 1 - side), std::min(1.0F, 1 + side)}, 0, length});
}

void Mixer::fadeOut(std::vector<Voice>::iterator voice)
{
    voice->end = std::min(voice->end, voice->at + fadeLength);
    if (voice->at > 0)
        m_fading.push_back(std::move(*voice));
    m_voices.erase(voice);
}

void Mixer::stopEffects()
{
    while (!m_voices.empty())
        fadeOut(m_voices.end() - 1);
}

void Mixer::setMusic(std::shared_ptr<SampleStream> music, std::size_t fadeIn)
{
    stopMusic();
    m_music = std::move(music);
    m_fadeIn = fadeIn;
    m_fadedIn = 0;
}

void Mixer::stopMusic(std::size_t fadeOut)
{
    if (!m_music)
        return;
    Samples ending(fadeOut);
    readMusic(ending);
    m_music.reset();
    // An earlier piece may still be fading.
    m_endOfMusic.insert(m_endOfMusic.begin(), fadeOut - std::min(fadeOut, m_endOfMusic.size()), {});
    for (std::size_t i = 0; i < fadeOut; ++i)
        addTo(m_endOfMusic[m_endOfMusic.size() - 1 - i], ending[i], {1, 1},
              static_cast<float>(fadeOut - i) / static_cast<float>(fadeOut));
}

void Mixer::readMusic(std::span<StereoSample> into)
{
    const std::size_t count = m_music ? readLooping(*m_music, into) : 0;
    if (count < into.size())
        m_music.reset();
    std::ranges::fill(into.subspan(count), StereoSample{});
    for (StereoSample& sample : into.first(std::min(count, m_fadeIn - m_fadedIn))) {
        const float level = static_cast<float>(m_fadedIn++) / static_cast<float>(m_fadeIn);
        sample = {sample.left * level, sample.right * level};
    }
}

void Mixer::mix(std::span<StereoSample> into)
{
    readMusic(into);
    for (StereoSample& sample : into) {
        if (!m_endOfMusic.empty()) {
            addTo(sample, m_endOfMusic.back(), {1, 1}, 1);
            m_endOfMusic.pop_back();
        }
        sample = {sample.left * m_gains.music, sample.right * m_gains.music};
    }
    for (std::vector<Voice>* voices : {&m_voices, &m_fading}) {
        for (Voice& voice : *voices) {
            for (StereoSample& sum : into.first(std::min(into.size(), voice.end - voice.at))) {
                const float fade = voices == &m_fading ? static_cast<float>(voice.end - voice.at) / fadeLength : 1;
                addTo(sum, (*voice.sound)[voice.at++], voice.gain, m_gains.effects * fade);
            }
        }
        std::erase_if(*voices, [](const Voice& voice) { return voice.at == voice.end; });
    }
    limit(into);
}

void Mixer::limit(std::span<StereoSample> samples)
{
    for (StereoSample& sample : samples) {
        m_peak = std::max({std::abs(sample.left), std::abs(sample.right), m_peak * release, ceiling});
        for (float* channel : {&sample.left, &sample.right})
            *channel = std::clamp(*channel * (ceiling / m_peak), -ceiling, ceiling); // Against rounding.
    }
}

} // namespace graze
