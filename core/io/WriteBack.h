// Takes an edit of a profile apart into the files that its parts are written in.
#pragma once

#include "core/io/Project.h"

namespace graze {

/// Changes only what the files hold; the project has yet to be `resolved`. See `withEdit`.
std::optional<Problem> applyEdit(Project& project, std::size_t file, const Profile& before, Profile after);

/// Puts each part of `after` into the file that its `includedFrom` says, and all else into the file itself.
void writeBack(Project& project, std::size_t file, const Profile& before, const Profile& after);

/// Moves the profile's own parts at those places to an included file, with the own parts that they need and that
/// `mayMove` allows.
void markAsIncluded(const Project& project, std::size_t file, Profile& profile, std::vector<Place> places,
                    std::size_t included, const std::function<bool(Place)>& mayMove);

void changeOwn(Project& project, std::size_t file, const std::function<void(Profile&)>& change);

} // namespace graze
