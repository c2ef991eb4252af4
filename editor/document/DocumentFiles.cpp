// The Document's dealings with the disk: what is there, what saving writes, and what has to be read again.
#include "editor/document/Document.h"

#include "core/io/Files.h"
#include "core/io/MediaFiles.h"
#include "core/io/ProjectEdits.h"
#include "core/io/ProjectFolder.h"

#include <QDir>

namespace graze {

QString Document::pathOfFile(std::size_t file) const
{
    const ProjectFile& held = project().files[file];
    return file == 0 || held.isInCampaign || path().isEmpty() ? path() : QDir(project().folder).filePath(held.path);
}

QString Document::pathInFolder(const QString& file) const
{
    return file == path() ? project().files.front().path : QDir(project().folder).relativeFilePath(file);
}

void Document::noteFilesRead()
{
    for (const ProjectFile& file : std::span(project().files).subspan(1)) {
        if (!file.bytes.isEmpty() && m_onDisk.bases.try_emplace(file.path, Basis{file.bytes}).second && file.own)
            m_onDisk.profiles[file.path] = file.own;
    }
}

void Document::markUnsaved(const std::map<QString, Basis>& bases, const Drafts& typed)
{
    for (const auto& [file, basis] : bases) {
        m_onDisk.profiles.erase(file);
        if (file == project().files.front().path)
            setBasis(basis);
        else
            m_onDisk.bases[file] = basis;
    }
    undoStack().resetClean();
    restoreDrafts(typed);
    Q_EMIT fileStateChanged();
}

QStringList Document::files() const
{
    QStringList paths;
    for (const std::size_t index : path().isEmpty() ? std::vector<std::size_t>() : usedFilesOf(project())) {
        if (index == 0 || pathInProject(project().folder, {}, project().files[index].path.toStdString()))
            paths << pathOfFile(index);
    }
    paths.removeDuplicates();
    return paths;
}

QStringList Document::filesToSave() const
{
    if (!hasSeveralFiles(project()))
        return files();
    QStringList paths;
    for (const std::size_t file : unsavedFilesOf(project(), m_onDisk.profiles))
        paths << pathOfFile(file);
    return paths;
}

QStringList Document::mediaFiles() const
{
    QStringList paths;
    for (const std::size_t index : usedFilesOf(project())) {
        const ProjectFile& file = project().files[index];
        for (const Place place : file.own ? mediaPlacesIn(*file.own) : std::vector<Place>()) {
            if (!isMissing(*file.own, place))
                paths << pathOfMedia(mediaAt(*file.own, place));
            else if (const auto missing = pathInProject(project().folder, file.path, *fileAt(*file.own, place)))
                paths << QDir(project().folder).filePath(*missing);
        }
    }
    paths.removeAll({});
    paths.removeDuplicates();
    return paths;
}

void Document::refreshMedia()
{
    if (!hasSeveralFiles(project()))
        return;
    State now = stateOf(locatedAt(project(), path()), shownFile());
    if (now == m_state)
        return;
    m_hasMoved = true;
    m_state = {now.project, now.file, now.profile, selectedParts()};
    applyLevel();
    announceEdit();
}

bool Document::hasUnseenChanges(const QString& file) const
{
    if (file == path())
        return BaseDocument::hasUnseenChanges(file);
    const auto known = m_onDisk.bases.find(pathInFolder(file));
    return differsFromFile(known == m_onDisk.bases.end() ? Basis() : known->second, file);
}

void Document::overruleFile(const QString& file)
{
    m_onDisk.profiles.erase(pathInFolder(file));
    if (file == path())
        BaseDocument::overruleFile(file);
    else
        m_onDisk.bases[pathInFolder(file)] = {readFile(file).value_or(QByteArray())};
}

// The files that have not changed on the disk keep what was edited here.
BaseDocument::Reloading Document::reloading(const QStringList& changed)
{
    std::vector<std::size_t> kept = unsavedFilesOf(project(), m_onDisk.profiles);
    std::erase_if(kept, [&](std::size_t file) { return changed.contains(pathOfFile(file)); });
    const auto take = [this](const Project& read, const FileContents& unsaved) {
        const auto isShown = [&](const ProjectFile& file) {
            const ProjectFile& shown = project().files[shownFile()];
            return file.path == shown.path && file.isInCampaign == shown.isInCampaign;
        };
        const bool staysPut = shownFile() < read.files.size() && isShown(read.files[shownFile()]);
        editProject(tr("Reload"), read,
                    staysPut ? shownFile() : std::ranges::find_if(read.files, isShown) - read.files.begin());
        for (const auto& [file, profile] : savedProfilesOf(read)) {
            if (unsaved.contains(file))
                continue;
            overruleFile(file == read.files.front().path ? path() : QDir(read.folder).filePath(file));
            m_onDisk.profiles[file] = profile;
        }
        unsaved.empty() ? undoStack().setClean() : undoStack().resetClean();
    };
    return [take, kept, present = m_state.project, path = path()]() -> Result<std::function<void()>> {
        FileContents unsaved;
        for (const std::size_t file : kept)
            unsaved[present->files[file].path] = profileBytes(asWritten(*present, file));
        const auto first = unsaved.find(present->files.front().path);
        auto opened = (first == unsaved.end() ? readFile(path) : first->second).and_then([&](const QByteArray& bytes) {
            return parseOpened(bytes, path, unsaved);
        });
        if (!opened)
            return tl::unexpected(opened.error());
        const Stored* stored = std::get_if<Stored>(&*opened);
        if (stored && !std::holds_alternative<Profile>(*stored))
            return std::function<void()>();
        Project read = stored ? projectOf(std::get<Profile>(*stored), path) : std::get<Project>(std::move(*opened));
        if (std::optional<Problem> problem = newProblemIn(read, *present))
            return failure(std::move(*problem));
        return [take, read = std::move(read), unsaved] { take(read, unsaved); };
    };
}

Result<void> Document::write(const QString& path, const QByteArray& bytes)
{
    const bool isProject = hasSeveralFiles(project());
    const bool staysPut = path == this->path();
    const QString first = project().files.front().path;
    std::vector<std::size_t> unsaved =
        isProject ? unsavedFilesOf(project(), m_onDisk.profiles) : std::vector<std::size_t>();
    const bool writesFirst = std::erase(unsaved, 0) > 0 || !isProject || !staysPut;
    return savableContents(project(), unsaved).and_then([&](FileContents&& contents) {
        if (writesFirst)
            contents[first] = bytes;
        const Result<void> written = !isProject ? writeFile(path, bytes)
                                     : staysPut ? writeTogether(project().folder, contents, first)
                                                : copyProject(project(), path, contents);
        return written.map([&] {
            if (writesFirst)
                setBasis({bytes});
            contents.erase(first);
            for (const auto& [file, held] : contents)
                m_onDisk.bases[file] = {held};
            if (!staysPut) {
                m_hasMoved = true;
                const State moved = stateOf(locatedAt(project(), path), shownFile());
                m_state = {moved.project, moved.file, moved.profile, selectedParts()};
                applyLevel();
            }
            for (const auto& [file, profile] : savedProfilesOf(project()))
                m_onDisk.profiles[file] = profile;
        });
    });
}

} // namespace graze
