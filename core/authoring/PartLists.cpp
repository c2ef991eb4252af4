#include "core/authoring/PartLists.h"

#include "core/base/Sorting.h"

#include <numeric>
#include <utility>

namespace graze {

std::vector<Place> placesWithin(const Profile& profile, Place place)
{
    std::vector places{place};
    for (const Part part : place.part == Part::Game ? std::vector<Part>() : partsIn(place.part)) {
        for (std::size_t k = 0; k < countOf(profile, part, place); ++k)
            std::ranges::copy(placesWithin(profile, placeIn(place, part, k)), std::back_inserter(places));
    }
    return places;
}

PlaceSet outermost(const std::vector<Place>& places)
{
    PlaceSet all(places.begin(), places.end());
    all.erase(Place{});
    PlaceSet kept = all;
    std::erase_if(
        kept, [&](Place place) { return all.contains(parentOf(place)) || all.contains(parentOf(parentOf(place))); });
    return kept;
}

bool isSamePart(const Profile& profile, Place place, const Profile& other, Place otherPlace)
{
    bool isSame = false;
    visitRow(place.part, [&](const auto& row) {
        isSame = table::partIn(row, profile, place) == table::partIn(row, other, otherPlace);
    });
    return isSame;
}

Place appendPart(Profile& profile, Place parent, const Profile& source, Place place)
{
    Place made = place;
    if (infoOf(place.part).isList()) {
        made = placeIn(parent, place.part, countOf(profile, place.part, parent));
        visitList(profile, made, [](auto& list) { list.emplace_back(); });
    }
    visitRow(place.part,
             [&](const auto& row) { table::partIn(row, profile, made) = table::partIn(row, source, place); });
    return made;
}

Place repeatPart(Profile& profile, Place place)
{
    const Place last = appendPart(profile, parentOf(place), profile, place);
    return reorder(profile, std::array{last}, positionOf(place) + 1).front();
}

Place afterInserting(Place place, Place inserted)
{
    if (areInOneList(place, inserted))
        return placeIn(parentOf(place), place.part,
                       positionOf(place) + (positionOf(place) >= positionOf(inserted) ? 1 : 0));
    return isNested(place) ? placeIn(afterInserting(parentOf(place), inserted), place.part, positionOf(place)) : place;
}

void erasePart(Profile& profile, Place place)
{
    visitList(profile, place,
              [&](auto& list) { list.erase(list.begin() + static_cast<std::ptrdiff_t>(positionOf(place))); });
}

std::vector<Place> reorder(Profile& profile, std::span<const Place> places, std::size_t position)
{
    const Place first = places.front();
    std::vector<std::size_t> order(countOf(profile, first.part, parentOf(first)));
    std::iota(order.begin(), order.end(), 0);
    std::vector<bool> moves(order.size());
    for (const Place place : places)
        moves[positionOf(place)] = true;
    sortBy(order, [&](std::size_t k) { return moves[k] ? 1 : k < position ? 0 : 2; });
    visitList(profile, first, [&](auto& list) {
        auto before = std::exchange(list, {});
        for (const std::size_t k : order)
            list.push_back(std::move(before[k]));
    });
    std::vector<std::size_t> now(order.size());
    for (std::size_t k = 0; k < order.size(); ++k)
        now[order[k]] = k;
    std::vector<Place> moved(places.size());
    std::ranges::transform(places, moved.begin(),
                           [&](Place place) { return placeIn(parentOf(first), first.part, now[positionOf(place)]); });
    return moved;
}

} // namespace graze
