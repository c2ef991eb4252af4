// The editor's docks around the workspace, and which of them each mode shows.
#pragma once

#include "app/menus/FileActions.h"

class QDockWidget;
class QMainWindow;

namespace graze {

class DifficultyPanel;
class FairnessPanel;
class Gallery;
class PartActions;
class ProblemList;
class TimelinePanel;

class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Workspace& workspace, FileActions& files, PartActions& parts);

    ProblemList* problems;
    TimelinePanel* timeline;
    FairnessPanel* fairness;
    DifficultyPanel* difficulty;
    QAction* browse = nullptr;     ///< Shows a folder in the gallery.
    QAction* unlock = nullptr;     ///< Gives the docks title bars to drag.
    QAction* canvasOnly = nullptr; ///< Puts them all away, and brings them back.

    /// For the menu: each shows or hides a dock.
    QList<QAction*> toggles() const;

    void showProblems() { bringUp(m_problemsDock); }
    void showFairness() { bringUp(m_fairnessDock); }
    void showMode();
    /// Puts them all away, as the lab does, or brings them back as they were.
    void setAway(bool away);

    /// As outside the lab.
    QByteArray arrangement() const;
    void arrange(const QByteArray& arrangement);
    void reset();
    /// Shrinks docks that would take most of a window of that size, as those arranged on a larger screen may.
    void leaveRoomForCanvas(QSize window);

private:
    QDockWidget* add(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    Gallery* makeGallery(FileActions& files, PartActions& parts);
    void showCanvas();
    void connectDifficulty(QDockWidget* dock);
    void showTitleBars(bool shown);
    void suitWidth(QDockWidget& inspector);
    void bringUp(QDockWidget* dock);
    void growTimeline();

    QMainWindow& m_window;
    Workspace& m_workspace;
    QList<QDockWidget*> m_docks;
    QDockWidget* m_problemsDock = nullptr;
    QDockWidget* m_fairnessDock = nullptr;
    QDockWidget* m_difficultyDock = nullptr;
    QDockWidget* m_timelineDock = nullptr;
    struct Widening {
        int from;
        int to;
    };
    std::optional<Widening> m_widened;
    QByteArray m_usual;
    std::optional<QByteArray> m_putAway; ///< Their arrangement, while the lab or a game has the whole window.
    bool m_away = false;
    bool m_timelineMayGrow = false; ///< It has more to show than when its height was last looked at.
};

} // namespace graze
