#include "core/io/BuiltIn.h"

#include "core/authoring/Edits.h"
#include "core/authoring/Uses.h"
#include "core/format/BulletMl.h"
#include "core/io/Documents.h"
#include "core/io/Files.h"
#include "core/io/Language.h"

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

/// Those that players read.
template <class Visit>
void forEachText(Profile& profile, Visit visit)
{
    visit(profile.name);
    visit(profile.description);
    for (Title& title : profile.rules.titles)
        visit(title.title);
    for (Level& level : profile.levels)
        visit(level.name);
    for (Body& body : profile.bodies) {
        for (Phase& phase : body.phases) {
            if (phase.name)
                visit(*phase.name);
        }
    }
    for (Clip& clip : profile.timeline) {
        if (clip.announce)
            visit(*clip.announce);
    }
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

/// All of them, or none if one has no other name: that is the user's own profile. Renaming keeps the random draws.
template <class OtherName>
void renameParts(Profile& profile, OtherName otherName)
{
    const std::vector<Place> places = namedPlacesIn(profile);
    if (std::ranges::any_of(places, [&](Place place) { return otherName(partsName(profile, place)).empty(); }))
        return;
    for (const Place place : places)
        rename(profile, place, otherName(partsName(profile, place)));
}

void translateContent(std::string& text)
{
    text = QCoreApplication::translate("Content", text.c_str()).toStdString();
}

struct English {
    std::map<std::string, std::string> texts;
    std::map<std::string, std::string> names;
};

English englishByChinese()
{
    English english;
    QTranslator chinese;
    if (!chinese.load(chineseTranslation))
        return english;
    for (const QString& path : builtInGames() + builtInPatterns() + QStringList{builtInStressTest()}) {
        Profile builtIn = loadProfile(path).value();
        forEachText(builtIn, [&](const std::string& text) {
            english.texts[chinese.translate("Content", text.c_str()).toStdString()] = text;
        });
        for (const Place place : namedPlacesIn(builtIn))
            english.names[chinese.translate("Name", partsName(builtIn, place).c_str()).toStdString()] =
                partsName(builtIn, place);
    }
    english.texts.erase("");
    return english;
}

} // namespace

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

QStringList builtInCourses()
{
    return {":/courses/one-lesson.json", ":/courses/one-week.json", ":/courses/advanced.json"};
}

Profile loadBuiltInProfile(const QString& path)
{
    return withTranslatedContent(loadProfile(path).value());
}

Profile withTranslatedContent(Profile profile)
{
    forEachText(profile, translateContent);
    renameParts(profile, [](const std::string& name) {
        return QCoreApplication::translate("Name", name.c_str()).toStdString();
    });
    return profile;
}

Profile withEnglishContent(Profile profile)
{
    static const English english = englishByChinese();
    const std::string before = profile.name;
    forEachText(profile, [](std::string& text) {
        if (const auto found = english.texts.find(text); found != english.texts.end())
            text = found->second;
    });
    if (profile.name != before)
        renameParts(profile,
                    [](const std::string& name) { return english.names.contains(name) ? english.names.at(name) : ""; });
    return profile;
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
    return scene;
}

Script starterScript()
{
    return readScript(viewOf(readFile(":/bulletml/starter.xml").value())).value();
}

} // namespace graze
