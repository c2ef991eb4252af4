#include "core/authoring/Families.h"

#include "core/authoring/Edits.h"
#include "core/authoring/PartLists.h"
#include "core/profile/Stage.h"

namespace graze {

std::map<std::size_t, std::vector<Place>> entrancesIn(const Profile& profile)
{
    std::map<std::size_t, std::vector<Place>> entrances;
    if (!hasPhases(profile))
        return entrances;
    std::map<std::string, std::vector<Place>> firers;
    std::map<std::string, std::vector<Place>> runners;
    for (const Reference& reference : referencesIn(profile)) {
        if (reference.target() == Part::Emitter)
            runners[reference.name].push_back(reference.from);
        else if (reference.target() == Part::Body && reference.from.part == Part::Emitter)
            firers[reference.name].push_back(reference.from);
    }
    for (std::size_t body = 0; body < profile.bodies.size(); ++body) {
        std::vector<Place> entrance = firers[profile.bodies[body].name];
        if (profile.bodies[body].phases.empty() || entrance.size() != 1)
            continue;
        const std::vector<Place>& clips = runners[nameAt(profile, entrance.front())];
        if (clips.empty() || std::ranges::count(clips, Part::Clip, &Place::part) != std::ssize(clips))
            continue;
        entrance.insert(entrance.end(), clips.begin(), clips.end());
        entrances[body] = std::move(entrance);
    }
    return entrances;
}

std::vector<Place> withEntrances(const Profile& profile, std::vector<Place> places)
{
    for (const auto& [body, entrance] : entrancesIn(profile)) {
        if (std::ranges::count(places, Place{Part::Body, body}) == 0)
            continue;
        for (const Place part : entrance) {
            if (std::ranges::count(places, part) == 0)
                places.push_back(part);
        }
    }
    return places;
}

void renameWithEntrance(Profile& profile, Place place, const std::string& name)
{
    const std::optional<std::string> old = usableName(profile, place);
    std::vector<Place> parts = withEntrances(profile, {place});
    for (Place emitter{Part::Emitter}; place.part == Part::Body && exists(profile, emitter); ++emitter.index) {
        if (partAt<Emitter>(profile, emitter).body == old)
            parts.push_back(emitter);
    }
    for (const Place part : parts) {
        if (part == place || (usableName(profile, part) == old && !placeNamed(profile, part.part, name)))
            rename(profile, part, name);
    }
}

std::map<std::size_t, Place> parentsIn(const Profile& profile)
{
    std::map<std::size_t, Place> parents;
    if (std::ranges::none_of(profile.bodies, isAttached))
        return parents;
    const auto descendsFrom = [&](Place place, std::size_t ancestor) {
        while (place.part == Part::Body && place.index != ancestor && parents.contains(place.index))
            place = parents.at(place.index);
        return place == Place{Part::Body, ancestor};
    };
    const NameIndex names(profile);
    for (const Reference& reference : referencesIn(profile)) {
        const Place from = reference.from;
        const Place parent = isInBody(from) ? Place{Part::Body, from.index} : from;
        if (reference.target() != Part::Emitter || (parent.part != Part::Body && !isPlayer(parent.part)))
            continue;
        const Emitter& emitter = partAt<Emitter>(profile, *names.find(Part::Emitter, reference.name));
        const std::size_t child = names.find(Part::Body, emitter.body)->index;
        if (isAttached(profile.bodies[child]) && !descendsFrom(parent, child))
            parents.try_emplace(child, parent);
    }
    return parents;
}

} // namespace graze
