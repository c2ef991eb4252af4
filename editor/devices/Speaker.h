// The system's sound output through SDL, fed by a mixer on SDL's own thread.
#pragma once

#include "core/sound/Mixer.h"
#include "editor/devices/SdlPart.h"

#include <cstdint>
#include <functional>
#include <mutex>

namespace graze {

class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// False if there is no sound device.
    bool isOpen() const { return m_device != 0; }

    /// The mixer, and any stream that it has, may be touched only in here.
    void change(const std::function<void(Mixer&)>& how);

private:
    static void fill(void* self, std::uint8_t* bytes, int length);

    SdlPart m_sdl{SdlPart::Kind::Audio};
    std::mutex m_mutex; ///< Not SDL's lock, which ThreadSanitizer cannot see.
    Mixer m_mixer;
    std::uint32_t m_device = 0;
};

} // namespace graze
