// The Options and Help menus.
#pragma once

#include "app/Workspace.h"

class QMainWindow;
class QMenu;

namespace graze {

class Preferences : public QObject {
    Q_OBJECT

public:
    /// Appends its menus to the window's, and applies what is saved.
    Preferences(QMainWindow& window, Workspace& workspace);

Q_SIGNALS:
    /// The translations have been swapped; what is on the screen has to be built again.
    void languageChanged();

private:
    QMenu* makeLanguages();
    void makeHelp();

    QMainWindow& m_window;
};

} // namespace graze
