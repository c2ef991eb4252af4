#include "app/play/PadControl.h"

#include "app/play/SessionCard.h"
#include "core/profile/Stage.h"

#include <QEvent>
#include <QWidget>

namespace graze {
namespace {

bool steers(Keys keys)
{
    return keys.has(Key::Left) || keys.has(Key::Right) || keys.has(Key::Up) || keys.has(Key::Down);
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
    const bool isReady = m_session.state() == GameSession::State::Ready;
    const bool isOver = m_session.state() == GameSession::State::Over;
    const picture::Card card = *cardOf(m_session, true);
    const std::size_t levels = card.choices.size();
    // Whoever has just lost is still dodging and firing, so the result card lets a moment pass first.
    const bool listens = !isOver || !m_session.isInAfterglow();
    if (pressed(PadJob::Restart)) {
        m_session.restart();
    } else if (pressed(PadJob::Race) && !isReady) {
        Q_EMIT raceRequested();
    } else if (listens && levels > 0 && fresh.has(Key::Left) != fresh.has(Key::Right)) {
        const std::size_t by = fresh.has(Key::Right) ? 1 : levels - 1;
        Q_EMIT levelPicked(card.chosen ? (*card.chosen + by) % levels : 0);
    } else if (listens && isOver && m_session.isWatching() && fresh.has(Key::Fire)) {
        m_session.load(m_session.world().setup->sharedProfile);
    } else if (pressed(PadJob::Pause) || (listens && fresh.has(Key::Fire)) ||
               (isReady && levels == 0 && steers(fresh))) {
        m_session.play();
    }
}

std::vector<picture::Card::Hint> PadControl::hints() const
{
    std::vector<picture::Card::Hint> all;
    const auto cap = [&](PadJob job) { return pads.capOf(m_bindings.buttons.at(job)); };
    const auto hint = [&](std::initializer_list<PadJob> jobs, const QString& meaning) {
        picture::Card::Hint& added = all.emplace_back(picture::Card::Hint{{}, meaning.toStdString()});
        for (const PadJob job : jobs)
            added.keys.push_back(cap(job).toStdString());
    };
    const Profile& profile = m_session.world().profile();
    const std::optional<picture::Card> card = cardOf(m_session, true);
    if (card && !card->choices.empty())
        hint({PadJob::Left, PadJob::Right}, tr("Pick a level"));
    switch (m_session.state()) {
    case GameSession::State::Ready:
        all.push_back({{tr("Stick").toStdString()}, tr("Move").toStdString()});
        if (profile.player.weapon)
            hint({PadJob::Fire}, purposeOf(PadJob::Fire));
        if (hasBombs(profile))
            hint({PadJob::Bomb}, purposeOf(PadJob::Bomb));
        hint({PadJob::Focus}, purposeOf(PadJob::Focus));
        hint({PadJob::Pause}, tr("Pause"));
        hint({}, tr("Press %1 to start").arg(cap(PadJob::Fire)));
        break;
    case GameSession::State::Paused:
        hint({PadJob::Pause}, tr("Resume"));
        hint({PadJob::Restart}, tr("Restart"));
        break;
    case GameSession::State::Over:
        hint({PadJob::Pause}, m_session.isWatching() ? tr("Watch again") : tr("Play again"));
        if (m_session.isWatching())
            hint({PadJob::Fire}, tr("Play it yourself"));
        if (!m_session.world().stopped)
            hint({PadJob::Race}, tr("Race this run's ghost"));
        break;
    case GameSession::State::Running:
        break;
    }
    return all;
}

} // namespace graze
