#include "app/play/PlayView.h"

#include "app/play/KeyPlaces.h"
#include "core/io/Translate.h"
#include "core/play/PlayWords.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>

namespace graze {
namespace {

using State = GameSession::State;
using render::Card;

bool isPlain(const QKeyEvent& event)
{
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

/// A Latin letter, a digit or a backspace, or else 0.
char characterOf(const QKeyEvent& event)
{
    const int key = latinKeyOf(event);
    const bool isSign = (key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9);
    return isSign ? static_cast<char>(key) : key == Qt::Key_Backspace ? '\b' : '\0';
}

} // namespace

PlayView::PlayView(GameSession& session)
    : WorldView([&session] { return session.moment(); }, session.clock()), m_session(session), m_pad(session, *this)
{
    setAccessibleName(shown(playWords::game));
    setFocusPolicy(Qt::StrongFocus);
    connect(&session, &GameSession::frameChanged, this, &WorldView::refresh);
    connect(&session, &GameSession::stateChanged, this, &PlayView::showState);
    connect(&session, &GameSession::raceRequested, this, [this] {
        if (isCommand(Qt::Key_G))
            m_commands[Qt::Key_G]->trigger();
    });
}

void PlayView::showState()
{
    const std::optional<Card> said = m_session.card(controls(true));
    setAccessibleDescription(said ? shown(said->text()) : QString());
    viewport()->setMouseTracking(m_session.showsMenu());
    viewport()->setCursor(m_bare && !m_mouseSteers && m_session.state() == State::Running ? Qt::BlankCursor
                                                                                          : Qt::ArrowCursor);
    refresh();
}

Controls PlayView::controls(bool isFocused) const
{
    const auto cap = [](Qt::Key command) { return commandKeyName(command).toStdString(); };
    return {
        .device =
            m_pad.isInUse() && (isFocused || isActiveWindow()) ? Controls::Device::Pad : Controls::Device::Keyboard,
        .hasFocus = isFocused,
        .isEditing = !isFocused && (isActiveWindow() || QApplication::activeModalWidget()),
        .mouseSteers = m_mouseSteers,
        .keyCaps = {[](Key key) { return keyNameOf(key).toStdString(); }, cap(Qt::Key_P), cap(Qt::Key_R),
                    cap(Qt::Key_H),
                    isCommand(Qt::Key_Y) ? cap(Qt::Key_Y) : "", // A game's own window has no lab to explain a hit in.
                    cap(Qt::Key_G)},
        .padCaps = [this](PadJob job) { return m_pad.capOf(job); }};
}

void PlayView::addWorld(render::Renderer& renderer, const Overlays& overlays)
{
    m_session.draw(renderer, overlays, controls(hasFocus()));
}

void PlayView::setBare(bool bare)
{
    m_bare = bare;
    setBordered(!bare);
    showState();
}

void PlayView::setMouseSteering(bool steers)
{
    m_mouseSteers = steers;
    refresh();
}

QAction* PlayView::commandFor(const QKeyEvent& event) const
{
    const auto found = m_commands.find(latinKeyOf(event));
    return found != m_commands.end() && !gameKeyOf(event) ? found->second : nullptr;
}

bool PlayView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        const bool isText = m_session.showsMenu() && characterOf(key) != 0;
        event->setAccepted(isPlain(key) &&
                           (gameKeyOf(key) || commandFor(key) || key.key() == Qt::Key_Escape || isText));
        return true;
    }
    return WorldView::event(event);
}

bool PlayView::eventFilter(QObject* watched, QEvent* event)
{
    // A key still held from the game must not type itself into whatever was clicked.
    if (watched->isWidgetType() && event->type() == QEvent::KeyRelease)
        m_carriedAway.release(static_cast<const QKeyEvent&>(*event));
    if (!watched->isWidgetType() || event->type() != QEvent::KeyPress)
        return WorldView::eventFilter(watched, event);
    const auto& key = static_cast<const QKeyEvent&>(*event);
    if (!m_carriedAway.repeatsHeld(key)) {
        qApp->removeEventFilter(this);
        return false;
    }
    m_carriedAway.press(key);
    return true;
}

