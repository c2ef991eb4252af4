#include "app/storage/Recovery.h"

#include "app/storage/Settings.h"
#include "core/format/Json.h"
#include "core/io/Files.h"
#include "core/io/Translate.h"

#include <QDir>
#include <QUuid>

namespace graze {
namespace {

constexpr int copyVersion = 1;

QDir folder()
{
    return dataFolder("recovery");
}

QString textIn(const Json& object, const std::string& key)
{
    const auto found = object.find(key);
    return found != object.end() && found->is_string() ? shown(found->get_ref<const std::string&>()) : QString();
}

BaseDocument::Drafts draftsIn(const Json& object)
{
    BaseDocument::Drafts drafts;
    for (const auto& draft : object.items())
        drafts[shown(draft.key()).toUInt()] = textIn(object, draft.key());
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

Recovery::Recovery(BaseDocument& document, int milliseconds)
    : m_document(document), m_copy(folder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json")),
      m_lock(m_copy + ".lock")
{
    m_lock.setStaleLockTime(0); // Only a dead process's lock is stale, never an old one.
    m_timer.setSingleShot(true);
    m_timer.setInterval(milliseconds);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (!m_document.hasUnsavedWork())
            return;
        m_writer.start([this, write = writer()](const LatestJob::Context& job) {
            job.post([this, written = write()] { report(written); });
        });
    });
    for (const auto signal : {&BaseDocument::changed, &BaseDocument::fileStateChanged}) {
        connect(&document, signal, this, [this] {
            if (!m_document.hasUnsavedWork())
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
    if (!m_document.hasUnsavedWork()) {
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
    Json drafts = Json::object();
    for (const auto& [emitter, text] : m_document.drafts())
        drafts[std::to_string(emitter)] = text.toStdString();
    const Json notes{{"version", copyVersion},
                     {"path", m_document.path().toStdString()},
                     {"title", m_document.title().toStdString()},
                     {"drafts", drafts}};
    return [notes, path = m_copy, basis = m_document.basis(),
            content = std::make_shared<const Stored>(m_document.content())] {
        Json copy = notes;
        copy["basis"] = basis.digest().toStdString();
        copy["document"] = storedBytes(*content).toStdString();
        return writeFile(path, QByteArray::fromStdString(jsonLine(copy)));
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
        Json copy = parseJson(viewOf(file.readAll())).value_or(Json());
        if (Result<Stored> content = parseStored(textIn(copy, "document").toUtf8());
            content && copy["version"] == copyVersion) {
            found.push_back({std::move(*content), draftsIn(copy["drafts"]), textIn(copy, "path"),
                             textIn(copy, "basis").toLatin1(), textIn(copy, "title"), entry.lastModified(),
                             entry.filePath(), std::move(lock)});
        }
    }
    return found;
}

} // namespace graze
