#include "core/io/GameId.h"

#include "core/authoring/Uses.h"
#include "core/format/ProfileJson.h"
#include "core/profile/Campaign.h"
#include "core/profile/Stage.h"

#include <QCryptographicHash>

namespace graze {
namespace {

/// Calls each body, emitter, path and clip by its number. Constants keep their names, which are words of formulas.
void numberParts(Profile& profile)
{
    for (Emitter& emitter : profile.emitters) // Its random numbers depend on this.
        emitter.salt = emitter.salt.value_or(emitter.name);
    const std::vector<Reference> references = referencesIn(profile);
    std::map<std::pair<Part, std::string>, std::string> numbers;
    for (const Part part : {Part::Body, Part::Emitter, Part::Path, Part::Clip}) {
        for (Place place{part}; exists(profile, place); ++place.index) {
            std::optional<std::string>* ofClip = part == Part::Clip ? &profile.timeline[place.index].name : nullptr;
            if (ofClip && !*ofClip)
                ofClip->emplace();
            std::string& name = ofClip ? **ofClip : nameAt(profile, place);
            const std::string number = std::to_string(place.index);
            numbers.emplace(std::pair(part, std::exchange(name, number)), number);
        }
    }
    for (const Reference& reference : references) {
        if (const auto found = numbers.find({reference.target(), reference.name}); found != numbers.end())
            reference.field->access.set(profile, reference.from, found->second);
    }
}

Profile rulesAlone(Profile profile)
{
    profile = withoutCosmetics(std::move(profile));
    profile.schema.clear();
    profile.include.clear();
    for (CampaignStage& stage : profile.stages)
        stage = {.profile = std::make_shared<const Profile>(rulesAlone(stage.profile ? *stage.profile : Profile()))};
    for (const Part part : isCampaign(profile) ? partsIn(Part::Game) : std::vector<Part>()) {
        if (part != Part::Stage) // A campaign comes by these only through the files that it includes.
            visitList(profile, {part}, [](auto& list) { list.clear(); });
    }
    forEachText(profile, [](std::string& text) { text.clear(); });
    numberParts(profile);
    if (levelAt(profile, profile.rank))
        profile.rank = profile.levels.front().rank;
    for (const Place place : placesIn(profile)) {
        statedAt(profile, place) = {};
        if (hasLook(place.part))
            lookAt(profile, place).image.reset();
    }
    return profile;
}

} // namespace

QString gameIdOf(Profile profile)
{
    const QByteArray content = QByteArray::fromStdString(jsonLine(profileJson(rulesAlone(std::move(profile)))));
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(32);
}

std::optional<Replay> withLookOf(const Profile& game, Replay replay)
{
    const auto whole = std::make_shared<const Profile>(game);
    std::vector candidates{whole};
    for (std::size_t stage = 0; stage < stageCountOf(game) && !isCampaign(replay.profile); ++stage) {
        candidates.push_back(std::make_shared<const Profile>(stageAt(game, stage)));
        for (const Ship& ship : stageAt(game, stage).ships)
            candidates.push_back(playedStage(whole, stage, ship.name));
    }
    const QString id = gameIdOf(replay.profile);
    const auto same = std::ranges::find(candidates, id, [](const auto& each) { return gameIdOf(*each); });
    if (same == candidates.end())
        return std::nullopt;
    std::size_t stage = 0; // The id does not tell which level was picked.
    replay.profile = withEachStage(**same, [&](Profile& each) { each.rank = stageAt(replay.profile, stage++).rank; });
    return replay;
}

} // namespace graze
