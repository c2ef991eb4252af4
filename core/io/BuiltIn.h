// The games, patterns and lessons that come with the program.
#pragma once

#include "core/lab/Scene.h"

#include <QStringList>

namespace graze {

/// The resource paths of the games that come with the program, the default one first.
QStringList builtInGames();
QString builtInStressTest();
QStringList builtInPatterns();
QStringList builtInLessons();

/// One of the above, with the texts that players read translated in the context "Content".
Profile loadBuiltInProfile(const QString& path);
Scene loadBuiltInScene(const QString& path);

Profile withTranslatedContent(Profile profile);

/// Takes any such translation back, so that a built-in game is the same game in every language.
Profile withEnglishContent(Profile profile);

/// What a new BulletML emitter starts with.
Script starterScript();

} // namespace graze