bool PlayView::workMenu(const QKeyEvent& event, bool isFresh)
{
    if (const std::optional<Key> awaited = m_session.awaitedKey(); awaited && event.key() != Qt::Key_Escape) {
        if (isFresh && !isReserved(event) && !isCommand(event.key())) {
            rebind(*awaited, event);
            m_session.keys().clear();
            m_session.back();
        }
        return true;
    }
    if (isFresh && m_session.type(characterOf(event)))
        return true;
    // A direction that is held goes on moving the cursor, unless it has been held since the game.
    const std::optional<Key> key = gameKeyOf(event);
    if (!isFresh && key && *key <= Key::Down && m_pressedInMenu == event.key())
        m_session.pressKeys({*key});
    m_pressedInMenu = isFresh ? event.key() : m_pressedInMenu;
    return false;
}

void PlayView::keyPressEvent(QKeyEvent* event)
{
    m_pad.setInUse(false);
    if (learnLayout(*event))
        Q_EMIT m_session.stateChanged();
    QAction* command = commandFor(*event);
    if (!isPlain(*event))
        return;
    const bool isFresh = m_session.keys().press(*event);
    if (!m_session.showsMenu())
        m_pressedInMenu = 0;
    else if (workMenu(*event, isFresh))
        return m_session.keys().forgetTaps();
    if (!isFresh && !(command && command->autoRepeat()))
        return;
    const std::optional<Key> key = gameKeyOf(*event);
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (command) {
        command->trigger();
    } else if (event->key() == Qt::Key_Escape) {
        if (!m_session.back()) {
            m_session.pause();
            Q_EMIT leaveRequested();
        }
    } else if (const int digit = event->key() - Qt::Key_1; !key && digit >= 0 && digit < 9) {
        m_session.pickLevel(static_cast<std::size_t>(digit));
    } else if (enter) {
        m_session.confirm();
    } else if (key) {
        m_session.pressKeys({*key});
    }
    if (m_session.state() != State::Running)
        m_session.keys().forgetTaps();
}

void PlayView::keyReleaseEvent(QKeyEvent* event)
{
    m_session.keys().release(*event);
}

void PlayView::focusInEvent(QFocusEvent* event)
{
    WorldView::focusInEvent(event);
    qApp->removeEventFilter(this);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    refresh();
}

void PlayView::focusOutEvent(QFocusEvent* event)
{
    WorldView::focusOutEvent(event);
    if (m_session.keys().holdsAny()) {
        m_carriedAway = m_session.keys();
        qApp->installEventFilter(this);
    }
    m_session.keys().clear();
    m_session.steerTo({});
    m_session.pause();
    refresh();
}

void PlayView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_session.pressAt(fromQt(event->position()), m_mouseSteers);
    mouseMoveEvent(event);
}

void PlayView::mouseMoveEvent(QMouseEvent* event)
{
    m_session.pointAt(fromQt(event->position()));
    if (m_mouseSteers && event->buttons().testFlag(Qt::LeftButton))
        m_session.steerTo(canvasPoint(event->position()));
}

void PlayView::wheelEvent(QWheelEvent* event)
{
    if (!m_session.showsMenu())
        return WorldView::wheelEvent(event);
    m_wheelTurn += event->angleDelta().y();
    if (std::abs(m_wheelTurn) >= QWheelEvent::DefaultDeltasPerStep)
        m_session.pressKeys({std::exchange(m_wheelTurn, 0) > 0 ? Key::Up : Key::Down});
}

void PlayView::mouseReleaseEvent(QMouseEvent*)
{
    m_session.steerTo({});
}

} // namespace graze
