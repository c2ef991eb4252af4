// The parts that a profile takes from the files that it includes.
#pragma once

#include "core/io/Project.h"

namespace graze {

/// Whether other files get a file's parts of that kind when they include it.
inline bool canBeShared(Part part)
{
    return isNamed(part) || part == Part::Trigger;
}

/// The file that the part is written in, among those of the file `viewer` whose profile this is.
std::size_t fileOf(const Profile& profile, Place place, std::size_t viewer);

/// A file's profile with all that it includes, or its errors. The problems are empty if they are those of an included
/// file that cannot be read.
Result<Profile> withIncludes(const Project& project, std::size_t file);

/// The same profile as one file: the included parts are its own, and its stages are written in it.
Profile withoutIncludes(Profile profile);

} // namespace graze
