// `profileJson`: each part's fields in the order of its table.
#include "core/format/ProfileJson.h"

#include "core/format/FieldJson.h"
#include "core/profile/Campaign.h"

namespace graze {
namespace {

/// The path of the first field that has each picture or sound of a campaign, by its type and its URL.
using WrittenMedia = std::map<std::pair<FieldType, std::string_view>, std::string>;

/// A profile that is being written, which may be a stage in a campaign.
struct Written {
    const Profile& profile;
    std::string path;
    WrittenMedia* media;
};

Json partsJson(const Written& written, Place parent, Part part);
Json gameJson(const Written& written);

Json writtenValue(const Written& written, Place place, const Field& field)
{
    FieldValue value = field.get(written.profile, place);
    if (const Embedded* media = written.media ? mediaIn(value) : nullptr; media && media->url->starts_with("data:")) {
        const auto [first, isNew] = written.media->try_emplace(
            {field.type, *media->url}, childPath(written.path, pathOf(written.profile, place, field.key)));
        if (!isNew)
            return '#' + first->second;
    }
    return fieldJson(field, value);
}

/// A part's fields, and then the parts inside it.
Json partJson(const Written& written, Place place, Json json = Json::object())
{
    const Profile& profile = written.profile;
    if (const Field& first = fieldsOf(place.part).front(); isNamedNumber(place.part))
        return fieldJson(first, first.get(profile, place));
    if (place.part == Part::Stage) {
        const CampaignStage& stage = profile.stages[place.index];
        return stage.file ? Json(*stage.file)
                          : gameJson({stageAt(profile, place.index), itemPath("stages", place.index), written.media});
    }
    for (const Field& field : fieldsOf(place.part)) {
        if (!isWritten(profile, place, field))
            continue;
        const std::size_t dot = field.key.find('.');
        Json& slot = json[std::string(field.key.substr(0, dot))];
        (dot == std::string_view::npos ? slot : slot[std::string(field.key.substr(dot + 1))]) =
            writtenValue(written, place, field);
    }
    for (const Part part : partsIn(place.part)) {
        if (Json inner = partsJson(written, place, part); !inner.empty())
            json[std::string(infoOf(part).key)] = std::move(inner);
    }
    return json;
}

/// All the parts of one kind in `parent`.
Json partsJson(const Written& written, Place parent, Part part)
{
    const Profile& profile = written.profile;
    if (!infoOf(part).isList())
        return partJson(written, {part});
    Json list = infoOf(part).naming == Naming::AsKey ? Json::object() : Json::array();
    for (std::size_t i = 0; i < countOf(profile, part, parent); ++i) {
        const Place place = placeIn(parent, part, i);
        if (list.is_object())
            appendMember(list, nameAt(profile, place), partJson(written, place));
        else
            list.push_back(partJson(written, place));
    }
    return list;
}

Json gameJson(const Written& written)
{
    Json head = isCampaign(written.profile) ? Json{{"format", campaignFormat}} : Json::object();
    head["version"] = profileVersion;
    return partJson(written, {Part::Game}, std::move(head));
}

} // namespace

Json profileJson(const Profile& profile)
{
    WrittenMedia media;
    return gameJson({profile, {}, isCampaign(profile) ? &media : nullptr});
}

} // namespace graze
