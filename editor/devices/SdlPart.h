// Keeps one of SDL's subsystems started. SDL counts its users, and never gets the signals or the display.
#pragma once

namespace graze {

class SdlPart {
public:
    enum class Kind { Audio, Gamepads };

    explicit SdlPart(Kind kind);
    ~SdlPart();
    SdlPart(const SdlPart&) = delete;
    SdlPart& operator=(const SdlPart&) = delete;

    bool isStarted() const { return m_started; }

private:
    Kind m_kind;
    bool m_started = false;
};

} // namespace graze
