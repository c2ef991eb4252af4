// Parts that a designer thinks of as one thing: a boss with its entrance, and a parent with its children.
#pragma once

#include "core/profile/Place.h"

#include <map>

namespace graze {

/// For each boss, by the index of its body: the emitter that brings it on, and then the clips that run that emitter.
/// A boss is a body with phases that only one emitter fires, which in turn only clips run.
std::map<std::size_t, std::vector<Place>> entrancesIn(const Profile& profile);

/// The places, and after them the entrance of each boss among them.
std::vector<Place> withEntrances(const Profile& profile, std::vector<Place> places);

/// Renames a part. A body's emitter, and a boss's clips, take the name too, where they had its old one and the new one
/// is free.
void renameWithEntrance(Profile& profile, Place place, const std::string& name);

/// For each attached body that a body or the player fires, by its index: that parent, or the first of several. No body
/// is its own ancestor.
std::map<std::size_t, Place> parentsIn(const Profile& profile);

} // namespace graze
