#include "core/profile/Place.h"

#include <utility>

namespace graze {
namespace {

constexpr auto rowNumbers = [] {
    std::array<std::size_t, static_cast<std::size_t>(Part::Count)> numbers{};
    for (std::size_t part = 0; part < numbers.size(); ++part)
        numbers[part] = std::ranges::find(partTable, static_cast<Part>(part), &PartInfo::part) - partTable.begin();
    return numbers;
}();
static_assert(partTable.size() == rowNumbers.size() && std::ranges::max(rowNumbers) < partTable.size(),
              "Every Part needs exactly one row in PartTable.h.");

template <class Row>
constexpr bool fitsItsHome(const Row& row)
{
    return row.isList() == table::List<decltype(Row::home(std::declval<Profile&>(), {}))>;
}
static_assert(std::apply([](const auto&... rows) { return (fitsItsHome(rows) && ...); }, table::parts),
              "The row of a list needs a limit, and no other row may have one.");

/// The parts that `isWanted` accepts: those among `first` in that order, and then the others in the table's order.
template <class IsWanted>
std::vector<Part> partsWhere(std::initializer_list<Part> first, IsWanted isWanted)
{
    std::vector<Part> parts;
    std::ranges::copy_if(first, std::back_inserter(parts), isWanted);
    for (const PartInfo& info : partTable) {
        if (isWanted(info.part) && std::ranges::count(first, info.part) == 0)
            parts.push_back(info.part);
    }
    return parts;
}

std::string partPath(const Profile& profile, Place place)
{
    if (place.part == Part::Game)
        return {};
    const PartInfo& info = infoOf(place.part);
    std::string path = pathOf(profile, parentOf(place), info.key);
    if (info.naming == Naming::AsKey)
        return childPath(path, nameAt(profile, place));
    return info.isList() ? itemPath(path, positionOf(place)) : path;
}

} // namespace

const PartInfo& infoOf(Part part)
{
    return partTable[rowNumbers[static_cast<std::size_t>(part)]];
}

std::vector<Part> allParts(std::initializer_list<Part> first)
{
    return partsWhere(first, [](Part) { return true; });
}

std::vector<Part> partsIn(Part parent, std::initializer_list<Part> first)
{
    return partsWhere(first, [&](Part part) { // A phase has actions just as a body has.
        return parent == Part::Phase ? part == Part::Action : part != parent && infoOf(part).parent == parent;
    });
}

Place parentOf(Place place)
{
    if (place.part == Part::Action && place.phase)
        return phasePlace(place.index, *place.phase);
    const Part parent = infoOf(place.part).parent;
    return {parent, infoOf(parent).isList() ? place.index : 0};
}

Place ownerOf(Place place)
{
    return place.part == Part::Action || place.part == Part::Line || place.part == Part::Title ? parentOf(place)
                                                                                               : place;
}

Place placeIn(Place parent, Part part, std::size_t position)
{
    if (part == Part::Action || part == Part::Line)
        return {part, parent.index, position, parent.phase};
    return part == Part::Phase ? phasePlace(parent.index, position) : Place{part, position};
}

std::size_t countOf(const Profile& profile, Part part, Place parent)
{
    std::size_t count = 1;
    visitList(profile, placeIn(parent, part), [&](const auto& list) { count = list.size(); });
    return count;
}

bool exists(const Profile& profile, Place place)
{
    const Place parent = parentOf(place);
    return !infoOf(place.part).isList() ||
           (exists(profile, parent) && positionOf(place) < countOf(profile, place.part, parent));
}

std::vector<Place> placesInBody(const Profile& profile, std::size_t body)
{
    std::vector<Place> places;
    const auto addWithActions = [&](Place owner) {
        places.push_back(owner);
        for (std::size_t action = 0; action < actionsAt(profile, owner).size(); ++action)
            places.push_back({Part::Action, body, action, owner.phase});
    };
    addWithActions({Part::Body, body});
    for (std::size_t phase = 0; phase < profile.bodies[body].phases.size(); ++phase)
        addWithActions(phasePlace(body, phase));
    return places;
}

std::vector<Place> placesIn(const Profile& profile)
{
    std::vector<Place> places;
    for (const Part part : allParts({Part::Game, Part::Canvas, Part::Rules})) {
        const std::size_t count = infoOf(infoOf(part).parent).isList() ? 0 : countOf(profile, part);
        for (std::size_t index = 0; index < count; ++index) {
            if (part == Part::Body)
                std::ranges::copy(placesInBody(profile, index), std::back_inserter(places));
            else
                places.push_back({part, index});
            for (std::size_t line = 0; part == Part::Clip && line < profile.timeline[index].say.size(); ++line)
                places.push_back({Part::Line, index, line});
        }
    }
    return places;
}

const std::string& nameAt(const Profile& profile, Place place)
{
    if (infoOf(place.part).parent == Part::Body)
        return profile.bodies[place.index].name;
    const std::string* name = &profile.name;
    visitList(profile, place, [&](const auto& list) {
        if constexpr (requires { name = &list[0].name; })
            name = &list[place.index].name;
    });
    return *name;
}

std::string& nameAt(Profile& profile, Place place)
{
    return const_cast<std::string&>(nameAt(std::as_const(profile), place));
}

const Stated& statedAt(const Profile& profile, Place place)
{
    const Stated* stated = &profile.stated;
    visitRow(place.part, [&](const auto& row) { stated = &table::partIn(row, profile, place).stated; });
    return *stated;
}

Stated& statedAt(Profile& profile, Place place)
{
    return const_cast<Stated&>(statedAt(std::as_const(profile), place));
}

std::string childPath(std::string_view parent, std::string_view key)
{
    return std::string(parent).append(parent.empty() || key.empty() ? "" : ".").append(key);
}

std::string itemPath(std::string_view parent, std::size_t index)
{
    return std::string(parent) + '[' + std::to_string(index) + ']';
}

std::string pathOf(const Profile& profile, Place place, std::string_view key)
{
    return childPath(partPath(profile, place), isNamedNumber(place.part) ? "" : key);
}

} // namespace graze
