#include "core/profile/Place.h"

namespace graze {
namespace {

template <class AnyProfile>
auto& statedIn(AnyProfile& profile, Place place)
{
    switch (place.part) {
    case Part::Canvas:
        return profile.canvas.stated;
    case Part::Rules:
        return profile.rules.stated;
    case Part::Title:
        return partAt<Title>(profile, place).stated;
    case Part::Player:
        return profile.player.stated;
    case Part::Body:
        return partAt<Body>(profile, place).stated;
    case Part::Action:
        return partAt<Action>(profile, place).stated;
    case Part::Emitter:
        return partAt<Emitter>(profile, place).stated;
    case Part::Clip:
        return partAt<Clip>(profile, place).stated;
    case Part::Constant:
        return partAt<Constant>(profile, place).stated;
    case Part::Game:
        break;
    }
    return profile.stated;
}

std::string partPath(const Profile& profile, Place place)
{
    switch (place.part) {
    case Part::Canvas:
        return "canvas";
    case Part::Rules:
        return "rules";
    case Part::Title:
        return itemPath("rules.titles", place.index);
    case Part::Player:
        return "player";
    case Part::Body:
        return childPath("bodies", profile.bodies[place.index].name);
    case Part::Action:
        return itemPath(pathOf(profile, {Part::Body, place.index}, "actions"), place.action);
    case Part::Emitter:
        return childPath("emitters", profile.emitters[place.index].name);
    case Part::Clip:
        return itemPath("timeline", place.index);
    case Part::Constant:
        return childPath("constants", profile.constants[place.index].name);
    case Part::Game:
        break;
    }
    return {};
}

} // namespace

bool exists(const Profile& profile, Place place)
{
    switch (place.part) {
    case Part::Title:
        return place.index < profile.rules.titles.size();
    case Part::Body:
        return place.index < profile.bodies.size();
    case Part::Action:
        return place.index < profile.bodies.size() && place.action < profile.bodies[place.index].actions.size();
    case Part::Emitter:
        return place.index < profile.emitters.size();
    case Part::Clip:
        return place.index < profile.timeline.size();
    case Part::Constant:
        return place.index < profile.constants.size();
    case Part::Game:
    case Part::Canvas:
    case Part::Rules:
    case Part::Player:
        break;
    }
    return true;
}

std::vector<Place> placesIn(const Profile& profile)
{
    std::vector<Place> places{{Part::Game}, {Part::Canvas}, {Part::Rules}};
    const auto addAll = [&](Part part) {
        for (Place place{part}; exists(profile, place); ++place.index) {
            places.push_back(place);
            for (Place action{Part::Action, place.index}; part == Part::Body && exists(profile, action);
                 ++action.action)
                places.push_back(action);
        }
    };
    addAll(Part::Constant);
    addAll(Part::Title);
    places.push_back({Part::Player});
    addAll(Part::Body);
    addAll(Part::Emitter);
    addAll(Part::Clip);
    return places;
}

const Stated& statedAt(const Profile& profile, Place place)
{
    return statedIn(profile, place);
}
Stated& statedAt(Profile& profile, Place place)
{
    return statedIn(profile, place);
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
    return childPath(partPath(profile, place), place.part == Part::Constant ? "" : key); // It is its one field.
}

} // namespace graze
