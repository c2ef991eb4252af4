// Brings the files that a project names into it.
#pragma once

#include "core/format/Json.h"
#include "core/io/Project.h"

namespace graze {

/// The project whose first file holds that JSON, with every file that it names read but not yet resolved.
Project readProject(Json json, const QString& path, const FileContents& unsaved);

/// The file that a path in the field of the file `from` leads to. It is read if it is new, along with all that it
/// names. A path that leads to no readable profile gives a file with problems.
std::size_t fileNamed(Project& project, std::size_t from, const std::string& written, const std::string& field);

/// Makes a campaign's stage a file of the project that is saved within the campaign, and gives its position.
std::size_t addStageInCampaign(Project& project, Profile stage);

/// Finds each picture, sound and font that the profile of the file at `path` names. One that may not be read is left as
/// missing, and gives a problem.
Problems locateAllMedia(Profile& profile, const QString& folder, const QString& path);

} // namespace graze
