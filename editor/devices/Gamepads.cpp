#include "editor/devices/Gamepads.h"

#include <QMap>
#include <SDL.h>

#include <array>

namespace graze {
namespace {

constexpr int readingMilliseconds = 4;
constexpr int searchingMilliseconds = 1000;

constexpr std::array triggers{std::pair(PadButton::LeftTrigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
                              std::pair(PadButton::RightTrigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT)};

double tiltOf(SDL_GameController* pad, SDL_GameControllerAxis axis)
{
    return std::max(-1.0, SDL_GameControllerGetAxis(pad, axis) / static_cast<double>(SDL_JOYSTICK_AXIS_MAX));
}

} // namespace

QString storedNameOf(PadButton button)
{
    for (const auto& [trigger, axis] : triggers) {
        if (trigger == button)
            return SDL_GameControllerGetStringForAxis(axis);
    }
    return SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(button));
}

std::optional<PadButton> padButtonCalled(const QString& storedName)
{
    for (int number = static_cast<int>(PadButton::LeftTrigger); number < SDL_CONTROLLER_BUTTON_MAX; ++number) {
        if (storedNameOf(PadButton{number}) == storedName)
            return PadButton{number};
    }
    return std::nullopt;
}

struct Gamepads::Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> handle;
    SDL_JoystickID id;
    QString name;
};

Gamepads::Gamepads()
{
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
}

Gamepads::~Gamepads()
{
    if (m_sdl && m_sdl->isStarted())
        SDL_DelEventWatch(notePress, this);
}

void Gamepads::setListening(bool listening)
{
    if (listening == m_timer.isActive())
        return;
    m_missedSome = true;
    if (listening)
        m_timer.start(readingMilliseconds);
    else
        m_timer.stop();
}

// SDL's queue is one for all windows, so each hears of presses here. Sound devices report from other threads.
int Gamepads::notePress(void* self, SDL_Event* event)
{
    if (event->type == SDL_CONTROLLERBUTTONDOWN)
        static_cast<Gamepads*>(self)->m_pressed.insert(PadButton{event->cbutton.button});
    return 0;
}

void Gamepads::poll()
{
    if (!m_sdl && m_sdl.emplace(SdlPart::Kind::Gamepads).isStarted())
        SDL_AddEventWatch(notePress, this);
    if (!m_sdl->isStarted())
        return m_timer.stop();
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    findPads();
    if (const int interval = m_pads.empty() ? searchingMilliseconds : readingMilliseconds;
        interval != m_timer.interval())
        m_timer.setInterval(interval);

    PadState now = read();
    now.pressed = std::exchange(m_pressed, {});
    std::ranges::set_difference(now.held, m_state.held, std::inserter(now.pressed, now.pressed.end()));
    const bool missedSome = std::exchange(m_missedSome, false);
    if (missedSome)
        now.pressed.clear();
    const bool isNews = missedSome || !now.pressed.empty() || now.held != m_state.held || now.stick != m_state.stick;
    m_state = now;
    if (isNews)
        Q_EMIT changed(now);
}

void Gamepads::findPads()
{
    QStringList gone;
    std::erase_if(m_pads, [&](const Pad& pad) {
        const bool isGone = SDL_GameControllerGetAttached(pad.handle.get()) == SDL_FALSE;
        if (isGone)
            gone << pad.name;
        return isGone;
    });
    for (const QString& name : gone)
        Q_EMIT unplugged(name);
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        if (std::ranges::count(m_pads, id, &Pad::id) > 0 || SDL_IsGameController(device) == SDL_FALSE)
            continue;
        if (SDL_GameController* opened = SDL_GameControllerOpen(device)) {
            m_pads.push_back({{opened, SDL_GameControllerClose}, id, SDL_GameControllerName(opened)});
            Q_EMIT pluggedIn(m_pads.back().name);
        }
    }
}

PadState Gamepads::read() const
{
    PadState state;
    for (const Pad& each : m_pads) {
        SDL_GameController* pad = each.handle.get();
        for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button) {
            if (SDL_GameControllerGetButton(pad, static_cast<SDL_GameControllerButton>(button)) != 0)
                state.held.insert(PadButton{button});
        }
        for (const auto& [trigger, axis] : triggers) {
            if (tiltOf(pad, axis) > 0.5)
                state.held.insert(trigger);
        }
        const Vec2 stick{tiltOf(pad, SDL_CONTROLLER_AXIS_LEFTX), tiltOf(pad, SDL_CONTROLLER_AXIS_LEFTY)};
        if (length(stick) > length(state.stick))
            state.stick = stick;
    }
    return state;
}

QStringList Gamepads::names() const
{
    QStringList all;
    for (const Pad& pad : m_pads)
        all << pad.name;
    return all;
}

QString Gamepads::capOf(PadButton button) const
{
    const SDL_GameControllerType type =
        m_pads.empty() ? SDL_CONTROLLER_TYPE_UNKNOWN : SDL_GameControllerGetType(m_pads.front().handle.get());
    const bool isSony =
        type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;
    const int maker = isSony ? 1 : type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? 2 : 0;
    // As they are printed on the pads, whatever the language.
    static const QMap<QString, QStringList> caps{{"a", {"A", "✕", "A"}},
                                                 {"b", {"B", "○", "B"}},
                                                 {"x", {"X", "□", "X"}},
                                                 {"y", {"Y", "△", "Y"}},
                                                 {"back", {"Back", "Share", "−"}},
                                                 {"start", {"Start", "Options", "+"}},
                                                 {"guide", {"Guide", "PS", "Home"}},
                                                 {"leftshoulder", {"LB", "L1", "L"}},
                                                 {"rightshoulder", {"RB", "R1", "R"}},
                                                 {"lefttrigger", {"LT", "L2", "ZL"}},
                                                 {"righttrigger", {"RT", "R2", "ZR"}},
                                                 {"leftstick", {"LS", "L3", "LS"}},
                                                 {"rightstick", {"RS", "R3", "RS"}},
                                                 {"dpup", {"↑"}},
                                                 {"dpdown", {"↓"}},
                                                 {"dpleft", {"←"}},
                                                 {"dpright", {"→"}}};
    const QStringList known = caps.value(storedNameOf(button), {storedNameOf(button)});
    return known.value(maker, known.front());
}

} // namespace graze
