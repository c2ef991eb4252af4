// Which bodies and emitters a profile's parts refer to.
#pragma once

#include "core/profile/Fields.h"

#include <set>

namespace graze {

/// A field that holds the name of a body or an emitter.
struct Reference {
    Place from;
    const Field* field = nullptr;
    std::string name;

    Part target() const { return field->type == FieldType::BodyName ? Part::Body : Part::Emitter; }
};

/// In the order of the file.
std::vector<Reference> referencesIn(const Profile& profile);

constexpr bool isNamed(Part part)
{
    return part == Part::Body || part == Part::Emitter || part == Part::Constant;
}

/// Of a part that `isNamed`.
const std::string& nameAt(const Profile& profile, Place place);

std::optional<Place> placeNamed(const Profile& profile, Part part, std::string_view name);

/// Of the player and the bodies that have one.
std::vector<std::pair<Place, Image>> picturesIn(const Profile& profile);

struct NameSets {
    std::set<std::string> bodies;
    std::set<std::string> emitters;

    std::set<std::string>& of(Part part) { return part == Part::Body ? bodies : emitters; }
};

/// The given bodies and emitters with all that they need, however indirectly.
NameSets withDependencies(const Profile& profile, NameSets roots);

} // namespace graze
