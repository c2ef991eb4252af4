// Replays in the menus: the best results of the profile, and what can be done with a replay.
#pragma once

#include "app/menus/FileActions.h"

namespace graze {

class ReplayActions : public QObject {
    Q_OBJECT

public:
    ReplayActions(Workspace& workspace, FileActions& files, QWidget* window);

    QAction* save;
    QMenu* best;
    QAction* onTimeline; ///< Of the replay that was opened, or else of the run so far; so is the next.
    QAction* race;

private:
    void listBest();

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace graze
