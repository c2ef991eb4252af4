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
    const Result<QByteArray> bytes = readFile(path);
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
    connect(&document, &BaseDocument::changed, this, [this] { m_untouched = false; });
    connect(&document, &BaseDocument::replaced, this, &FileWatch::remember);
    connect(&document, &BaseDocument::saved, this, &FileWatch::remember);
}

void FileWatch::remember()
{
    m_untouched = false;
    m_known = m_document.path().isEmpty() ? std::nullopt : contentOf(m_document.path());
    watch();
}

// A file that is replaced or removed drops out of the watcher; its folder tells when it is back.
void FileWatch::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (const QFileInfo file(m_document.path());
        !m_document.path().isEmpty() && (file.exists() || QFileInfo::exists(file.path())))
        m_watcher.addPath(file.exists() ? file.filePath() : file.path());
}

void FileWatch::check()
{
    if (m_checking || QApplication::activeModalWidget() || QApplication::mouseButtons() != Qt::NoButton)
        return m_settle.start(); // Not in the middle of a dialog or a drag.
    const QScopedValueRollback checking(m_checking, true);
    watch();
    const std::optional<QByteArray> now = contentOf(m_document.path());
    if (m_document.path().isEmpty() || std::exchange(m_known, now) == now)
        return;
    finishTyping();
    const QString name = QFileInfo(m_document.path()).fileName();
    const auto parse = [now, path = m_document.path()](const Progress&) {
        return now ? parseStored(*now, path) : Result<Stored>();
    };
    const std::optional<Result<Stored>> parsed = resultWithDialog(m_window, tr("Reloading “%1”…").arg(name), parse);
    if (!parsed)
        return m_document.undoStack().resetClean();
    const Result<Stored>& stored = *parsed;
    const bool wasClean = !m_document.isModified() || m_untouched;
    const bool isUsable = now && stored && m_document.accepts(*stored);
    if (isUsable && (wasClean || wantsReload())) {
        m_document.reload(*stored);
        return Q_EMIT noticed(
            tr("Reloaded “%1”, which another program changed. Undo brings back what was here.").arg(name));
    }
    // What is open now differs from the file, so closing must ask.
    m_untouched = wasClean;
    m_document.undoStack().resetClean();
    if (isUsable)
        m_document.overruleFile();
    else if (!now)
        Q_EMIT noticed(tr("“%1” is gone or cannot be read. Save writes it again.").arg(name));
    else if (!stored)
        Q_EMIT noticed(
            tr("“%1” was changed by another program, but not reloaded: %2").arg(name, shown(stored.error().front())));
    else
        Q_EMIT noticed(tr("“%1” now holds another kind of document, so it was not reloaded.").arg(name));
}

bool FileWatch::wantsReload() const
{
    PlainMessage question(
        m_window, tr("File Changed"),
        tr("“%1” was changed by another program, and you have unsaved changes here. Reloading can be undone.")
            .arg(QFileInfo(m_document.path()).fileName()),
        {});
    const QPushButton* reload = question.addButton(tr("&Reload"), QMessageBox::AcceptRole);
    question.setDefaultButton(question.addButton(tr("&Keep Mine"), QMessageBox::RejectRole));
    question.exec();
    return question.clickedButton() == reload;
}

} // namespace graze
