// Follows a document's files when another program changes them.
#pragma once

#include "editor/document/BaseDocument.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace graze {

class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch(BaseDocument& document, QWidget* window);

Q_SIGNALS:
    void noticed(const QString& text);

private:
    void remember();
    void watch();
    void check();
    void reload(const QStringList& changed);
    bool wantsReload(const QString& name) const;

    BaseDocument& m_document;
    QWidget* m_window;
    /// Each file as it was last seen, which tells our own saves from others'.
    std::map<QString, std::optional<QByteArray>> m_known;
    int m_generation = 0; ///< The document's, when they were seen.
    bool m_checking = false;
    bool m_untouched = false; ///< It counts as modified only because its file is broken or gone.
    QFileSystemWatcher m_watcher;
    QTimer m_settle; ///< Some programs write in several goes.
    QTimer m_edited; ///< An edit may name other files.
};

} // namespace graze
