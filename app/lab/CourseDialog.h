// Arranges the open course. Every change is made at once, and can be undone here.
#pragma once

#include "app/lab/Bookmark.h"

#include <QDialog>

class QBoxLayout;
class QLineEdit;
class QListWidget;

namespace graze {

class CourseDialog : public QDialog {
    Q_OBJECT

public:
    /// `folder` is where scene files are looked for, and each of `fileActions` gets a button.
    CourseDialog(CourseDocument& document, Bookmark& bookmark, QString folder, const QList<QAction*>& fileActions,
                 QWidget* parent);

private:
    QBoxLayout* makeSources();
    QBoxLayout* makeLessons();
    void refresh();

    /// New lessons go after the selected one.
    std::size_t insertionPlace() const;
    bool hasRoomFor(std::size_t more);
    void add(const std::vector<Lesson>& lessons);
    void addBuiltIn();
    void addFiles();
    void moveRow(int from, int to);
    void renameRow(int index, const QString& title);

    CourseDocument& m_document;
    Bookmark& m_bookmark;
    QString m_folder;
    QLineEdit* m_title;
    QListWidget* m_builtIn;
    QListWidget* m_lessons;
};

} // namespace graze
