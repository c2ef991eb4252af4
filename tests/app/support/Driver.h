// A main window, and a user's ways to work it. Looking for a widget or an action that is not there aborts.
#pragma once

#include "app/MainWindow.h"
#include "editor/inspector/FieldRow.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QLineEdit>
#include <QMessageBox>

#include <deque>

namespace graze::test {

/// For worker threads on a busy machine, in milliseconds.
constexpr int patience = 60'000;

/// The visible descendant with that object name, accessible name or button text; without a name, the first.
QWidget* findVisible(const QWidget& parent, const QMetaObject& type, const QString& name);

template <class T = QWidget>
T& child(const QWidget& parent, const QString& name = {})
{
    return *static_cast<T*>(findVisible(parent, T::staticMetaObject, name));
}

/// A path in a folder that lasts as long as the program.
QString scratchPath(const QString& name);

/// Waits for the condition, or aborts.
void await(const std::function<bool()>& condition);

/// To the widget that has the focus.
void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

/// Replaces the field's text by typing. `enter` also confirms it.
void type(QLineEdit& field, const QString& text);
void enter(QLineEdit& field, const QString& text);

void click(QWidget& widget);
void drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
void turnWheel(QWidget& widget, QPointF at, int notches);

/// The text of the labels on show in the widget that explain a refusal.
QString complaintIn(const QWidget& widget);

class Driver : public QObject {
public:
    /// The window as the program opens it, with empty settings.
    Driver();
    explicit Driver(const Profile& opened);
    ~Driver() override;

    MainWindow& window() { return *m_window; }
    Workspace& workspace() { return m_window->workspace(); }
    Document& document() { return workspace().document; }
    GameSession& session() { return workspace().session; }
    const Profile& profile() { return document().profile(); }
    const World& world() { return workspace().world(); }
    int undoSteps() { return document().undoStack().index(); }

    /// Gives the window the keyboard, as a window manager does once a dialog or a menu has closed.
    void activate();

    /// Handles what is pending and waits for the game's and the preview's workers.
    void settle();

    /// Game time passes only by `run`, unless the real timers are let through.
    void letTimePass(bool passes) { m_timePasses = passes; }

    /// How many objects get a timer or a paint event in the next moment: none, if the program is idle.
    int timersRunning();

    /// That many steps of the game, or fewer if it stops running.
    void run(Step steps);

    void trigger(const QString& action);
    void choose(QMenu* menu, const QString& text);
    void pick(QWidget& within, const QString& text); ///< In its first drop-down.

    /// Clicks the part in the outline.
    void select(Place place);

    /// The inspector's row, with its section opened, and the first line of text in it.
    FieldRow& row(const QString& key);
    QLineEdit& field(const QString& key) { return child<QLineEdit>(row(key)); }

    /// Queue the answers to coming dialogs. A question with no answer, or an answer with no question, fails the test.
    void willAnswer(const QString& button);
    void willChooseFile(const QString& path);

    /// The text of the error on show, which it dismisses; empty if there is none.
    QString takeError();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void answerDialog();

    std::unique_ptr<MainWindow> m_window;
    std::deque<std::function<void(QDialog&)>> m_answers;
    QTimer m_dialogWatch;
    bool m_timePasses = false;
    std::set<const QObject*> m_ticking;
};

} // namespace graze::test
