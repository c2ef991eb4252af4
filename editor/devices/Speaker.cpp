#include "editor/devices/Speaker.h"

#include <SDL.h>

namespace graze {

Speaker::Speaker()
{
    SDL_AudioSpec wanted{};
    wanted.freq = sampleRate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = 512; // 12 ms, less than a frame.
    wanted.callback = fill;
    wanted.userdata = this;
    if (m_sdl.isStarted())
        m_device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0); // SDL converts to what the device takes.
    if (isOpen())
        SDL_PauseAudioDevice(m_device, 0);
}

Speaker::~Speaker()
{
    if (isOpen())
        SDL_CloseAudioDevice(m_device);
}

void Speaker::change(const std::function<void(Mixer&)>& how)
{
    const std::lock_guard lock(m_mutex);
    if (isOpen())
        how(m_mixer);
}

void Speaker::fill(void* self, std::uint8_t* bytes, int length)
{
    static_cast<Speaker*>(self)->change([&](Mixer& mixer) {
        mixer.mix({reinterpret_cast<StereoSample*>(bytes), length / sizeof(StereoSample)});
    });
}

} // namespace graze
