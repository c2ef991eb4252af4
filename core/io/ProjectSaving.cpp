#include "core/io/ProjectSaving.h"

#include "core/format/PictureSize.h"
#include "core/io/Files.h"
#include "core/io/MediaFiles.h"
#include "core/io/ProjectEdits.h"
#include "core/io/ProjectFolder.h"
#include "core/io/WriteBack.h"

#include <QDirIterator>
#include <QSaveFile>

#include <list>
#include <set>

namespace graze {
namespace {

tl::unexpected<Problems> failureIn(const QString& path, Message why)
{
    return failure({std::move(why), path.toStdString()});
}

Message notWritten(const QString& why)
{
    return {translate("File", "cannot be written: %1"), {why.toStdString()}};
}

/// The whole path of a file that is about to be written, whose folders are made.
tl::expected<QString, Message> preparedPath(const QString& folder, const QString& path)
{
    return pathInProject(folder, {}, path.toStdString()).map([&](const QString& inside) {
        const QFileInfo file(QDir(folder), inside);
        QDir().mkpath(file.path());
        return file.filePath();
    });
}

/// The files of a project's folder by their sizes, so that none is stored twice.
class MediaStore {
public:
    explicit MediaStore(QString folder) : m_folder(std::move(folder)) {}

    /// The path from the folder of a file with the part's media.
    Result<QString> store(const Profile& profile, Place place)
    {
        const Embedded media = mediaAt(profile, place);
        if (const std::optional<QString> source = usableSource(profile, place))
            return *source;
        const QByteArray bytes = fileIn(media);
        if (const std::optional<QString> same = sameFile(bytes))
            return *same;
        const QString stem = place.part == Part::Game ? "fonts/font"
                                                      : (place.part == Part::Picture ? "art/" : "sounds/") +
                                                            portableName(nameAt(profile, place));
        const QString ending = '.' + endingOfMedia(bytes, place.part);
        QString path = stem + ending;
        for (int number = 2; QDir(m_folder).exists(path); ++number)
            path = stem + '-' + QString::number(number) + ending;
        m_bySize->emplace(bytes.size(), path);
        return writeTogether(m_folder, {{path, bytes}}).map([&] { return path; });
    }

private:
    /// A picture that was imported from the folder is drawn from that very file, unless importing had to change it.
    std::optional<QString> usableSource(const Profile& profile, Place place) const
    {
        const Picture* picture = place.part == Part::Picture ? &profile.pictures[place.index] : nullptr;
        if (!picture || !picture->source || !pictureSizeOf(picture->data))
            return std::nullopt;
        const auto source = locateMedia(m_folder, {}, *picture->source, Part::Picture);
        if (!source || pictureSizeOf(Image{*source}) != pictureSizeOf(picture->data) ||
            (picture->atlas && !pathOfMedia(*source).endsWith(".png", Qt::CaseInsensitive)))
            return std::nullopt;
        return QDir(m_folder).relativeFilePath(pathOfMedia(*source));
    }

    std::optional<QString> sameFile(const QByteArray& bytes)
    {
        constexpr std::size_t mostLookedAt = 20'000;
        if (!m_bySize) {
            m_bySize.emplace();
            QDirIterator entries(m_folder, QDir::AllEntries | QDir::NoDotAndDotDot | QDir::NoSymLinks,
                                 QDirIterator::Subdirectories);
            for (std::size_t seen = 0; seen < mostLookedAt && entries.hasNext(); ++seen) {
                if (const QFileInfo file = entries.nextFileInfo(); file.isFile())
                    m_bySize->emplace(file.size(), QDir(m_folder).relativeFilePath(file.filePath()));
            }
        }
        const auto [first, last] = m_bySize->equal_range(bytes.size());
        const auto same = std::find_if(first, last, [&](const auto& entry) {
            return readFile(QDir(m_folder).filePath(entry.second), limits::mediaFileBytes).value_or("?") == bytes;
        });
        return same == last ? std::nullopt : std::optional(same->second);
    }

