#include "core/io/BuiltIn.h"

#include "core/authoring/Edits.h"
#include "core/authoring/Uses.h"
#include "core/format/BulletMl.h"
#include "core/io/Documents.h"
#include "core/io/Files.h"
#include "core/io/GameId.h"
#include "core/io/Packed.h"
#include "core/profile/Campaign.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>

namespace graze {
namespace {

QStringList filesIn(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

std::string partsName(const Profile& profile, Place place)
{
    return place.part == Part::Clip ? profile.timeline[place.index].name.value_or("") : nameAt(profile, place);
}

/// Those whose names are not also words of a formula.
std::vector<Place> namedPlacesIn(const Profile& profile)
{
    constexpr std::array named{Part::Body, Part::Emitter, Part::Clip, Part::Path, Part::Picture, Part::Sound};
    std::vector<Place> places = placesIn(profile);
    std::erase_if(places, [&](Place place) {
        return std::ranges::count(named, place.part) == 0 || partsName(profile, place).empty();
    });
    return places;
}

void translateContent(std::string& text)
{
    text = QCoreApplication::translate("Content", text.c_str()).toStdString();
}

void translateTextsAndNames(Profile& profile)
{
    forEachText(profile, translateContent);
    for (const Place place : namedPlacesIn(profile)) // Renaming keeps the random samples.
        rename(profile, place, QCoreApplication::translate("Name", partsName(profile, place).c_str()).toStdString());
}

} // namespace

QStringList builtInGames()
{
    return {":/profiles/shooter.json", ":/profiles/dodge-classic.json", ":/profiles/dodge.json",
            ":/profiles/assault.json"};
}

QString builtInCampaign()
{
    return ":/daybreak/daybreak.graze.json";
}

QString builtInStressTest()
{
    return ":/profiles/stress.json";
}

QStringList builtInPatterns()
{
    return filesIn(":/gallery");
}

QStringList builtInProfiles()
{
    return builtInGames() + builtInPatterns() + QStringList{builtInStressTest()};
}

QStringList builtInLessons()
{
    return filesIn(":/lessons");
}

QStringList builtInCourses()
{
    return {":/courses/one-lesson.json", ":/courses/one-week.json", ":/courses/advanced.json"};
}

Profile loadBuiltInProfile(const QString& path)
{
    Profile profile = loadProfile(path).value();
    if (isCampaign(profile))
        profile = withEachStage(packed(profile).value(), translateTextsAndNames);
    translateTextsAndNames(profile);
    return profile;
}

BuiltInLabel builtInLabelOf(const QString& path)
{
    const QJsonDocument game = QJsonDocument::fromJson(readFile(path).value());
    const auto text = [&](const char* key) {
        return QCoreApplication::translate("Content", game[key].toString().toUtf8().constData());
    };
    return {text("name"), text("description")};
}

std::optional<QString> builtInPathOf(const Profile& profile)
{
    for (const QString& path : isCampaign(profile) ? QStringList{builtInCampaign()} : builtInProfiles()) {
        if (loadBuiltInProfile(path) == profile)
            return path;
    }
    return std::nullopt;
}

Scene loadBuiltInScene(const QString& path)
{
    Scene scene = std::get<Scene>(loadStored(path).value());
    for (std::string* text : {&scene.title, &scene.text, &scene.question, &scene.answer})
        translateContent(*text);
    return scene;
}

LabCourse loadBuiltInCourse(const QString& path)
{
    LabCourse course = std::get<LabCourse>(loadStored(path).value());
    translateContent(course.title);
    return course;
}

const std::vector<std::string>& builtInLessonNames()
{
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all;
        for (const QString& path : builtInLessons())
            all.push_back(QFileInfo(path).baseName().section('-', 1).toStdString());
        return all;
    }();
    return names;
}

LabCourse allLessons()
{
    LabCourse course{QCoreApplication::translate("Course", "All lessons").toStdString(), {}};
    for (const std::string& name : builtInLessonNames())
        course.lessons.emplace_back(BuiltInLesson{name});
    return course;
}

Scene sceneOf(const LabCourse& course, std::size_t index)
{
    const auto* builtIn = std::get_if<BuiltInLesson>(&course.lessons.at(index));
    if (!builtIn)
        return std::get<Scene>(course.lessons[index]);
    const std::vector<std::string>& names = builtInLessonNames();
    Scene scene = loadBuiltInScene(builtInLessons().at(std::ranges::find(names, builtIn->name) - names.begin()));
    if (!builtIn->title.empty())
        scene.title = builtIn->title;
    if (!course.showsAnswers)
        scene.answer.clear();
    if (scene.exercise)
        scene.exercise->isAssigned = builtIn->isAssigned;
    return scene;
}

std::vector<Scene> scenesOf(const LabCourse& course)
{
    std::vector<Scene> scenes;
    scenes.reserve(course.lessons.size());
    for (std::size_t index = 0; index < course.lessons.size(); ++index)
        scenes.push_back(sceneOf(course, index));
    return scenes;
}

Script starterScript()
{
    return readScript(viewOf(readFile(":/bulletml/starter.xml").value())).value();
}

} // namespace graze
