#include "app/storage/Recovery.h"

#include "app/storage/MediaPacks.h"
#include "app/storage/Settings.h"
#include "core/format/ProfileJson.h"
#include "core/io/Files.h"
#include "core/io/Translate.h"

#include <QDir>
#include <QUuid>

namespace graze {
namespace {

/// Version 1 has every document as a text under "document". Version 2 has a profile under "profile" instead, with its
/// files in `MediaPacks`. Version 3 is for a project, and has the text and the basis of each unsaved file.
constexpr int copyVersion = 2;
constexpr int projectCopyVersion = 3;
/// With the time that writing takes, a copy is then under a second behind.
constexpr int delayMilliseconds = 300;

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

/// The first file is in the copy even if it is saved, in case it is gone from the disk.
std::optional<Recovery::Work> readProjectCopy(const Json& copy)
{
    const QString path = textIn(copy, "path");
    FileContents unsaved;
    Document::OnDisk onDisk;
    for (const auto& file : memberOf(copy, "unsaved").items()) {
        unsaved[shown(file.key())] = textIn(file.value(), "text").toUtf8();
        onDisk.bases[shown(file.key())] = {.knownDigest = textIn(file.value(), "basis").toLatin1()};
    }
    const auto parse = [&](const QByteArray& first) { return parseProject(first, path, unsaved); };
    Result<Project> project =
        unsaved.contains(QFileInfo(path).fileName()) ? failure({}) : readFile(path).and_then(parse);
    if (!project)
        project = parse(textIn(copy, "first").toUtf8());
    if (!project)
        return std::nullopt;
    const auto shownFile = std::ranges::find(project->files, textIn(copy, "shown"), &ProjectFile::path);
    return Recovery::Work{
        .content = Profile(),
        .drafts = draftsIn(memberOf(copy, "drafts")),
        .path = path,
        .basis = {},
        .title = textIn(copy, "title"),
        .project = {{*project, static_cast<std::size_t>(shownFile - project->files.begin()), onDisk}}};
}

std::optional<Recovery::Work> readCopy(const QString& path)
{
    QFile file(path);
    Json copy = file.open(QIODevice::ReadOnly) ? parseJson(viewOf(file.readAll())).value_or(Json()) : Json();
    if (memberOf(copy, "version") == projectCopyVersion)
        return readProjectCopy(copy);
    if (!copy.is_object() || (copy["version"] != 1 && copy["version"] != copyVersion))
        return std::nullopt;
    Result<Stored> content =
        copy.contains("profile")
            ? MediaPacks(path).restore(std::move(copy["profile"])).map([](Profile&& p) { return Stored(std::move(p)); })
            : parseStored(textIn(copy, "document").toUtf8());
    if (!content)
        return std::nullopt;
    Recovery::Work work{std::move(*content),
                        draftsIn(copy["drafts"]),
                        textIn(copy, "path"),
                        {.knownDigest = textIn(copy, "basis").toLatin1()},
                        textIn(copy, "title")};
    if (const auto* course = std::get_if<LabCourse>(&work.content);
        course && copy["lesson"].is_number_unsigned() && copy["lesson"] < course->lessons.size())
        work.lesson = copy["lesson"].get<int>();
    return work;
}

} // namespace

/// Remembers the costly parts of a copy from one writing to the next.
class Recovery::Writer {
public:
    explicit Writer(const QString& path) : m_path(path), m_packs(path) {}

    Result<void> write(const Work& work)
    {
        Json copy{{"version", copyVersion},
                  {"path", work.path.toStdString()},
                  {"title", work.title.toStdString()},
                  {"drafts", Json::object()},
                  {"basis", digestOf(work.basis).toStdString()}};
        for (const auto& [emitter, text] : work.drafts)
            copy["drafts"][std::to_string(emitter)] = text.toStdString();
        if (work.lesson)
            copy["lesson"] = *work.lesson;
        if (work.project) {
            addProject(copy, *work.project);
        } else if (const Profile* profile = std::get_if<Profile>(&work.content)) {
            const Result<Profile> stored = m_packs.store(*profile);
            if (!stored)
                return tl::unexpected(stored.error());
            copy["profile"] = profileJson(*stored);
        } else {
            copy["document"] = storedBytes(work.content).toStdString();
        }
        return writeFile(m_path, QByteArray::fromStdString(jsonLine(copy))).map([this] { m_packs.removeUnused(); });
    }

