// Choosing, arranging, saving and handing out a course.
#pragma once

#include "app/menus/FileActions.h"

namespace graze {

class CourseActions : public QObject {
    Q_OBJECT

public:
    CourseActions(LabPage& lab, FileActions& files, QWidget* window);

    /// In the order of a menu, with separators.
    QList<QAction*> all;

private:
    void addBuiltIn();
    void addSeparator();
    void arrange();
    void handOut();

    LabPage& m_lab;
    FileActions& m_files;
    QWidget* m_window;
    QAction* m_save = nullptr;
    QAction* m_handOut = nullptr;
};

} // namespace graze
