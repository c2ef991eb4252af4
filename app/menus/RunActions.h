// The actions that choose the mode, drive the game and set what the canvas shows.
#pragma once

#include "app/Workspace.h"

namespace graze {

class RunActions : public QObject {
    Q_OBJECT

public:
    RunActions(Workspace& workspace, QObject* parent);

    QList<QAction*> modes;
    QList<QAction*> transport; ///< Of the game.
    QAction* why;
    QAction* speed; ///< With a menu.
    QList<QAction*> insights;
    QAction* frameTimes;
    QAction* backToGame;
    QAction* wholeGame; ///< From its title screen, whichever of its files is on show.
    QAction* pinSeed;
    QAction* level; ///< With a menu.
    QAction* compareLevels;
    QAction* hitboxes;
    QList<QAction*> guides; ///< Of the design view, as are the zooms.
    QList<QAction*> zooms;
    QList<QAction*> tools; ///< Each puts things on the canvas of the design view.
    QAction* focusCanvas;

private:
    void makeSpeeds();
    void makeLevels();
    void refresh();

    Workspace& m_workspace;
};

} // namespace graze
