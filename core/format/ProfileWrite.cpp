// `profileJson`: each part's fields in the order of its table.
#include "core/format/ProfileJson.h"

#include "core/format/FieldJson.h"

namespace graze {
namespace {

Json partJson(const Profile& profile, Place place, Json json = Json::object())
{
    for (const Field& field : fieldsOf(place.part)) {
        if (!isWritten(profile, place, field))
            continue;
        const std::size_t dot = field.key.find('.');
        Json& slot = json[std::string(field.key.substr(0, dot))];
        (dot == std::string_view::npos ? slot : slot[std::string(field.key.substr(dot + 1))]) =
            fieldJson(field, field.get(profile, place));
    }
    return json;
}

void addUnlessEmpty(Json& parent, const char* key, Json json)
{
    if (!json.empty())
        parent[key] = std::move(json);
}

/// The parts from `first` on, counting along one member of the place.
Json listJson(const Profile& profile, Place first, std::size_t Place::*counter)
{
    Json list = Json::array();
    for (Place place = first; exists(profile, place); ++(place.*counter))
        list.push_back(partJson(profile, place));
    return list;
}

template <class Named>
Json namedJson(const Profile& profile, const std::vector<Named>& list, Part part)
{
    Json members = Json::object();
    for (std::size_t i = 0; i < list.size(); ++i)
        appendMember(members, list[i].name, partJson(profile, {part, i}));
    return members;
}

Json withActions(const Profile& profile, Place owner)
{
    Json json = partJson(profile, owner);
    addUnlessEmpty(json, "actions", listJson(profile, {Part::Action, owner.index, 0, owner.phase}, &Place::action));
    return json;
}

} // namespace

Json profileJson(const Profile& profile)
{
    Json root = partJson(profile, {Part::Game}, {{"version", profileVersion}});
    Json constants = Json::object();
    for (const Constant& constant : profile.constants)
        appendMember(constants, constant.name, fieldJson(fieldsOf(Part::Constant).front(), constant.value));
    addUnlessEmpty(root, "constants", std::move(constants));
    addUnlessEmpty(root, "levels", listJson(profile, {Part::Level}, &Place::index));
    Json canvas = partJson(profile, {Part::Canvas});
    addUnlessEmpty(canvas, "layers", listJson(profile, {Part::Layer}, &Place::index));
    addUnlessEmpty(root, "canvas", std::move(canvas));
    Json rules = partJson(profile, {Part::Rules});
    addUnlessEmpty(rules, "titles", listJson(profile, {Part::Title}, &Place::index));
    addUnlessEmpty(root, "rules", std::move(rules));
    addUnlessEmpty(root, "player", partJson(profile, {Part::Player}));

    addUnlessEmpty(root, "paths", namedJson(profile, profile.paths, Part::Path));

    Json bodies = Json::object();
    for (std::size_t i = 0; i < profile.bodies.size(); ++i) {
        Json& body = appendMember(bodies, profile.bodies[i].name, withActions(profile, {Part::Body, i}));
        for (std::size_t phase = 0; phase < profile.bodies[i].phases.size(); ++phase)
            body["phases"].push_back(withActions(profile, phasePlace(i, phase)));
    }
    addUnlessEmpty(root, "bodies", std::move(bodies));

    addUnlessEmpty(root, "emitters", namedJson(profile, profile.emitters, Part::Emitter));
    addUnlessEmpty(root, "timeline", listJson(profile, {Part::Clip}, &Place::index));
    addUnlessEmpty(root, "sounds", namedJson(profile, profile.sounds, Part::Sound));
    addUnlessEmpty(root, "pictures", namedJson(profile, profile.pictures, Part::Picture));
    return root;
}

} // namespace graze
