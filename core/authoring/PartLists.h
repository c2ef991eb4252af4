// What can be done to a part of any kind, worked out from the part table. Nothing here minds what refers to the part.
#pragma once

#include "core/authoring/PlaceSet.h"

#include <span>

namespace graze {

/// The part and all that it holds: a body's actions and phases, a clip's lines, the canvas's layers, the rules' titles.
std::vector<Place> placesWithin(const Profile& profile, Place place);

/// Those that none of the others holds. The game itself is left out.
PlaceSet outermost(const std::vector<Place>& places);

/// Whether it is an action or a phase.
inline bool isInBody(Place place)
{
    return infoOf(place.part).parent == Part::Body;
}

/// Whether another listed part holds it, as a body holds its actions and a clip its lines.
inline bool isNested(Place place)
{
    return infoOf(infoOf(place.part).parent).isList();
}

inline bool areInOneList(Place a, Place b)
{
    return a.part == b.part && infoOf(a.part).isList() && parentOf(a) == parentOf(b);
}

/// Whether two parts of one kind are equal.
bool isSamePart(const Profile& profile, Place place, const Profile& other, Place otherPlace);

/// Puts a part of `source` at the end of its list in `parent`. A part that is in no list replaces the profile's own.
Place appendPart(Profile& profile, Place parent, const Profile& source, Place place);

/// Puts a copy of a listed part right after it, and returns the copy.
Place repeatPart(Profile& profile, Place place);
/// Where `place` is once another part has been put in at `inserted`.
Place afterInserting(Place place, Place inserted);

void erasePart(Profile& profile, Place place);

/// Moves parts of one list together, to just before the part that is now at `position`. Returns where each has gone.
std::vector<Place> reorder(Profile& profile, std::span<const Place> places, std::size_t position);

} // namespace graze
