// The game on the screen, and its keyboard and gamepad. Keys reach the game only while this view has the focus.
#pragma once

#include "app/play/PadControl.h"
#include "editor/widgets/WorldView.h"

namespace graze {

class PlayView : public WorldView {
    Q_OBJECT

public:
    explicit PlayView(GameSession& session);

    /// Triggers the action on a press of its key in this view, with Shift too; again while held only if it
    /// auto-repeats.
    void bind(Qt::Key key, QAction* action) { m_commands[key] = action; }

    bool isCommand(int key) const { return m_commands.contains(key); }

    /// While the button is down, the player heads for the pointer.
    void setMouseSteering(bool steers);

    /// The canvas fills the view between black bars, and the pointer hides while the game runs.
    void setBare(bool bare);

    PadControl& pad() { return m_pad; }

Q_SIGNALS:
    void leaveRequested();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void addWorld(render::Renderer& renderer, const Overlays& overlays) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void wheelEvent(QWheelEvent* event) override;

private:
    QAction* commandFor(const QKeyEvent& event) const;
    /// Returns whether the key was used up as text or as a new binding.
    bool workMenu(const QKeyEvent& event, bool isFresh);
    Controls controls(bool isFocused) const;
    void showState();

    GameSession& m_session;
    PadControl m_pad;
    bool m_bare = false;
    bool m_mouseSteers = false;
    int m_pressedInMenu = 0;
    int m_wheelTurn = 0;
    std::map<int, QAction*> m_commands;
    KeyState m_carriedAway; ///< The keys that were down when the focus left.
};

} // namespace graze
