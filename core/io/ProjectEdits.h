// Changes to a project. Each is refused, with the name of the file, if it would break a file that was sound.
#pragma once

#include "core/io/Project.h"

namespace graze {

/// `before` is the file's profile with all that it includes, and `after` is what an edit made of it. Each part goes
/// back to its own file, and a new part that a shared one needs goes there too. A shared part that was renamed or
/// removed is so in every file.
Result<Project> withEdit(const Project& project, std::size_t file, const Profile& before, Profile after);

/// Where a part of an edited profile stands once that profile has been put together from its files again.
Place placeIn(const Profile& again, const Profile& edited, Place place);

/// Moves the file's own parts at those places to the file at `path`, with those of its own that they need. That file
/// is begun if there is none, and is included if it is not yet. `path` is from the project's folder.
Result<Project> withPartsShared(const Project& project, std::size_t file, const std::vector<Place>& places,
                                const QString& path);

/// Gives a campaign a last stage with the canvas, rules, player and includes of the one before, and an empty timeline.
/// It gets a file of its own if the others have.
Result<Project> withNewStage(const Project& project, const std::string& name);

/// The same with a profile that needs no other file.
Result<Project> withCopiedStage(const Project& project, Profile stage);

/// Whatever names the file at position `missing` names the one at `path` instead, or else no longer names any.
Result<Project> withFileReplaced(const Project& project, std::size_t missing, const std::optional<QString>& path);

/// Gives the picture, sound or font the file at `path`. Other missing ones are looked for beside it too.
Result<Project> withMediaRelinked(const Project& project, std::size_t file, Place place, const QString& path);

/// A campaign at `path` with a file for each stage of the game, and a shared file of the parts that they all have.
/// Its pictures and sounds are embedded, and nothing is written.
Project grownProject(const Profile& game, const QString& path);

/// The first problem that `now` has in a file that had none.
std::optional<Problem> newProblemIn(const Project& now, const Project& before);

} // namespace graze
