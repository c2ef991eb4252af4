// The File menu's commands for a project: making one, going to its files, and adding stages.
#pragma once

#include "app/menus/FileActions.h"

#include <QMenu>

namespace graze {

class ProjectMenu : public QMenu {
    Q_OBJECT

public:
    ProjectMenu(Workspace& workspace, FileActions& files, QWidget* window);

    QAction* makeProject; ///< This stands in the File menu itself.

private:
    void grow();
    void enable();
    void listFiles();

    Workspace& m_workspace;
    Document& m_document;
    FileActions& m_files;
    QWidget* m_window;
    QAction* m_newStage;
    QAction* m_existingStage;
    QAction* m_share;
    QAction* m_relink;
    QList<QAction*> m_listed;
};

} // namespace graze
