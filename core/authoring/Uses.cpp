#include "core/authoring/Uses.h"

#include "core/authoring/ConstantEdits.h"

namespace graze {
namespace {

bool ignoresCase(Part part)
{
    return isNamedNumber(part) || part == Part::Level;
}

/// Names that have the same key mean the same part.
std::string lookupKey(Part part, std::string_view name)
{
    return ignoresCase(part) ? lowerCase(name) : std::string(name);
}

bool canHoldNames(const Field& field)
{
    return partNamedBy(field) || takesFormula(field) || field.type == FieldType::Figures;
}

/// What a field's value holds outside its formulas that may be the name of a part, with the kind of that part.
std::vector<std::pair<Part, std::string*>> plainNamesIn(const Field& field, FieldValue& value)
{
    std::vector<std::pair<Part, std::string*>> names;
    if (auto* name = std::get_if<std::string>(&value)) {
        names.emplace_back(*partNamedBy(field), name);
    } else if (auto* figures = std::get_if<std::vector<std::string>>(&value)) {
        for (std::string& figure : *figures) {
            if (std::ranges::count(field.words, figure, &Word::key) == 0)
                names.emplace_back(Part::Variable, &figure);
        }
    } else if (auto* assignments = std::get_if<std::vector<VariableAssignment>>(&value)) {
        for (VariableAssignment& assignment : *assignments) {
            if (lowerCase(assignment.variable) != "rank")
                names.emplace_back(Part::Variable, &assignment.variable);
        }
    }
    return names;
}

} // namespace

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

std::vector<Use> usesAt(const Profile& profile, Place user)
{
    std::vector<Use> uses;
    for (const Field& field : fieldsOf(user.part)) {
        if (!canHoldNames(field) || !field.belongsAt(profile, user))
            continue;
        FieldValue value = field.get(profile, user);
        for (const auto& [part, name] : plainNamesIn(field, value))
            uses.push_back({part, *name});
        for (const Formula* formula : formulasIn(value)) {
            const FormulaNames names = formula->names();
            for (const auto& constant : names.constants)
                uses.push_back({Part::Constant, constant.first});
            for (const auto& variable : names.variables)
                uses.push_back({Part::Variable, variable.first});
        }
    }
    return uses;
}

void replaceUses(Profile& profile, Place user, const Use& from, const std::string& to)
{
    const std::string key = lookupKey(from.part, from.name);
    for (const Field& field : fieldsOf(user.part)) {
        if (!canHoldNames(field) || !field.belongsAt(profile, user))
            continue;
        const FieldValue before = field.get(profile, user);
        FieldValue value = before;
        for (const auto& [part, name] : plainNamesIn(field, value)) {
            if (part == from.part && lookupKey(part, *name) == key)
                *name = to;
        }
        for (Formula* formula : isNamedNumber(from.part) ? formulasIn(value) : std::vector<Formula*>())
            *formula = withNameReplaced(*formula, from.name, to);
        if (value != before)
            field.access.set(profile, user, value);
    }
}

std::optional<std::string> usableName(const Profile& profile, Place place)
{
    return place.part == Part::Clip ? profile.timeline[place.index].name
           : isNamed(place.part)    ? std::optional(nameAt(profile, place))
                                    : std::nullopt;
}

std::vector<Place> usersOf(const Profile& profile, Place place)
{
    const std::optional<std::string> name = usableName(profile, place);
    std::vector<Place> users;
    if (!name)
        return users;
    const std::string key = lookupKey(place.part, *name);
    const auto isOfIt = [&](const Use& use) { return use.part == place.part && lookupKey(use.part, use.name) == key; };
    for (const Place user : placesIn(profile)) {
        if ((users.empty() || users.back() != ownerOf(user)) && std::ranges::any_of(usesAt(profile, user), isOfIt))
            users.push_back(ownerOf(user));
    }
    return users;
}

std::multimap<Place, Place, PlaceOrder> triggersByPart(const Profile& profile)
{
    std::multimap<Place, Place, PlaceOrder> triggers;
    for (const Place place : placesOf(profile, {Part::Trigger})) {
        const Trigger& trigger = profile.triggers[place.index];
        if (const std::optional<Place> body = placeNamed(profile, Part::Body, trigger.body.value_or("")))
            triggers.emplace(*body, place);
        for (const VariableAssignment& assignment : trigger.set) {
            if (const std::optional<Place> variable = placeNamed(profile, Part::Variable, assignment.variable))
                triggers.emplace(*variable, place);
        }
    }
    return triggers;
}

std::optional<Place> placeNamed(const Profile& profile, Part part, std::string_view name)
{
    std::optional<Place> place;
    visitList(profile, {part}, [&](const auto& list) {
        if constexpr (requires { list[0].name; }) {
            const auto found = std::ranges::find_if(list, [&](const auto& each) {
                if constexpr (requires { each.name.empty(); })
                    return ignoresCase(part) ? lowerCase(each.name) == lowerCase(name) : each.name == name;
                else
                    return each.name == name;
            });
            if (found != list.end())
                place = Place{part, static_cast<std::size_t>(found - list.begin())};
        }
    });
    return place;
}

NameIndex::NameIndex(const Profile& profile)
{
    for (const Place place : placesIn(profile)) {
        if (const std::optional<std::string> name = usableName(profile, place))
            m_places.try_emplace({place.part, lookupKey(place.part, *name)}, place);
    }
}

std::optional<Place> NameIndex::find(Part part, std::string_view name) const
{
    const auto found = m_places.find({part, lookupKey(part, name)});
    return found == m_places.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Place> placesOf(const Profile& profile, std::initializer_list<Part> parts)
{
    std::vector<Place> places;
    for (const Part part : parts) {
        for (Place place{part}; exists(profile, place); ++place.index)
            places.push_back(place);
    }
    return places;
}

bool isReferredTo(const Profile& profile, const Clip& clip)
{
    return clip.name &&
           (profile.rules.clear == clip.name || std::ranges::count(profile.timeline, clip.name, &Clip::after) > 0);
}

std::vector<ValuePair*> destinationsIn(Profile& profile)
{
    std::vector<ValuePair*> destinations;
    for (const Place place : placesIn(profile)) {
        if (place.part != Part::Action || isAttached(profile.bodies[place.index]))
            continue;
        if (auto* move = std::get_if<Action::MoveTo>(&partAt<Action>(profile, place).effect))
            destinations.push_back(&move->value);
    }
    return destinations;
}

std::vector<EmbeddedFile> filesIn(const Profile& profile)
{
    std::vector<EmbeddedFile> files;
    for (const Place place : placesIn(profile)) {
        if (place.part == Part::Picture)
            files.push_back({place, "data", *partAt<Picture>(profile, place).data.url});
        else if (place.part == Part::Sound && partAt<Sound>(profile, place).data)
            files.push_back({place, "data", *partAt<Sound>(profile, place).data->url});
        else if (hasLook(place.part) && lookAt(profile, place).image)
            files.push_back({place, "look.image", *lookAt(profile, place).image->url});
    }
    return files;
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
