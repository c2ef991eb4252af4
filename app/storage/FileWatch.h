// Follows a document's file when another program changes it.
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
    bool wantsReload() const;

    BaseDocument& m_document;
    QWidget* m_window;
    std::optional<QByteArray> m_known; ///< The file as last seen, which tells our own saves from others'.
    bool m_checking = false;
    bool m_untouched = false; ///< It counts as modified only because its file is broken or gone.
    QFileSystemWatcher m_watcher;
    QTimer m_settle; ///< Some programs write in several goes.
};

} // namespace graze