    QString m_folder;
    std::optional<std::multimap<qint64, QString>> m_bySize;
};

} // namespace

SavedProfiles savedProfilesOf(const Project& project)
{
    SavedProfiles saved;
    for (const std::size_t index : usedFilesOf(project)) {
        if (const ProjectFile& file = project.files[index]; file.own && !file.isInCampaign)
            saved[file.path] =
                file.stages.empty() ? file.own : std::make_shared<const Profile>(asWritten(project, index));
    }
    return saved;
}

std::vector<std::size_t> unsavedFilesOf(const Project& project, const SavedProfiles& saved)
{
    const SavedProfiles now = savedProfilesOf(project);
    std::vector<std::size_t> files = usedFilesOf(project);
    std::erase_if(files, [&](std::size_t index) {
        const ProjectFile& file = project.files[index];
        if (!file.own || file.isInCampaign)
            return true;
        const auto was = saved.find(file.path);
        return was != saved.end() && QDir(project.folder).exists(file.path) &&
               (was->second == now.at(file.path) || profileBytes(*was->second) == profileBytes(*now.at(file.path)));
    });
    return files;
}

Result<FileContents> savableContents(const Project& project, const std::vector<std::size_t>& files)
{
    FileContents contents;
    for (const std::size_t file : files) {
        const Result<QByteArray> bytes = savableBytes(asWritten(project, file));
        if (!bytes)
            return failure(inFile(project, file, bytes.error().front()));
        contents[project.files[file].path] = *bytes;
    }
    return contents;
}

// Every file is written in full under another name before any takes its place, so only a renaming can fail halfway.
Result<void> writeTogether(const QString& folder, const FileContents& contents, const QString& opened)
{
    std::list<QSaveFile> written;
    for (const auto& [path, bytes] : contents) {
        const auto whole = path == opened ? QDir(folder).filePath(path) : preparedPath(folder, path);
        if (!whole)
            return failureIn(path, whole.error());
        if (const QFileInfo file(*whole); file.exists() && !file.isFile())
            return failureIn(path, {translate("File", "cannot be written: it is not an ordinary file")});
        QSaveFile& file = written.emplace_back(*whole);
        if (!file.open(QIODevice::WriteOnly))
            return failureIn(path, notWritten(file.errorString()));
        if (file.write(bytes) != bytes.size() || !file.flush())
            return failureIn(path, notWritten(qt_error_string()));
    }
    std::vector<std::pair<QString, Result<QByteArray>>> replaced;
    for (QSaveFile& file : written) {
        Result<QByteArray> old = readFile(file.fileName());
        if (file.commit()) {
            replaced.emplace_back(file.fileName(), std::move(old));
            continue;
        }
        for (const auto& [path, bytes] : replaced) {
            if (bytes)
                writeFile(path, *bytes);
            else
                QFile::remove(path);
        }
        return failureIn(QDir(folder).relativeFilePath(file.fileName()), notWritten(file.errorString()));
    }
    return {};
}

Result<void> copyProject(const Project& project, const QString& path, FileContents contents)
{
    const QString folder = projectFolderOf(path);
    const QString name = QFileInfo(path).fileName();
    const QString first = project.files.front().path;
    std::set<QString> copied;
    for (const std::size_t index : usedFilesOf(project)) {
        const ProjectFile& file = project.files[index];
        if (!file.isInCampaign && !contents.contains(file.path) && (file.own || !file.bytes.isEmpty()))
            copied.insert(file.path);
        for (const Place place : file.own ? mediaPlacesIn(*file.own) : std::vector<Place>()) {
            if (const QString media = pathOfMedia(mediaAt(*file.own, place)); !media.isEmpty())
                copied.insert(QDir(project.folder).relativeFilePath(media));
        }
    }
    const QByteArray bytes = contents[first];
    contents.erase(first);
    std::set<QString> others = copied;
    for (const auto& entry : contents)
        others.insert(entry.first);
    for (const QString& other : others) {
        if (other == name || (folder != project.folder && QDir(folder).exists(other)))
            return failureIn(other, {translate("Project", "the project would replace this file; choose another name, "
                                                          "or a folder of its own")});
    }
    contents[name] = bytes;
    QStringList made;
    Result<void> result;
    for (auto each = copied.begin(); folder != project.folder && result && each != copied.end(); ++each) {
        const auto inside = pathInProject(project.folder, {}, each->toStdString());
        result = (inside ? readFile(QDir(project.folder).filePath(*inside), limits::mediaFileBytes)
                         : failureIn(*each, inside.error()))
                     .and_then([&](const QByteArray& read) {
                         return writeTogether(folder, {{*each, read}});
                     });
        if (result)
            made << QDir(folder).filePath(*each);
    }
    result = result.and_then([&] { return writeTogether(folder, contents, name); });
    for (const QString& file : result ? QStringList() : made)
        QFile::remove(file);
    return result;
}

Result<Project> withMediaStored(Project project, const Project& before)
{
    std::set<const std::string*> known;
    for (const ProjectFile& file : before.files) {
        for (const Place place : file.own ? mediaPlacesIn(*file.own) : std::vector<Place>())
            known.insert(mediaAt(*file.own, place).url.get());
    }
    const Project embedded = project;
    MediaStore store(project.folder);
    for (const std::size_t file : usedFilesOf(project)) {
        const ProjectFile& holder = embedded.files[file];
        // A file that has only now been read keeps what it embeds.
        if (!holder.own || (file >= before.files.size() && !holder.bytes.isEmpty()))
            continue;
        for (const Place place : mediaPlacesIn(*holder.own)) {
            if (fileAt(*holder.own, place) || known.contains(mediaAt(*holder.own, place).url.get()))
                continue;
            const Result<QString> path = store.store(*holder.own, place);
            if (!path)
                return tl::unexpected(path.error());
            changeOwn(project, file, [&](Profile& own) {
                const std::string& written = fileAt(own, place).emplace(writtenPath(holder.path, *path));
                setMedia(own, place,
                         locateMedia(project.folder, holder.path, written, place.part).value_or(Embedded{}));
                if (place.part == Part::Picture && own.pictures[place.index].source == path->toStdString() &&
                    !own.pictures[place.index].atlas)
                    own.pictures[place.index].source.reset();
            });
        }
    }
    return project == embedded ? project : resolved(std::move(project), embedded);
}

Result<QString> makeProject(const Profile& game, const QString& folder, const QString& from)
{
    QDir made(folder);
    const bool isNew = !made.exists();
    if (!isNew && !made.isEmpty())
        return failure({{translate("Project", "the folder is not empty; a project needs a folder of its own")}});
    if (!made.mkpath("."))
        return failure({notWritten(qt_error_string())});
    const QString path = made.absoluteFilePath("campaign.graze.json");
    Project project = grownProject(game, path);
    const Project grown = project;
    for (const std::size_t file : usedFilesOf(grown)) {
        changeOwn(project, file, [&](Profile& own) {
            for (Picture& picture : own.pictures) {
                if (picture.source)
                    picture.source =
                        made.relativeFilePath(QDir(from).absoluteFilePath(picture.source->c_str())).toStdString();
            }
        });
    }
    const Problems errors = errorsIn(project);
    const Result<void> written =
        (errors.empty() ? withMediaStored(project, {}) : tl::unexpected(errors))
            .and_then([](const Project& all) { return savableContents(all, usedFilesOf(all)); })
            .and_then([&](const FileContents& all) { return writeTogether(project.folder, all); });
    if (!written && isNew)
        made.removeRecursively();
    return written.map([&] { return path; });
}

std::optional<Project> campaignBeside(const QString& path)
{
    constexpr qsizetype mostLookedAt = 500;
    constexpr qint64 startLength = 4096;
    const QString name = QFileInfo(path).fileName();
    const QFileInfoList others =
        QFileInfo(path).absoluteDir().entryInfoList({"*.json"}, QDir::Files | QDir::NoSymLinks, QDir::Name);
    for (const QFileInfo& other : others.mid(0, mostLookedAt)) {
        QFile file(other.filePath());
        const bool mayBeIt = other.fileName() != name && other.size() <= static_cast<qint64>(limits::fileBytes);
        const QByteArray start = mayBeIt && file.open(QIODevice::ReadOnly) ? file.read(startLength) : QByteArray();
        if (!start.contains("\"stages\"") || start.contains("\"replay\""))
            continue;
        Result<Project> project = parseProject(start + file.readAll(), other.filePath());
        if (project && std::ranges::any_of(project->files, [&](const ProjectFile& each) {
                return each.path == name && each.isUsed && each.own;
            }))
            return std::move(*project);
    }
    return std::nullopt;
}

} // namespace graze
