// Writing a project's files: only those that changed, and all of them or none.
#pragma once

#include "core/io/Project.h"

namespace graze {

/// What each file held when it was last read or saved, by its path from the project's folder.
using SavedProfiles = std::map<QString, std::shared_ptr<const Profile>>;

/// Of the files that can be read, as they now are.
SavedProfiles savedProfilesOf(const Project& project);

/// The files that hold something else than they did, or that are not on the disk.
std::vector<std::size_t> unsavedFilesOf(const Project& project, const SavedProfiles& saved);

/// What saving writes into those files, unless one of them could not be opened again.
Result<FileContents> savableContents(const Project& project, const std::vector<std::size_t>& files);

/// After a failure every file is as it was. No path may lead outside the folder, unless it is `opened`.
Result<void> writeTogether(const QString& folder, const FileContents& contents, const QString& opened = {});

/// Writes the whole project into the folder of `path`, with its first file under that name, and `contents` in place of
/// what the files hold on the disk. It replaces no file but the one at `path`, and after a failure leaves nothing.
Result<void> copyProject(const Project& project, const QString& path, FileContents contents);

/// Each embedded picture, sound and font that `before` lacks becomes a file in the project's folder, unless the folder
/// has that file already. No file is replaced.
Result<Project> withMediaStored(Project project, const Project& before);

/// Makes a new or empty folder into the `grownProject` of the game, and gives the path of the campaign. `from` is the
/// folder from which the sources of the game's pictures are found.
Result<QString> makeProject(const Profile& game, const QString& folder, const QString& from);

/// The project of a campaign in the same folder that has that file as a stage or a shared file, if there is one.
std::optional<Project> campaignBeside(const QString& path);

} // namespace graze
