#include "core/io/Documents.h"

#include "core/authoring/Uses.h"
#include "core/format/BulletMl.h"
#include "core/format/Playable.h"
#include "core/format/ProfileJson.h"
#include "core/format/ReplayJson.h"
#include "core/io/BuiltIn.h"
#include "core/io/Files.h"
#include "core/io/ProjectReading.h"
#include "core/lab/CourseJson.h"
#include "core/lab/SceneJson.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QMimeDatabase>
#include <QRegularExpression>

namespace graze {
namespace {

/// What a file that cannot be read is, where that explains more than its first fault.
std::optional<Message> foreignKindOf(const QByteArray& bytes)
{
    const QByteArray start = bytes.trimmed().left(5);
    if (start.isEmpty() || start == "\xef\xbb\xbf" || start == "\xff\xfe")
        return Message{translate("Read", "the file is empty")};
    if (start.startsWith('{') && start != "{\\rtf")
        return std::nullopt;
    const QMimeType type = QMimeDatabase().mimeTypeForData(bytes);
    const std::string name = type.comment().toStdString();
    if (type.name().startsWith("image/"))
        return Message{translate("Read",
                                 "this is a picture (%1), not a file that Graze opens; import it as the look of "
                                 "a body"),
                       {name}};
    if (type.isDefault() || (type.inherits("text/plain") && !type.inherits("application/rtf")))
        return std::nullopt;
    return Message{translate("Read", "this is another kind of file (%1), not a profile, replay, lab scene or BulletML"),
                   {name}};
}

/// For a file of that size that holds the profile.
std::optional<Problem> sizeProblem(const Profile& profile, qsizetype bytes)
{
    if (bytes <= static_cast<qsizetype>(limits::fileBytes))
        return std::nullopt;
    const auto megabytes = [](std::size_t size) {
        return numberText(std::ceil(static_cast<double>(size) / 0x1p20 * 10) / 10);
    };
    std::size_t media = 0;
    EmbeddedFile largest;
    for (const EmbeddedFile& file : filesIn(profile)) {
        media += file.url.size();
        if (file.url.size() > largest.url.size())
            largest = file;
    }
    std::vector<Message::Argument> sizes{megabytes(bytes), megabytes(limits::fileBytes)};
    if (media < static_cast<std::size_t>(bytes) - limits::fileBytes)
        return Problem{
            {translate("File", "too large to be saved: the file would be %1 MB, over the limit of %2 MB"), sizes}};
    sizes.insert(sizes.end(), {megabytes(media), megabytes(largest.url.size())});
    return problemAt(
        profile, largest.place, largest.key,
        {translate("File", "too large to be saved: the file would be %1 MB, over the limit of %2 MB. "
                           "Pictures and sounds take %3 MB of that, and this is the largest, with %4 MB; remove some "
                           "or import smaller ones"),
         sizes});
}

Result<QByteArray> holding(const Profile& profile, QByteArray bytes)
{
    const std::optional<Problem> tooLarge = sizeProblem(profile, bytes.size());
    return tooLarge ? failure(*tooLarge) : Result<QByteArray>(std::move(bytes));
}

Result<QByteArray> savable(const Profile& profile)
{
    return holding(profile, profileBytes(profile));
}

Result<QByteArray> savable(const Replay& replay)
{
    if (replay.inputs.size() > limits::replaySteps)
        return failure({{translate("File", "not written: the run is longer than the limit of %1 steps"),
                         {std::to_string(limits::replaySteps)}}});
    return holding(replay.profile, replayBytes(replay));
}

/// A scene or a course, whose limits only its reader knows.
Result<QByteArray> savable(const Stored& stored)
{
    const QByteArray bytes = storedBytes(stored);
    if (std::optional<Problem> tooLong = lengthProblem(static_cast<std::size_t>(bytes.size())))
        return failure(std::move(*tooLong));
    return parseStored(bytes).map([&](const Stored&) { return QByteArray(bytes); });
}

template <class Kind>
Result<void> save(const QString& path, const Kind& document)
{
    return savable(document).and_then([&](const QByteArray& bytes) { return writeFile(path, bytes); });
}

Stored asStored(Playable&& playable)
{
    return std::visit([](auto&& held) { return Stored(std::forward<decltype(held)>(held)); }, std::move(playable));
}

Result<Stored> readStored(const Json& json)
{
    const auto stored = [](auto&& held) { return Stored(std::forward<decltype(held)>(held)); };
    if (isCourse(json))
        return readCourse(json, builtInLessonNames(), scenesOf).map(stored);
    return isScene(json) ? readScene(json).map(stored) : readPlayable(json).map(asStored);
}

/// Standard input and other pipes have no folder in which to look for further files.
bool hasFolder(const QString& path)
{
    static const QRegularExpression descriptor("^/(dev|proc)/(.*/fd/\\d+|fd/\\d+|stdin)$");
    const QFileInfo file(path);
    return !path.isEmpty() && (file.isFile() || !file.exists()) && !file.absoluteFilePath().contains(descriptor);
}

} // namespace

bool isBulletMlName(const QString& path)
{
    return QStringList{"xml", "bml", "bulletml"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<Stored> parseStored(const QByteArray& bytes)
{
    if (looksLikeXml(viewOf(bytes)))
        return parsePlayable(viewOf(bytes)).map(asStored);
    return parseJson(viewOf(bytes)).and_then(readStored);
}

Result<std::variant<Stored, Project>> parseOpened(const QByteArray& bytes, const QString& path,
                                                  const FileContents& unsaved)
{
    const bool isXml = looksLikeXml(viewOf(bytes));
    Result<Json> json = isXml ? Json() : parseJson(viewOf(bytes));
    if (json && hasFolder(path) && !isCourse(*json) && !isScene(*json) && !isReplay(*json) && otherFileProblem(*json)) {
        Project project = resolved(readProject(std::move(*json), path, unsaved), {});
        const auto isUnread = [](const ProjectFile& file) { return !file.own && file.isInCampaign; };
        ProjectFile& first = project.files.front();
        first.bytes = bytes;
        if (!first.own || (!first.profile && first.own->include.empty()) ||
            std::ranges::any_of(project.files, isUnread))
            return tl::unexpected(errorsIn(project));
        return project;
    }
    Result<Stored> stored = isXml ? parseStored(bytes) : json.and_then(readStored);
    if (stored && isXml)
        std::get<Profile>(*stored).name = QFileInfo(path).completeBaseName().toStdString();
    if (stored)
        return std::move(*stored);
    if (std::optional<Message> kind = foreignKindOf(bytes))
        return failure({std::move(*kind)});
    if (isBulletMlName(path) && !isXml && !bytes.trimmed().startsWith('{'))
        return failure({.message = {translate("Read", "this is not BulletML, which starts with \"<\"")},
                        .position = TextPosition{}});
    return tl::unexpected(std::move(stored.error()));
}

Result<Project> parseProject(const QByteArray& bytes, const QString& path, const FileContents& unsaved)
{
    return parseOpened(bytes, path, unsaved).and_then([&](std::variant<Stored, Project>&& opened) -> Result<Project> {
        if (Project* project = std::get_if<Project>(&opened))
            return std::move(*project);
        return onlyProfile(std::get<Stored>(std::move(opened))).map([&](Profile&& profile) {
            return projectOf(std::move(profile), path);
        });
    });
}

Result<Stored> parseStored(const QByteArray& bytes, const QString& path)
{
    return parseOpened(bytes, path).and_then([](std::variant<Stored, Project>&& opened) -> Result<Stored> {
        const Project* project = std::get_if<Project>(&opened);
        if (!project)
            return std::get<Stored>(std::move(opened));
        if (Problems errors = errorsIn(*project); !errors.empty())
            return tl::unexpected(std::move(errors));
        return *project->files.front().profile;
    });
}

bool hasComments(const QByteArray& bytes)
{
    return !looksLikeXml(viewOf(bytes)) && hasJsonComments(viewOf(bytes));
}

std::optional<Problem> sizeProblem(const Profile& profile)
{
    return sizeProblem(profile, profileBytes(profile).size());
}

Result<Stored> loadStored(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) { return parseStored(bytes, path); });
}

Result<Profile> onlyProfile(Stored&& stored)
{
    if (Profile* profile = std::get_if<Profile>(&stored))
        return std::move(*profile);
    if (std::holds_alternative<LabCourse>(stored))
        return failure({{translate("Read", "this is a course, not a profile")}});
    return failure({{std::holds_alternative<Scene>(stored) ? translate("Read", "this is a lab scene, not a profile")
                                                           : translate("Read", "this is a replay, not a profile")}});
}

Result<Profile> parseProfile(const QByteArray& bytes)
{
    return parseStored(bytes).and_then(onlyProfile);
}

Result<Profile> loadProfile(const QString& path)
{
    return loadStored(path).and_then(onlyProfile);
}

QByteArray profileBytes(const Profile& profile)
{
    return QByteArray::fromStdString(formatJson(profileJson(profile)));
}

QString digestOf(Profile profile)
{
    // Neither its cosmetics, the file's layout nor the defaults that it happens to spell out may change the key.
    profile = withoutCosmetics(std::move(profile));
    for (const Place place : placesIn(profile))
        statedAt(profile, place) = {};
    const QByteArray content = profileBytes(profile).replace(' ', "").replace('\n', "");
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(32);
}

Result<void> saveProfile(const QString& path, const Profile& profile)
{
    return save(path, profile);
}

QByteArray replayBytes(const Replay& replay)
{
    return QByteArray::fromStdString(formatJson(replayJson(replay)));
}

Result<void> saveReplay(const QString& path, const Replay& replay)
{
    return save(path, replay);
}

QByteArray sceneBytes(const Scene& scene)
{
    return QByteArray::fromStdString(formatJson(sceneJson(scene)));
}

Result<void> saveScene(const QString& path, const Scene& scene)
{
    return save(path, scene);
}

Result<QByteArray> savableBytes(const Stored& stored)
{
    return std::visit([](const auto& document) { return savable(document); }, stored);
}

QByteArray storedBytes(const Stored& stored)
{
    return std::visit(
        Overloaded{[](const Profile& profile) { return profileBytes(profile); },
                   [](const Replay& replay) { return replayBytes(replay); },
                   [](const Scene& scene) { return sceneBytes(scene); },
                   [](const LabCourse& course) { return QByteArray::fromStdString(formatJson(courseJson(course))); }},
        stored);
}

} // namespace graze
