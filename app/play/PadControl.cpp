#include "app/play/PadControl.h"

#include "app/play/SessionCard.h"
#include "core/draw/DrawingPainter.h"

#include <QEvent>
#include <QWidget>

namespace graze {
namespace {

picture::Offers offersOf(const GameSession& session)
{
    const std::optional<picture::Card> card = cardOf(session, true);
    return {card && !card->choices.empty(), session.isWatching(), !session.world().stopped};
}

} // namespace

PadControl::PadControl(GameSession& session, QWidget& view) : m_session(session), m_view(view)
{
    view.installEventFilter(this);
    connect(&pads, &Gamepads::changed, this, &PadControl::follow);
    connect(&pads, &Gamepads::unplugged, this, &PadControl::lose);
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
        m_session.keys().setPad({}, {});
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
    m_session.keys().setPad({}, {});
    m_session.pause();
    setInUse(m_inUse && !pads.names().isEmpty());
    Q_EMIT m_session.noticed(tr("Gamepad disconnected: %1").arg(name));
}

void PadControl::follow(const PadState& state)
{
    const Keys held = m_bindings.keysOf(state.held, state.stick);
    const Keys before = std::exchange(m_held, held);
    // A stick that wanders from one direction into the next has still been pushed only once.
    const Keys fresh = m_bindings.keysOf(state.pressed, steers(before) ? Vec2{} : state.stick);
    if (!state.pressed.empty() || fresh != Keys{})
        setInUse(true);
    // A nudged stick must not take the keyboard from the editor.
    if (m_bindings.isAmong(PadJob::Pause, state.pressed) || fresh.has(Key::Fire))
        m_view.setFocus();
    if (m_session.state() != GameSession::State::Running)
        workCard(state, fresh);
    else if (m_bindings.isAmong(PadJob::Pause, state.pressed))
        m_session.pause();
    m_session.keys().setPad(held, m_session.state() == GameSession::State::Running ? fresh : Keys{});
}

void PadControl::workCard(const PadState& state, Keys fresh)
{
    if (!m_view.hasFocus())
        return;
    const auto pressed = [&](PadJob job) { return m_bindings.isAmong(job, state.pressed); };
    switch (const picture::PadWish wish =
                padWish(m_session.state(), m_session.isInAfterglow(), offersOf(m_session), fresh, pressed)) {
    case picture::PadWish::Nothing:
        return;
    case picture::PadWish::Restart:
        return m_session.restart();
    case picture::PadWish::Race:
        return Q_EMIT raceRequested();
    case picture::PadWish::PreviousLevel:
    case picture::PadWish::NextLevel:
        return Q_EMIT levelPicked(cardOf(m_session, true)->choiceAfter(wish == picture::PadWish::NextLevel ? 1 : -1));
    case picture::PadWish::OwnTurn:
        return m_session.load(m_session.world().setup->sharedProfile);
    case picture::PadWish::Play:
        return m_session.play();
    }
}

std::vector<picture::Card::Hint> PadControl::hints() const
{
    const auto cap = [&](PadJob job) { return pads.capOf(m_bindings.buttons.at(job)).toStdString(); };
    return padHints(m_session.state(), m_session.world().profile(), offersOf(m_session), cap, typesetter());
}

} // namespace graze
