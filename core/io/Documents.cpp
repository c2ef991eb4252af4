#include "core/io/Documents.h"

#include "core/io/BulletMl.h"
#include "core/io/Files.h"
#include "core/io/Language.h"
#include "core/io/ProfileJson.h"
#include "core/io/ReplayJson.h"
#include "core/io/SceneJson.h"
#include "core/profile/Uses.h"

#include <QCoreApplication>
#include <QDir>
#include <QMimeDatabase>
#include <QTranslator>

#include <map>

namespace graze {
namespace {

QStringList filesIn(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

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
    std::size_t pictures = 0;
    std::pair<std::size_t, Place> largest;
    for (const auto& [place, image] : picturesIn(profile)) {
        pictures += image.url->size();
        if (image.url->size() > largest.first)
            largest = {image.url->size(), place};
    }
    std::vector<Message::Argument> sizes{megabytes(bytes), megabytes(limits::fileBytes)};
    if (pictures < static_cast<std::size_t>(bytes) - limits::fileBytes)
        return Problem{
            {translate("File", "too large to be saved: the file would be %1 MB, over the limit of %2 MB"), sizes}};
    sizes.insert(sizes.end(), {megabytes(pictures), megabytes(largest.first)});
    return problemAt(profile, largest.second, "look.image",
                     {translate("File", "too large to be saved: the file would be %1 MB, over the limit of %2 MB. "
                                        "Pictures take %3 MB of that, and this is the largest, with %4 MB; remove some "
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

Result<QByteArray> savable(const Scene& scene)
{
    const QByteArray bytes = sceneBytes(scene);
    return parseStored(bytes).map([&](const Stored&) { return QByteArray(bytes); });
}

template <class Kind>
Result<void> save(const QString& path, const Kind& document)
{
    return savable(document).and_then([&](const QByteArray& bytes) { return writeFile(path, bytes); });
}

/// Those that players read.
template <class Visit>
void forEachText(Profile& profile, Visit visit)
{
    visit(profile.name);
    visit(profile.description);
    for (Title& title : profile.rules.titles)
        visit(title.title);
    for (Clip& clip : profile.timeline) {
        if (clip.announce)
            visit(*clip.announce);
    }
}

void translateContent(std::string& text)
{
    text = QCoreApplication::translate("Content", text.c_str()).toStdString();
}

} // namespace

Result<Stored> parseStored(const QByteArray& bytes)
{
    if (looksLikeXml(bytes))
        return readScript(bytes).map([](Script&& script) { return Stored(profileAround(std::move(script))); });
    return parseJson(bytes).and_then([](const Json& json) {
        const auto stored = [](auto&& held) { return Stored(std::forward<decltype(held)>(held)); };
        if (isScene(json))
            return readScene(Node(json)).map(stored);
        return isReplay(json) ? readReplay(Node(json)).map(stored) : readProfile(Node(json)).map(stored);
    });
}

Result<Stored> parseStored(const QByteArray& bytes, const QString& path)
{
    Result<Stored> stored = parseStored(bytes);
    if (stored && looksLikeXml(bytes))
        std::get<Profile>(*stored).name = QFileInfo(path).completeBaseName().toStdString();
    if (stored)
        return stored;
    if (std::optional<Message> kind = foreignKindOf(bytes))
        return failure({std::move(*kind)});
    if (isBulletMlName(path) && !looksLikeXml(bytes) && !bytes.trimmed().startsWith('{'))
        return failure({.message = {translate("Read", "this is not BulletML, which starts with \"<\"")},
                        .position = TextPosition{}});
    return stored;
}

bool hasComments(const QByteArray& bytes)
{
    return !looksLikeXml(bytes) && hasJsonComments(bytes);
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
    return formatJson(profileJson(profile));
}

Result<void> saveProfile(const QString& path, const Profile& profile)
{
    return save(path, profile);
}

QByteArray replayBytes(const Replay& replay)
{
    return formatJson(replayJson(replay));
}

Result<void> saveReplay(const QString& path, const Replay& replay)
{
    return save(path, replay);
}

QByteArray sceneBytes(const Scene& scene)
{
    return formatJson(sceneJson(scene));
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
    return std::visit(Overloaded{[](const Profile& profile) { return profileBytes(profile); },
                                 [](const Replay& replay) { return replayBytes(replay); },
                                 [](const Scene& scene) { return sceneBytes(scene); }},
                      stored);
}

QStringList builtInGames()
{
    return {":/profiles/shooter.json", ":/profiles/dodge-classic.json", ":/profiles/dodge.json",
            ":/profiles/assault.json"};
}

QString builtInStressTest()
{
    return ":/profiles/stress.json";
}

QStringList builtInPatterns()
{
    return filesIn(":/gallery");
}

QStringList builtInLessons()
{
    return filesIn(":/lessons");
}

Profile loadBuiltInProfile(const QString& path)
{
    return withTranslatedContent(loadProfile(path).value());
}

Profile withTranslatedContent(Profile profile)
{
    forEachText(profile, translateContent);
    return profile;
}

Profile withEnglishContent(Profile profile)
{
    static const std::map<std::string, std::string> english = [] {
        std::map<std::string, std::string> byTranslation;
        QTranslator chinese;
        for (const QString& path : chinese.load(chineseTranslation)
                                       ? builtInGames() + builtInPatterns() + QStringList{builtInStressTest()}
                                       : QStringList()) {
            Profile builtIn = loadProfile(path).value();
            forEachText(builtIn, [&](const std::string& text) {
                byTranslation[chinese.translate("Content", text.c_str()).toStdString()] = text;
            });
        }
        byTranslation.erase("");
        return byTranslation;
    }();
    forEachText(profile, [](std::string& text) {
        if (const auto found = english.find(text); found != english.end())
            text = found->second;
    });
    return profile;
}

Scene loadBuiltInScene(const QString& path)
{
    Scene scene = std::get<Scene>(loadStored(path).value());
    for (std::string* text : {&scene.title, &scene.text, &scene.question, &scene.answer})
        translateContent(*text);
    return scene;
}

} // namespace graze
