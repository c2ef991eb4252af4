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
    case Part::Phase:
        return partAt<Phase>(profile, place).stated;
    case Part::Path:
        return partAt<Path>(profile, place).stated;
    case Part::Level:
        return partAt<Level>(profile, place).stated;
    case Part::Picture:
        return partAt<Picture>(profile, place).stated;
    case Part::Sound:
        return partAt<Sound>(profile, place).stated;
    case Part::Layer:
        return partAt<BackgroundLayer>(profile, place).stated;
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
        return itemPath(pathOf(profile, ownerOf(place), "actions"), place.action);
    case Part::Phase:
        return itemPath(pathOf(profile, {Part::Body, place.index}, "phases"), *place.phase);
    case Part::Path:
        return childPath("paths", profile.paths[place.index].name);
    case Part::Level:
        return itemPath("levels", place.index);
    case Part::Picture:
        return childPath("pictures", profile.pictures[place.index].name);
    case Part::Sound:
        return childPath("sounds", profile.sounds[place.index].name);
    case Part::Layer:
        return itemPath("canvas.layers", place.index);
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

Place ownerOf(Place place)
{
    if (place.part == Part::Action)
        return {place.phase ? Part::Phase : Part::Body, place.index, 0, place.phase};
    return place.part == Part::Title ? Place{Part::Rules} : place;
}

bool exists(const Profile& profile, Place place)
{
    switch (place.part) {
    case Part::Title:
        return place.index < profile.rules.titles.size();
    case Part::Body:
        return place.index < profile.bodies.size();
    case Part::Action:
        return exists(profile, ownerOf(place)) && place.action < actionsAt(profile, place).size();
    case Part::Phase:
        return place.index < profile.bodies.size() &&
               place.phase.value_or(0) < profile.bodies[place.index].phases.size();
    case Part::Path:
        return place.index < profile.paths.size();
    case Part::Level:
        return place.index < profile.levels.size();
    case Part::Picture:
        return place.index < profile.pictures.size();
    case Part::Sound:
        return place.index < profile.sounds.size();
    case Part::Layer:
        return place.index < profile.canvas.layers.size();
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
    std::vector<Place> places{{Part::Game}, {Part::Canvas}, {Part::Rules}};
    const auto addAll = [&](Part part) {
        for (Place place{part}; exists(profile, place); ++place.index)
            places.push_back(place);
    };
    addAll(Part::Constant);
    addAll(Part::Level);
    addAll(Part::Layer);
    addAll(Part::Title);
    places.push_back({Part::Player});
    addAll(Part::Path);
    for (std::size_t body = 0; body < profile.bodies.size(); ++body)
        std::ranges::copy(placesInBody(profile, body), std::back_inserter(places));
    addAll(Part::Emitter);
    addAll(Part::Clip);
    addAll(Part::Sound);
    addAll(Part::Picture);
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
