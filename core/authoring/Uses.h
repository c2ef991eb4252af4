// Which parts of a profile refer to which others by name.
#pragma once

#include "core/authoring/PlaceSet.h"
#include "core/profile/Fields.h"

#include <map>
#include <set>

namespace graze {

/// A field that holds the name of another part.
struct Reference {
    Place from;
    const Field* field = nullptr;
    std::string name;

    Part target() const { return *partNamedBy(*field); }
};

/// In the order of the file.
std::vector<Reference> referencesIn(const Profile& profile);

/// The name of another part, wherever a part has it: in a field, in a formula, among the variables that a trigger sets
/// or among the figures of the HUD.
struct Use {
    Part part;
    std::string name;
};

std::vector<Use> usesAt(const Profile& profile, Place user);
/// Makes one part use the name `to` wherever it uses `from` for a part of that kind.
void replaceUses(Profile& profile, Place user, const Use& from, const std::string& to);

/// The name by which others can use the part, if it has one.
std::optional<std::string> usableName(const Profile& profile, Place place);
/// The parts that use the part at `place`, each once; an action counts as its body or phase.
std::vector<Place> usersOf(const Profile& profile, Place place);

/// For each body the triggers that are about it, and for each variable those that set it.
std::multimap<Place, Place, PlaceOrder> triggersByPart(const Profile& profile);

/// Finds a clip, or a part that `isNamed`. The names of constants, variables and levels may be in any letter case.
std::optional<Place> placeNamed(const Profile& profile, Part part, std::string_view name);

/// Does the same for many names, in the profile as it is now.
class NameIndex {
public:
    explicit NameIndex(const Profile& profile);
    std::optional<Place> find(Part part, std::string_view name) const;

private:
    std::map<std::pair<Part, std::string>, Place> m_places;
};

/// Every part of those kinds, which are in lists outside bodies.
std::vector<Place> placesOf(const Profile& profile, std::initializer_list<Part> parts);

/// Whether another clip or the rules wait for a clip of that name.
bool isReferredTo(const Profile& profile, const Clip& clip);

/// The place on the canvas to which each Move to action goes, for changing it. An attached body goes to no such place.
std::vector<ValuePair*> destinationsIn(Profile& profile);

struct EmbeddedFile {
    Place place;
    std::string_view key;
    std::string_view url;
};

/// The profile's pictures and recordings, for as long as it lasts.
std::vector<EmbeddedFile> filesIn(const Profile& profile);

struct NameSets {
    std::set<std::string> bodies;
    std::set<std::string> emitters;
    std::map<Part, std::set<std::string>> others;

    std::set<std::string>& of(Part part)
    {
        return part == Part::Body ? bodies : part == Part::Emitter ? emitters : others[part];
    }
};

/// The given bodies and emitters with all that they need, however indirectly.
NameSets withDependencies(const Profile& profile, NameSets roots);

} // namespace graze
