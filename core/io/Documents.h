// Profiles, replays and lab scenes as bytes and as files. Nothing here needs the JSON library's header.
#pragma once

#include "core/lab/Scene.h"
#include "core/sim/Replay.h"

#include <QByteArray>
#include <QStringList>

namespace graze {

/// Whatever a file can hold.
using Stored = std::variant<Profile, Replay, Scene>;

/// Tells the kinds apart by their content, not by the file's name. BulletML gives a profile, named after its file.
Result<Stored> parseStored(const QByteArray& bytes);
Result<Stored> parseStored(const QByteArray& bytes, const QString& path);
Result<Stored> loadStored(const QString& path);

/// Of JSON, which Graze reads but does not write back.
bool hasComments(const QByteArray& bytes);

/// Why the profile cannot be saved, if its file would be too large to be opened again.
std::optional<Problem> sizeProblem(const Profile& profile);

Result<Profile> onlyProfile(Stored&& stored);
Result<Profile> parseProfile(const QByteArray& bytes);
Result<Profile> loadProfile(const QString& path);

QByteArray profileBytes(const Profile& profile);
Result<void> saveProfile(const QString& path, const Profile& profile);

QByteArray replayBytes(const Replay& replay);
Result<void> saveReplay(const QString& path, const Replay& replay);

QByteArray sceneBytes(const Scene& scene);
Result<void> saveScene(const QString& path, const Scene& scene);

QByteArray storedBytes(const Stored& stored);

/// The same, unless such a file could not be opened again. Nothing else is ever saved.
Result<QByteArray> savableBytes(const Stored& stored);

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

} // namespace graze
