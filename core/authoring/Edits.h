// Changes to a profile's structure. Each keeps every reference valid and leaves other bullets' samples alone.
#pragma once

#include "core/authoring/Uses.h"

#include <functional>

namespace graze {

/// `wanted`, or it with the lowest number that is not taken, as a name for a part of that kind.
std::string firstFreeName(Part part, std::string_view wanted, const std::function<bool(const std::string&)>& isTaken);
/// Whether a new part of that kind must not have the name.
bool isNameTaken(const Profile& profile, Part part, const std::string& name);
/// `wanted`, or it with the lowest number that no other part of that kind has.
std::string freeName(const Profile& profile, Part part, std::string_view wanted);

/// A body in a colour that the profile does not use yet.
Place addBody(Profile& profile, std::string_view name);
Place addEmitter(Profile& profile, std::string_view name, std::string body);

/// A copy of a body in a new colour. What it emits is copied too, and changes colour where it had the body's.
Place addTwin(Profile& profile, std::size_t body);

Place addClip(Profile& profile, std::string emitter, double start);

/// The places, and after them the first clip of each emitter among them that has none of its clips among them.
std::vector<Place> withFirstClips(const Profile& profile, std::vector<Place> places);

/// A game has only one of each screen, and each of its stages is a profile of its own.
inline bool canBeRepeated(Place place)
{
    return infoOf(place.part).isList() && place.part != Part::Screen && place.part != Part::Stage;
}

/// Copies listed parts of any kinds, each to just after its original, and returns the copies. They use each other
/// where their originals do, and sample their own random numbers. An emitter's first clip is copied with it, so that
/// it shows, and so are the triggers about a body.
std::vector<Place> duplicateAll(Profile& profile, const std::vector<Place>& places);
Place duplicate(Profile& profile, Place place);

/// New clips that are copies of a whole group get a group of their own.
void regroup(Profile& profile, const std::vector<Place>& added);
/// Moves the walls among new parts aside together, until none lies exactly on another.
void setWallsApart(Profile& profile, const std::vector<Place>& added);

/// The clip's name, which it is given if it has none of its own, so that others can refer to it.
std::string referableName(Profile& profile, std::size_t clip);

/// Renames a part, and every reference to it. A clip or a phase may have the empty name, which is none.
void rename(Profile& profile, Place place, const std::string& name);

/// Removes listed parts together with whatever cannot exist without them, and returns a nearby part to select. A
/// formula that still uses a removed constant or variable is left as an error.
Place removeAll(Profile& profile, const std::vector<Place>& places);
Place remove(Profile& profile, Place place);

} // namespace graze
