// The games, patterns, lessons and courses that come with the program.
#pragma once

#include "core/lab/Course.h"

#include <QStringList>

namespace graze {

/// The resource paths of the games that come with the program, the default one first.
QStringList builtInGames();
/// A project of several files. `loadBuiltInProfile` gives it packed, so that it can be saved anywhere.
QString builtInCampaign();
QString builtInStressTest();
QStringList builtInPatterns();
QStringList builtInProfiles(); ///< All of those that are one file.
QStringList builtInLessons();
QStringList builtInCourses();

/// One of the above, with the texts that players read translated in the context "Content".
Profile loadBuiltInProfile(const QString& path);
Scene loadBuiltInScene(const QString& path);
LabCourse loadBuiltInCourse(const QString& path);

/// What a menu shows of a game, which is quicker to read than the game.
struct BuiltInLabel {
    QString name;
    QString description;
};
BuiltInLabel builtInLabelOf(const QString& path);

/// The one that `loadBuiltInProfile` gives as exactly this profile, in the present language.
std::optional<QString> builtInPathOf(const Profile& profile);

/// What courses call the built-in lessons, in their order. Files depend on these names.
const std::vector<std::string>& builtInLessonNames();

/// Every built-in lesson, in order.
LabCourse allLessons();

/// A lesson of the course as its reader sees it.
Scene sceneOf(const LabCourse& course, std::size_t index);
std::vector<Scene> scenesOf(const LabCourse& course);

/// What a new BulletML emitter starts with.
Script starterScript();

} // namespace graze
