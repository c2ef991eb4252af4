#include "app/keeping/Recovery.h"

#include "app/Settings.h"
#include "core/io/Files.h"
#include "core/io/Translate.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace graze {
namespace {

constexpr int copyVersion = 1;

QDir folder()
{
    return dataFolder("recovery");
}

Edited::Drafts draftsIn(const QJsonObject& object)
{
    Edited::Drafts drafts;
    for (const QString& emitter : object.keys())
        drafts[emitter.toUInt()] = object[emitter].toString();
    return drafts;
}

/// Qt takes a lock only from a dead process of this host. Its owner also holds a lock of the operating system on the
/// file, and removal fails while it does; so one that can be removed has no owner, whatever host it names.
bool takeAbandoned(QLockFile& lock)
{
    lock.setStaleLockTime(0);
    return lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock());
}

} // namespace

Recovery::Recovery(Edited& edited, int milliseconds)
    : m_edited(edited), m_copy(folder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json")),
      m_lock(m_copy + ".lock")
{
    m_lock.setStaleLockTime(0); // Only a dead process's lock is stale, never an old one.
    m_timer.setSingleShot(true);
    m_timer.setInterval(milliseconds);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (!m_edited.hasUnsavedWork())
            return;
        m_writer.start([this, write = writer()](const LatestJob::Context& job) {
            job.post([this, written = write()] { report(written); });
        });
    });
    for (const auto signal : {&Edited::changed, &Edited::fileStateChanged}) {
        connect(&edited, signal, this, [this] {
            if (!m_edited.hasUnsavedWork())
                keep();
            else if (!m_timer.isActive())
                m_timer.start();
        });
    }
}

Recovery::~Recovery()
{
    m_writer.cancel();
    m_writer.wait();
    QFile::remove(m_copy);
}

bool Recovery::keep()
{
    m_timer.stop();
    m_writer.cancel();
    m_writer.wait();
    if (!m_edited.hasUnsavedWork()) {
        if (m_lock.isLocked())
            QFile::remove(m_copy);
        m_lock.unlock();
        return true;
    }
    return report(writer()());
}

std::function<Result<void>()> Recovery::writer()
{
    folder().mkpath(".");
    if (!m_lock.isLocked())
        m_lock.tryLock();
    QJsonObject drafts;
    for (const auto& [emitter, text] : m_edited.drafts())
        drafts[QString::number(emitter)] = text;
    const QJsonObject notes{
        {"version", copyVersion}, {"path", m_edited.path()}, {"title", m_edited.title()}, {"drafts", drafts}};
    return
        [notes, path = m_copy, basis = m_edited.basis(), content = std::make_shared<const Stored>(m_edited.content())] {
            QJsonObject copy = notes;
            copy["basis"] = QString::fromLatin1(basis.digest());
            copy["document"] = QString::fromUtf8(storedBytes(*content));
            return writeFile(path, QJsonDocument(copy).toJson());
        };
}

bool Recovery::report(const Result<void>& written)
{
    if (!written)
        Q_EMIT failed(tr("No recovery copy is being kept, so save often. %1: %2")
                          .arg(QDir::toNativeSeparators(folder().path()), shown(written.error().front())));
    return written.has_value();
}

std::vector<Recovery::Orphan> Recovery::orphans()
{
    std::vector<Orphan> found;
    for (const QFileInfo& entry : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_unique<QLockFile>(entry.filePath() + ".lock");
        QFile file(entry.filePath());
        if (!takeAbandoned(*lock) || !file.open(QIODevice::ReadOnly))
            continue;
        const QJsonObject copy = QJsonDocument::fromJson(file.readAll()).object();
        if (Result<Stored> content = parseStored(copy["document"].toString().toUtf8());
            content && copy["version"] == copyVersion) {
            found.push_back({std::move(*content), draftsIn(copy["drafts"].toObject()), copy["path"].toString(),
                             copy["basis"].toString().toLatin1(), copy["title"].toString(), entry.lastModified(),
                             entry.filePath(), std::move(lock)});
        }
    }
    return found;
}

} // namespace graze
