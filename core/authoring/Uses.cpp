#include "core/authoring/Uses.h"
#include "core/profile/Constants.h"

#include <map>

namespace graze {

std::vector<Reference> referencesIn(const Profile& profile)
{
    std::vector<Reference> references;
    for (const Place place : placesIn(profile)) {
        for (const Field& field : fieldsOf(place.part)) {
            if (!partNamedBy(field) || !field.belongsAt(profile, place))
                continue;
            if (FieldValue value = field.get(profile, place); std::holds_alternative<std::string>(value))
                references.push_back({place, &field, std::get<std::string>(std::move(value))});
        }
    }
    return references;
}

std::vector<Place> usersOf(const Profile& profile, Place place)
{
    const std::optional<std::string> name = place.part == Part::Clip ? profile.timeline[place.index].name
                                            : isNamed(place.part)    ? std::optional(nameAt(profile, place))
                                                                     : std::nullopt;
    std::vector<Place> users;
    if (!name)
        return users;
    const auto names = [&](Place user, const Field& field) {
        if (place.part != Part::Constant)
            return partNamedBy(field) == place.part && field.belongsAt(profile, user) &&
                   field.get(profile, user) == FieldValue(*name);
        FieldValue value = takesFormula(field) ? field.get(profile, user) : FieldValue{};
        return std::ranges::any_of(
            formulasIn(value), [&](const Formula* formula) { return formula->constants().contains(lowerCase(*name)); });
    };
    for (const Place user : placesIn(profile)) {
        if ((users.empty() || users.back() != ownerOf(user)) &&
            std::ranges::any_of(fieldsOf(user.part), [&](const Field& field) { return names(user, field); }))
            users.push_back(ownerOf(user));
    }
    return users;
}

const std::string& nameAt(const Profile& profile, Place place)
{
    if (place.part == Part::Constant)
        return profile.constants[place.index].name;
    if (place.part == Part::Path || place.part == Part::Level)
        return place.part == Part::Path ? profile.paths[place.index].name : profile.levels[place.index].name;
    return place.part == Part::Emitter ? profile.emitters[place.index].name : profile.bodies[place.index].name;
}

std::optional<Place> placeNamed(const Profile& profile, Part part, std::string_view name)
{
    for (Place place{part}; exists(profile, place); ++place.index) {
        if (part == Part::Clip ? profile.timeline[place.index].name == name : nameAt(profile, place) == name)
            return place;
    }
    return std::nullopt;
}

std::vector<std::pair<Place, Image>> picturesIn(const Profile& profile)
{
    std::vector<std::pair<Place, Image>> pictures;
    if (profile.player.look.image)
        pictures.emplace_back(Place{Part::Player}, *profile.player.look.image);
    for (std::size_t index = 0; index < profile.bodies.size(); ++index) {
        if (const std::optional<Image>& image = profile.bodies[index].look.image)
            pictures.emplace_back(Place{Part::Body, index}, *image);
    }
    return pictures;
}

NameSets withDependencies(const Profile& profile, NameSets roots)
{
    using Named = std::pair<Part, std::string>;
    std::multimap<Named, Named> needs;
    for (const Reference& reference : referencesIn(profile)) {
        const Part from = reference.from.part == Part::Action || reference.from.part == Part::Phase
                              ? Part::Body
                              : reference.from.part;
        if (from == Part::Body || from == Part::Emitter)
            needs.emplace(Named{from, nameAt(profile, reference.from)}, Named{reference.target(), reference.name});
    }
    std::vector<Named> pending;
    for (const Part part : {Part::Body, Part::Emitter}) {
        for (const std::string& name : roots.of(part))
            pending.emplace_back(part, name);
    }
    while (!pending.empty()) {
        const auto [first, last] = needs.equal_range(pending.back());
        pending.pop_back();
        for (auto need = first; need != last; ++need) {
            if (roots.of(need->second.first).insert(need->second.second).second)
                pending.push_back(need->second);
        }
    }
    return roots;
}

} // namespace graze
