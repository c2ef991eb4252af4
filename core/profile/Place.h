// Addresses of the parts of a profile.
#pragma once

#include "core/profile/PartTable.h"

namespace graze {

inline Place phasePlace(std::size_t body, std::size_t phase)
{
    return {Part::Phase, body, 0, phase};
}

/// The part that holds this one in the file.
Place parentOf(Place place);

/// The part that an action, a line or a title is listed in; any other part itself.
Place ownerOf(Place place);

/// The place of the part at `position` in a list of `parent`.
Place placeIn(Place parent, Part part, std::size_t position = 0);

/// Where the part stands in its list.
inline std::size_t positionOf(Place place)
{
    return place.part == Part::Action || place.part == Part::Line ? place.action
           : place.part == Part::Phase                            ? place.phase.value_or(0)
                                                                  : place.index;
}

namespace table {

template <class Home>
concept List = std::ranges::range<Home>;

/// The part of that row at `place`, or around it: the place of an action also leads to its body.
auto& partIn(const auto& row, auto& profile, Place place)
{
    place.part = row.part;
    if constexpr (List<decltype(row.home(profile, place))>)
        return row.home(profile, place)[positionOf(place)];
    else
        return row.home(profile, place);
}

template <class T>
constexpr std::size_t rowOf = std::apply(
    []<class... Rows>(const Rows&...) {
        const std::array holds{
            std::is_same_v<T&, decltype(partIn(std::declval<Rows>(), std::declval<Profile&>(), {}))>...};
        return static_cast<std::size_t>(std::ranges::find(holds, true) - holds.begin());
    },
    parts);

} // namespace table

/// The part at `place`, which must exist and be a `T`; a ship is a `Player` too. As const as the profile.
template <class T, class AnyProfile>
auto& partAt(AnyProfile& profile, Place place)
{
    if constexpr (std::is_same_v<T, Player>)
        return place.part == Part::Ship ? profile.ships[place.index] : profile.player;
    else
        return table::partIn(std::get<table::rowOf<T>>(table::parts), profile, place);
}

/// Calls `visit` with the `std::vector` that `place` is in, if the part is in a list. Only its parent must exist.
template <class AnyProfile, class Visit>
void visitList(AnyProfile& profile, Place place, const Visit& visit)
{
    visitRow(place.part, [&](const auto& row) {
        if constexpr (table::List<decltype(row.home(profile, place))>)
            visit(row.home(profile, place));
    });
}

/// Whether it is the player or one of the ships.
constexpr bool isPlayer(Part part)
{
    return part == Part::Player || part == Part::Ship;
}

constexpr bool hasLook(Part part)
{
    return isPlayer(part) || part == Part::Body;
}

/// Of a part that `hasLook`.
template <class AnyProfile>
auto& lookAt(AnyProfile& profile, Place place)
{
    return isPlayer(place.part) ? partAt<Player>(profile, place).look : profile.bodies[place.index].look;
}

/// How many parts of that kind `parent` holds.
std::size_t countOf(const Profile& profile, Part part, Place parent = {});

bool exists(const Profile& profile, Place place);

/// A body, its actions, and its phases with theirs.
std::vector<Place> placesInBody(const Profile& profile, std::size_t body);

/// Every part: the game, its canvas and its rules, and then the others in the order of the file.
std::vector<Place> placesIn(const Profile& profile);

/// The name of a part that `isNamed`. An action or a phase goes by the name of its body.
const std::string& nameAt(const Profile& profile, Place place);
std::string& nameAt(Profile& profile, Place place);

const Stated& statedAt(const Profile& profile, Place place);
Stated& statedAt(Profile& profile, Place place);

/// `parent.key`, or whichever of the two is not empty.
std::string childPath(std::string_view parent, std::string_view key);

/// `parent[index]`.
std::string itemPath(std::string_view parent, std::size_t index);

/// A field as messages name it: `emitters.spiral.speed`, `timeline[0].start`.
std::string pathOf(const Profile& profile, Place place, std::string_view key = {});

} // namespace graze
