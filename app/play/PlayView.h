// The game on the screen, and its keyboard. Keys reach the game only while this view has the focus.
#pragma once

#include "app/play/GameSession.h"
#include "editor/StageView.h"

namespace graze {

class PlayView : public StageView {
    Q_OBJECT

public:
    explicit PlayView(GameSession& session);

    /// Triggers the action on a real press of its key in this view: once however long it is held, and with Shift too.
    void bind(Qt::Key key, QAction* action) { m_commands[key] = action; }

Q_SIGNALS:
    void leaveRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QAction* commandFor(const QKeyEvent& event) const;
    void paintCardLayer(QPainter& painter) const;

    GameSession& m_session;
    std::map<int, QAction*> m_commands;
};

} // namespace graze
