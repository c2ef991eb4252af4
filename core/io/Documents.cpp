#include "core/io/Documents.h"

#include "core/io/BulletMl.h"
#include "core/io/Files.h"
#include "core/io/Language.h"
#include "core/io/ProfileJson.h"
#include "core/io/ReplayJson.h"
#include "core/io/SceneJson.h"

#include <QCoreApplication>
#include <QDir>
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

Result<Profile> onlyProfile(Stored&& stored)
{
    if (Profile* profile = std::get_if<Profile>(&stored))
        return std::move(*profile);
    return failure({{std::holds_alternative<Scene>(stored) ? translate("Read", "this is a lab scene, not a profile")
                                                           : translate("Read", "this is a replay, not a profile")}});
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
    return stored;
}

Result<Stored> loadStored(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) { return parseStored(bytes, path); });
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
    return writeDocument(path, profileBytes(profile));
}

QByteArray replayBytes(const Replay& replay)
{
    return formatJson(replayJson(replay));
}

Result<void> saveReplay(const QString& path, const Replay& replay)
{
    if (replay.inputs.size() > limits::replaySteps)
        return failure({{translate("File", "not written: the run is longer than the limit of %1 steps"),
                         {std::to_string(limits::replaySteps)}}});
    return writeDocument(path, replayBytes(replay));
}

QByteArray sceneBytes(const Scene& scene)
{
    return formatJson(sceneJson(scene));
}

Result<void> saveScene(const QString& path, const Scene& scene)
{
    // Nothing is written that could not be opened again.
    const QByteArray bytes = sceneBytes(scene);
    return parseStored(bytes).and_then([&](const Stored&) { return writeDocument(path, bytes); });
}

std::optional<Problem> engineWarning(const Replay& replay)
{
    if (replay.engine == engineNumber)
        return std::nullopt;
    return Problem{
        .message = {translate("Read",
                              "recorded with engine %1, but this is engine %2; the run may come out differently"),
                    {std::to_string(replay.engine), std::to_string(engineNumber)}},
        .path = "engine",
        .severity = Problem::Severity::Warning};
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
