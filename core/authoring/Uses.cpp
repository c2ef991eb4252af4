#include "core/authoring/Uses.h"

#include <map>

namespace graze {

std::vector<Reference> referencesIn(const Profile& profile)
{
    std::vector<Reference> references;
    for (const Place place : placesIn(profile)) {
        for (const Field& field : fieldsOf(place.part)) {
            if (field.type != FieldType::BodyName && field.type != FieldType::EmitterName)
                continue;
            if (FieldValue value = field.get(profile, place); std::holds_alternative<std::string>(value))
                references.push_back({place, &field, std::get<std::string>(std::move(value))});
        }
    }
    return references;
}

const std::string& nameAt(const Profile& profile, Place place)
{
    if (place.part == Part::Constant)
        return profile.constants[place.index].name;
    return place.part == Part::Emitter ? profile.emitters[place.index].name : profile.bodies[place.index].name;
}

std::optional<Place> placeNamed(const Profile& profile, Part part, std::string_view name)
{
    const std::optional<std::size_t> index = part == Part::Constant ? indexOf(profile.constants, name)
                                             : part == Part::Body   ? indexOf(profile.bodies, name)
                                                                    : indexOf(profile.emitters, name);
    return index ? std::optional(Place{part, *index}) : std::nullopt;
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
        const Part from = reference.from.part == Part::Action ? Part::Body : reference.from.part;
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
