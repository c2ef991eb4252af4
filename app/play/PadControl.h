// Plays a game with a gamepad: its keys while the game runs, and its cards in between.
#pragma once

#include "app/play/GameSession.h"
#include "app/play/PadBindings.h"
#include "core/picture/Card.h"

namespace graze {

class PadControl : public QObject {
    Q_OBJECT

public:
    /// The pad is heard while `view` is on show in the active window, and a button gives it the focus.
    PadControl(GameSession& session, QWidget& view);

    Gamepads pads;

    /// Whether the pad has been touched since the keyboard was, so that the cards name its buttons.
    bool isInUse() const { return m_inUse; }
    void setInUse(bool inUse);

    /// What the session's card says of the pad, in place of the keyboard.
    std::vector<picture::Card::Hint> hints() const;

Q_SIGNALS:
    void levelPicked(std::size_t level);
    void raceRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(const PadState& state);
    void workCard(const PadState& state, Keys fresh);
    void lose(const QString& name);

    GameSession& m_session;
    QWidget& m_view;
    PadBindings m_bindings = PadBindings::saved();
    Keys m_held;
    bool m_inUse = false;
};

} // namespace graze
