// New, Open, Save and the built-in games, with the question before unsaved changes are lost.
#pragma once

#include "core/sim/Replay.h"
#include "editor/Document.h"

class QMenu;

namespace graze {

class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, QWidget* window);

    QAction* newProfile;
    QAction* openFile;
    QAction* saveFile;
    QAction* saveFileAs;
    QMenu* games;

    /// A file that cannot be opened leaves the document as it was.
    void open(const QString& path);

    /// Opens a profile that has no file, so that saving asks for one. False if the user keeps the present one.
    bool openTemplate(Profile profile);

    void saveReplay(const Replay& replay);

    /// True if there are no unsaved changes, or the user has saved or given them up.
    bool mayDiscard();

    /// What the window's title calls the document.
    QString displayName() const;

    /// A path without an ending, near the document, for files made from it.
    QString baseName() const;

Q_SIGNALS:
    void created();
    void gameOpened();
    void replayOpened(const graze::Replay& replay);
    void noticed(const QString& text);

private:
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    bool succeeded(const Result<void>& result, const QString& path);

    Document& m_document;
    QWidget* m_window;
    QString m_folder;
};

} // namespace graze
