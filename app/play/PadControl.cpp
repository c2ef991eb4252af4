#include "app/play/PadControl.h"

#include <QEvent>
#include <QWidget>

namespace graze {

PadControl::PadControl(GameSession& session, QWidget& view) : m_session(session), m_view(view)
{
    view.installEventFilter(this);
    connect(&pads, &Gamepads::changed, this, &PadControl::follow);
    connect(&pads, &Gamepads::unplugged, this, &PadControl::lose);
    connect(&session.platform(), &DesktopPlatform::buttonsChanged, this, [this] { m_bindings = PadBindings::saved(); });
    connect(&pads, &Gamepads::pluggedIn, this, [this](const QString& name) {
        Q_EMIT m_session.noticed(tr("Gamepad connected: %1").arg(name));
        setInUse(true);
    });
}

bool PadControl::eventFilter(QObject*, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::WindowActivate) {
        m_bindings = PadBindings::saved(); // A dialog may have changed them.
        pads.setListening(m_view.isVisible() && m_view.isActiveWindow());
    } else if (type == QEvent::Hide || type == QEvent::WindowDeactivate) {
        pads.setListening(false);
        m_session.followPad({});
    }
    return false;
}

void PadControl::setInUse(bool inUse)
{
    if (std::exchange(m_inUse, inUse) != inUse)
        Q_EMIT m_session.stateChanged();
}

void PadControl::lose(const QString& name)
{
    m_session.followPad({});
    m_session.pause();
    setInUse(m_inUse && !pads.names().isEmpty());
    Q_EMIT m_session.noticed(tr("Gamepad disconnected: %1").arg(name));
}

void PadControl::follow(const PadState& state)
{
    if (const std::optional<PadJob> job = m_session.awaitedButton(); job && !state.pressed.empty()) {
        m_bindings.rebind(*job, *state.pressed.begin());
        m_bindings.save();
        m_session.back();
        return;
    }
    const PadInput input = m_bindings.inputOf(state);
    // A nudged stick must not take the keyboard from the editor.
    if (input.pressed.contains(PadJob::Pause) || input.pressed.contains(PadJob::Fire))
        m_view.setFocus();
    if (m_session.followPad(input, m_view.hasFocus()) || !state.pressed.empty())
        setInUse(true);
}

} // namespace graze
