// All the gamepads that are plugged in, read as one through SDL's game controller interface.
#pragma once

#include "core/geometry/Vec2.h"
#include "editor/devices/SdlPart.h"

#include <QTimer>

#include <optional>
#include <set>

union SDL_Event;

namespace graze {

/// One of SDL's buttons by its number, or a trigger, which counts as pressed from half way.
enum class PadButton : int { LeftTrigger = -2, RightTrigger = -1 };

/// SDL's own word for it, such as "leftshoulder", and back.
QString storedNameOf(PadButton button);
std::optional<PadButton> padButtonCalled(const QString& storedName);

struct PadState {
    std::set<PadButton> held;
    std::set<PadButton> pressed; ///< Since the last state, even if they have been let go again.
    Vec2 stick;                  ///< The left one, from -1 to 1, with y down. Of the pad that tilts it most.
};

class Gamepads : public QObject {
    Q_OBJECT

public:
    Gamepads();
    ~Gamepads() override;

    /// While not listening it costs nothing. What was pressed meanwhile is not reported afterwards.
    void setListening(bool listening);

    /// Looks now, as its timer does.
    void poll();

    QStringList names() const;
    /// What is printed on the button of the first pad.
    QString capOf(PadButton button) const;

Q_SIGNALS:
    void changed(const graze::PadState& state);
    void pluggedIn(const QString& name);
    void unplugged(const QString& name);

private:
    struct Pad;

    static int notePress(void* self, SDL_Event* event);
    void findPads();
    PadState read() const;

    std::optional<SdlPart> m_sdl;
    std::vector<Pad> m_pads;
    PadState m_state;
    std::set<PadButton> m_pressed;
    bool m_missedSome = true; ///< It has not been listening.
    QTimer m_timer;
};

} // namespace graze