    void remove()
    {
        QFile::remove(m_path);
        m_packs.removeAll();
    }

private:
    static void addProject(Json& copy, const ProjectWork& work)
    {
        const Project& project = work.project;
        copy["version"] = projectCopyVersion;
        copy["shown"] = project.files[work.shownFile].path.toStdString();
        copy["first"] = profileBytes(asWritten(project, 0)).toStdString();
        for (const std::size_t file : unsavedFilesOf(project, work.onDisk.profiles)) {
            const QString& path = project.files[file].path;
            const auto basis = work.onDisk.bases.find(path);
            Json digest = file == 0
                              ? copy["basis"]
                              : Json(basis == work.onDisk.bases.end() ? "" : basis->second.digest().toStdString());
            copy["unsaved"][path.toStdString()] = {{"text", profileBytes(asWritten(project, file)).toStdString()},
                                                   {"basis", std::move(digest)}};
        }
    }

    QByteArray digestOf(const BaseDocument::Basis& basis)
    {
        if (basis.bytes.isEmpty() || !basis.bytes.isSharedWith(m_basis.bytes))
            m_basis = {basis.bytes, basis.digest()};
        return m_basis.knownDigest;
    }

    QString m_path;
    MediaPacks m_packs;
    BaseDocument::Basis m_basis;
};

void Recovery::Orphan::discard() const
{
    Writer(copy).remove();
}

Recovery::Work Recovery::workOf(const BaseDocument& document)
{
    Work work{Profile(), document.drafts(), document.path(), document.basis(), document.title()};
    if (const auto* game = qobject_cast<const Document*>(&document); game && hasSeveralFiles(game->project()))
        work.project = {game->project(), game->shownFile(), game->onDisk()};
    else
        work.content = document.content();
    return work;
}

void Recovery::Work::restoreInto(BaseDocument& document) const
{
    auto* game = qobject_cast<Document*>(&document);
    if (!project || !game)
        return document.adopt(content, path, drafts, basis.knownDigest);
    game->open(project->project, path, project->shownFile);
    game->markUnsaved(project->onDisk.bases, drafts);
}

Recovery::Recovery(BaseDocument& document)
    : Recovery(
          {&document}, [&document] { return document.hasUnsavedWork(); }, [&document] { return workOf(document); })
{
}

Recovery::Recovery(const std::vector<BaseDocument*>& documents, std::function<bool()> isUnsaved,
                   std::function<Work()> work)
    : m_isUnsaved(std::move(isUnsaved)), m_work(std::move(work)),
      m_copy(folder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json")), m_lock(m_copy + ".lock"),
      m_writer(std::make_unique<Writer>(m_copy))
{
    m_lock.setStaleLockTime(0); // Only a dead process's lock is stale, never an old one.
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (!m_isUnsaved())
            return;
        m_job.start([this, write = writing()](const LatestJob::Context& job) {
            job.post([this, written = write()] { report(written); });
        });
    });
    for (const BaseDocument* document : documents) {
        for (const auto signal : {&BaseDocument::changed, &BaseDocument::fileStateChanged}) {
            connect(document, signal, this, [this] {
                if (!m_isUnsaved())
                    keep();
                else if (!m_timer.isActive())
                    m_timer.start();
            });
        }
    }
}

Recovery::~Recovery()
{
    m_job.cancel();
    m_job.wait();
    m_writer->remove();
}

bool Recovery::keep()
{
    m_timer.stop();
    m_job.cancel();
    m_job.wait();
    if (m_isUnsaved())
        return report(writing()());
    if (m_lock.isLocked())
        m_writer->remove();
    m_lock.unlock();
    return true;
}

std::function<Result<void>()> Recovery::writing()
{
    folder().mkpath(".");
    if (!m_lock.isLocked())
        m_lock.tryLock();
    return [writer = m_writer.get(), work = std::make_shared<const Work>(m_work())] { return writer->write(*work); };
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
    for (const QString& copy : MediaPacks::copiesIn(folder().path())) { // A crash may come between a pack and its copy.
        if (QLockFile lock(copy + ".lock"); takeAbandoned(lock) && !QFile::exists(copy))
            MediaPacks(copy).removeAll();
    }
    std::vector<Orphan> found;
    for (const QFileInfo& entry : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_unique<QLockFile>(entry.filePath() + ".lock");
        if (std::optional<Work> work = takeAbandoned(*lock) ? readCopy(entry.filePath()) : std::nullopt)
            found.push_back({std::move(*work), entry.lastModified(), entry.filePath(), std::move(lock)});
    }
    return found;
}

} // namespace graze
