// `profileJson`: each part's fields in the order of its table.
#include "core/format/ProfileJson.h"

#include "core/format/FieldJson.h"
#include "core/profile/Campaign.h"

namespace graze {
namespace {

Json partsJson(const Profile& profile, Place parent, Part part);

/// A part's fields, and then the parts inside it.
Json partJson(const Profile& profile, Place place, Json json = Json::object())
{
    if (const Field& first = fieldsOf(place.part).front(); isNamedNumber(place.part))
        return fieldJson(first, first.get(profile, place));
    if (place.part == Part::Stage) {
        const CampaignStage& stage = profile.stages[place.index];
        return stage.file ? Json(*stage.file) : profileJson(stageAt(profile, place.index));
    }
    for (const Field& field : fieldsOf(place.part)) {
        if (!isWritten(profile, place, field))
            continue;
        const std::size_t dot = field.key.find('.');
        Json& slot = json[std::string(field.key.substr(0, dot))];
        (dot == std::string_view::npos ? slot : slot[std::string(field.key.substr(dot + 1))]) =
            fieldJson(field, field.get(profile, place));
    }
    for (const Part part : partsIn(place.part)) {
        if (Json inner = partsJson(profile, place, part); !inner.empty())
            json[std::string(infoOf(part).key)] = std::move(inner);
    }
    return json;
}

/// All the parts of one kind in `parent`.
Json partsJson(const Profile& profile, Place parent, Part part)
{
    if (!infoOf(part).isList())
        return partJson(profile, {part});
    Json list = infoOf(part).naming == Naming::AsKey ? Json::object() : Json::array();
    for (std::size_t i = 0; i < countOf(profile, part, parent); ++i) {
        const Place place = placeIn(parent, part, i);
        if (list.is_object())
            appendMember(list, nameAt(profile, place), partJson(profile, place));
        else
            list.push_back(partJson(profile, place));
    }
    return list;
}

} // namespace

Json profileJson(const Profile& profile)
{
    Json head = isCampaign(profile) ? Json{{"format", campaignFormat}} : Json::object();
    head["version"] = profileVersion;
    return partJson(profile, {Part::Game}, std::move(head));
}

} // namespace graze
