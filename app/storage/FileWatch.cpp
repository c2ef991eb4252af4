#include "app/storage/FileWatch.h"

#include "core/io/Files.h"
#include "core/io/Translate.h"
#include "editor/widgets/Waiting.h"
#include "editor/widgets/Widgets.h"

#include <QApplication>
#include <QFileInfo>
#include <QPushButton>
#include <QScopedValueRollback>

namespace graze {
namespace {

std::optional<QByteArray> contentOf(const QString& path)
{
    const Result<QByteArray> bytes = QFileInfo(path).isFile() ? readFile(path) : failure({});
    return bytes ? std::optional(*bytes) : std::nullopt;
}

} // namespace

FileWatch::FileWatch(BaseDocument& document, QWidget* window) : m_document(document), m_window(window)
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(200);
    connect(&m_settle, &QTimer::timeout, this, &FileWatch::check);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&m_watcher, signal, this, [this] {
            if (!m_settle.isActive())
                m_settle.start();
        });
    }
    m_edited.setSingleShot(true);
    m_edited.setInterval(200);
    connect(&m_edited, &QTimer::timeout, this, &FileWatch::watch);
    connect(&document, &BaseDocument::changed, this, [this] {
        m_untouched = false;
        m_edited.start();
    });
    connect(&document, &BaseDocument::replaced, this, [this] {
        if (std::exchange(m_generation, m_document.generation()) != m_document.generation())
            remember();
        else
            m_edited.start();
    });
    connect(&document, &BaseDocument::saved, this, &FileWatch::remember);
}

// Saving leaves some files of a project alone, and another program may just have changed one of those.
void FileWatch::remember()
{
    m_untouched = false;
    const QStringList files = m_document.files();
    std::erase_if(m_known, [&](const auto& entry) {
        return !files.contains(entry.first) || !m_document.hasUnseenChanges(entry.first);
    });
    watch();
}

// A file that is replaced or removed drops out of the watcher; its folder tells when it is back.
void FileWatch::watch()
{
    const QStringList files = m_document.files();
    for (const QString& file : files) {
        if (!m_known.contains(file))
            m_known[file] = contentOf(file);
    }
    QSet<QString> wanted;
    for (const QString& path : files + m_document.mediaFiles()) {
        QFileInfo there(path);
        while (!there.exists() && !there.isRoot() && there.path() != there.filePath())
            there.setFile(there.path());
        wanted << there.filePath();
        if (path != m_document.path()) // Moving a folder says nothing to those who watch its files.
            wanted << there.path();
    }
    QStringList unwanted = m_watcher.files() + m_watcher.directories();
    unwanted.removeIf([&](const QString& path) { return wanted.remove(path); });
    if (!unwanted.isEmpty())
        m_watcher.removePaths(unwanted);
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

void FileWatch::check()
{
    if (m_checking || QApplication::activeModalWidget() || QApplication::mouseButtons() != Qt::NoButton)
        return m_settle.start(); // Not in the middle of a dialog or a drag.
    const QScopedValueRollback checking(m_checking, true);
    if (const QStringList watched = m_watcher.files(); !watched.isEmpty())
        m_watcher.removePaths(watched); // Each may now be another file under the same name.
    watch();
    const bool wasUntouched = m_untouched;
    m_document.refreshMedia();
    m_untouched = wasUntouched;
    QStringList changed = m_document.files();
    changed.removeIf([&](const QString& file) {
        const std::optional<QByteArray> now = contentOf(file);
        return std::exchange(m_known[file], now) == now;
    });
    if (!changed.isEmpty())
        reload(changed);
    watch();
}

void FileWatch::reload(const QStringList& changed)
{
    finishTyping();
    const auto gone = std::ranges::find_if(changed, [&](const QString& file) { return !m_known[file]; });
    const QString name = QFileInfo(gone == changed.end() ? changed.front() : *gone).fileName();
    const auto read = resultWithDialog(m_window, tr("Reloading “%1”…").arg(name),
                                       [job = m_document.reloading(changed)](const Progress&) { return job(); });
    if (!read)
        return m_document.undoStack().resetClean();
    const QStringList unsaved = m_document.filesToSave();
    const bool wasClean = !m_document.isModified() || m_untouched;
    const bool isUsable = *read && **read;
    const auto edited = std::ranges::find_first_of(changed, unsaved);
    if (isUsable && (wasClean || edited == changed.end() || wantsReload(QFileInfo(*edited).fileName()))) {
        (**read)();
        return Q_EMIT noticed(
            tr("Reloaded “%1”, which another program changed. Undo brings back what was here.").arg(name));
    }
    // What is open now differs from the file, so closing must ask.
    m_untouched = wasClean;
    m_document.undoStack().resetClean();
    if (isUsable)
        std::ranges::for_each(changed, [&](const QString& file) { m_document.overruleFile(file); });
    else if (gone != changed.end())
        Q_EMIT noticed(tr("“%1” is gone or cannot be read. Save writes it again.").arg(name));
    else if (!*read)
        Q_EMIT noticed(
            tr("“%1” was changed by another program, but not reloaded: %2").arg(name, shown(read->error().front())));
    else
        Q_EMIT noticed(tr("“%1” now holds another kind of document, so it was not reloaded.").arg(name));
}

bool FileWatch::wantsReload(const QString& name) const
{
    PlainMessage question(
        m_window, tr("File Changed"),
        tr("“%1” was changed by another program, and you have unsaved changes here. Reloading can be undone.")
            .arg(name),
        {});
    const QPushButton* reload = question.addButton(tr("&Reload"), QMessageBox::AcceptRole);
    question.setDefaultButton(question.addButton(tr("&Keep Mine"), QMessageBox::RejectRole));
    question.exec();
    return question.clickedButton() == reload;
}

} // namespace graze
