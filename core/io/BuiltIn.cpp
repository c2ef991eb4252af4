#include "core/io/BuiltIn.h"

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

void translateContent(std::string& text)
{
    text = QCoreApplication::translate("Content", text.c_str()).toStdString();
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
