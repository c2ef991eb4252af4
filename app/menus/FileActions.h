// New, Open, Save and the built-in games, with the question before unsaved changes are lost.
#pragma once

#include "app/Workspace.h"

class QMenu;

namespace graze {

class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Workspace& workspace, QWidget* window);

    QAction* newProfile;
    QAction* newStage;
    QAction* newScene;
    QAction* openFile;
    QAction* saveFile;
    QAction* saveFileAs;
    QMenu* games;
    QMenu* recent;

    /// A file that cannot be opened leaves the document as it was. A folder is for the gallery.
    void open(const QString& path);

    /// Opens a profile that has no file, so that saving asks for one. False if the user keeps the present one.
    bool openTemplate(Profile profile);

    void saveReplay(const Replay& replay);

    /// True if there are no unsaved changes, or the user has saved or given them up.
    bool mayDiscard(BaseDocument& document);
    /// The same for the lab's scene and then its course.
    bool mayDiscardCourse();

    /// A course takes in the changes to its lesson on show. False if it was not saved.
    bool save(BaseDocument& document);
    bool saveAs(BaseDocument& document);

    /// What the window's title calls the document.
    static QString displayName(const BaseDocument& document);

    /// A path without an ending, near the document, for files made from it.
    QString baseName(const BaseDocument& document) const;
    const QString& folder() const { return m_folder; }

Q_SIGNALS:
    void noticed(const QString& text);
    void folderOpened(const QString& path);
    void patternStarted();

private:
    void listRecent();
    bool mayLeaveLesson();
    /// `loss` says what saving over the file would destroy.
    bool saveOverOrElsewhere(BaseDocument& document, const QString& title, const QString& loss);
    bool saveProjectAs();
    bool saveTo(BaseDocument& document, const QString& path);
    bool succeeded(const Result<void>& result, const QString& path, const QString& notice);

    Workspace& m_workspace;
    Document& m_document;
    QWidget* m_window;
    QString m_folder;
};

} // namespace graze
