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

} // namespace

Recovery::Recovery(Edited& edited, int milliseconds)
    : m_edited(edited), m_copy(folder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json")),
      m_lock(m_copy + ".lock")
{
    m_lock.setStaleLockTime(0); // Only a dead process's lock is stale, never an old one.
    m_timer.setSingleShot(true);
    m_timer.setInterval(milliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::keep);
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
    QFile::remove(m_copy);
}

bool Recovery::keep()
{
    m_timer.stop();
    if (!m_edited.hasUnsavedWork()) {
        if (m_lock.isLocked())
            QFile::remove(m_copy);
        m_lock.unlock();
        return true;
    }
    folder().mkpath(".");
    if (!m_lock.isLocked())
        m_lock.tryLock();
    QJsonObject drafts;
    for (const auto& [emitter, text] : m_edited.drafts())
        drafts[QString::number(emitter)] = text;
    const QJsonObject copy{
        {"version", copyVersion},    {"path", m_edited.path()}, {"basis", QString::fromLatin1(m_edited.basis())},
        {"title", m_edited.title()}, {"drafts", drafts},        {"document", QString::fromUtf8(m_edited.bytes())}};
    const Result<void> written = writeFile(m_copy, QJsonDocument(copy).toJson());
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
        lock->setStaleLockTime(0);
        QFile file(entry.filePath());
        if (!lock->tryLock() || !file.open(QIODevice::ReadOnly))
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
