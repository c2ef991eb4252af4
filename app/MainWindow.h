// Puts the workspace, the docks, the menus and the toolbar together.
#pragma once

#include "app/Workspace.h"
#include "app/menus/FileActions.h"

#include <QMainWindow>

class QUndoGroup;

namespace graze {

class Docks;
class PartActions;
class Recovery;
class ReplayActions;
class RunActions;
class StatusBar;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts with the first built-in game, ready to play.
    MainWindow();
    ~MainWindow() override;

    /// Shows a window that deletes itself when it is closed.
    static MainWindow* openNew();

    /// Asks about each piece of work that a crash left unsaved.
    void offerRecovery();

    Workspace& workspace() { return *m_workspace; }
    FileActions& files() { return *m_files; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    bool mayClose();
    /// Closes every window, or none.
    void quit();
    void makeFileMenu();
    void makeOtherMenus();
    void makeToolBar();
    void makeLabActions();
    void makeRecoveries();
    void fitOnScreen();
    void setPresenting(bool presenting);
    void setFullScreen(bool full);
    void fillScreen(bool fills);
    void showMode();
    void showTitle();
    void rememberLayout() const;
    void reopen();
    void exportPicture(PictureFormat format);
    void useInGame();

    Workspace* m_workspace;
    FileActions* m_files;
    PartActions* m_parts;
    RunActions* m_run;
    ReplayActions* m_replays;
    std::vector<std::unique_ptr<Recovery>> m_recoveries;
    bool m_isReleased = false; ///< Another window has its work, or the user has let it go.
    QList<QAction*> m_history;
    Docks* m_docks = nullptr;
    StatusBar* m_status = nullptr;

    QAction* m_fullScreen = nullptr;
    QAction* m_present = nullptr;
    QAction* m_leavePresenting = nullptr;
    QAction* m_worksheet = nullptr;
    QAction* m_useInGame = nullptr;
    QAction* m_ship = nullptr;
    QAction* m_animation = nullptr;
    QMenu* m_teachMenu = nullptr;
    QToolBar* m_toolBar = nullptr;
    QUndoGroup* m_histories;
};

} // namespace graze
