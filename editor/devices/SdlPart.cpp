#include "editor/devices/SdlPart.h"

#include <SDL.h>

namespace graze {
namespace {

Uint32 flagOf(SdlPart::Kind kind)
{
    return kind == SdlPart::Kind::Audio ? SDL_INIT_AUDIO : SDL_INIT_GAMECONTROLLER;
}

} // namespace

SdlPart::SdlPart(Kind kind) : m_kind(kind)
{
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // It cannot know that Qt's window has the focus.
    SDL_SetHint(SDL_HINT_APP_NAME, "Graze");
    m_started = SDL_InitSubSystem(flagOf(kind)) == 0;
}

SdlPart::~SdlPart()
{
    if (m_started)
        SDL_QuitSubSystem(flagOf(m_kind));
}

} // namespace graze
