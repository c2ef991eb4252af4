#include "core/profile/Campaign.h"

#include "core/profile/Fields.h"

namespace graze {

const Profile& stageAt(const Profile& game, std::size_t stage)
{
    static const Profile missing;
    const Profile* found = isCampaign(game) ? game.stages[stage].profile.get() : &game;
    return found ? *found : missing;
}

Profile withEachStage(Profile game, const std::function<void(Profile&)>& change)
{
    if (!isCampaign(game))
        change(game);
    for (CampaignStage& stage : game.stages) {
        if (stage.profile)
            stage.profile = std::make_shared<const Profile>(withEachStage(*stage.profile, change));
    }
    return game;
}

std::shared_ptr<const Profile> playedStage(std::shared_ptr<const Profile> game, std::size_t stage,
                                           const std::optional<std::string>& ship)
{
    if (!isCampaign(*game) && game->ships.empty())
        return game;
    Profile played = stageAt(*game, stage);
    if (!played.ships.empty())
        played.player = static_cast<const Player&>(played.ships[indexOf(played.ships, ship.value_or("")).value_or(0)]);
    played.ships.clear();
    if (!played.font) {
        played.font = game->font;
        played.fontFile = game->fontFile;
    }
    played.hudPlace = std::max(played.hudPlace, game->hudPlace);
    return std::make_shared<const Profile>(std::move(played));
}

tl::expected<std::string, Message> shipNamed(const Profile& game, std::string_view name)
{
    const std::vector<Ship>& ships = firstStageOf(game).ships;
    if (indexOf(ships, name))
        return std::string(name);
    std::vector<std::string_view> names;
    for (const Ship& ship : ships) {
        if (lowerCase(ship.name) == lowerCase(name))
            return ship.name;
        names.push_back(ship.name);
    }
    if (names.empty())
        return tl::unexpected(Message{translate("Check", "there is no ship %1; the game has none"), {inQuotes(name)}});
    return tl::unexpected(
        Message{translate("Check", "there is no ship %1; the ships are %2"), {inQuotes(name), listed(names)}});
}

void followPlayer(Profile& profile, const Profile& before)
{
    if (profile.player == before.player && profile.ships == before.ships)
        return;
    for (Place place{Part::Ship}; exists(profile, place); ++place.index) {
        const std::optional<std::size_t> was = indexOf(before.ships, profile.ships[place.index].name);
        for (const Field& field : was ? fieldsOf(Part::Ship) : std::span<const Field>()) {
            const Place earlier{Part::Ship, *was};
            const FieldValue value = field.get(profile, place);
            const FieldValue inherited = defaultAt(profile, place, field);
            if (value != field.get(before, earlier)) {
                if (value == inherited) // It has been given back to the player.
                    profile.ships[place.index].stated.rows &=
                        ~(std::uint64_t{1} << (&field - fieldsOf(Part::Ship).data()));
            } else if (!isWritten(before, earlier, field)) {
                field.access.set(profile, place, inherited);
            } else if (value == inherited) { // A player that is dragged past this value must not take it along.
                markStated(profile, place, field);
            }
        }
    }
}

const GameScreen* screenNamed(const Profile& game, std::string_view name)
{
    const std::optional<std::size_t> index = indexOf(game.screens, name);
    return index ? &game.screens[*index] : nullptr;
}

bool playsAsMusic(const Profile& profile, std::string_view sound)
{
    const auto isIt = [&](const auto& part) { return part.music == sound; };
    return isIt(profile) || std::ranges::any_of(profile.timeline, isIt) || std::ranges::any_of(profile.screens, isIt);
}

Problems campaignErrorsIn(const Profile& profile)
{
    Problems problems;
    for (Place place{Part::Screen}; exists(profile, place); ++place.index) {
        if (std::ranges::count(GameScreen::names, nameAt(profile, place)) == 0)
            problems.push_back(problemAt(
                profile, place, {},
                {translate("Check", "%1 is no screen; the screens are: %2"),
                 {inQuotes(nameAt(profile, place)), listed({GameScreen::names.begin(), GameScreen::names.end()})}}));
    }
    if (!isCampaign(profile))
        return problems;
    for (Place place{Part::Stage}; exists(profile, place); ++place.index) {
        if (isCampaign(stageAt(profile, place.index)))
            problems.push_back(problemAt(profile, place, {}, {translate("Check", "a stage cannot be a campaign")}));
    }
    const auto refuseIf = [&](bool isStated, std::string_view key) {
        if (isStated)
            problems.push_back(problemAt(
                profile, {Part::Game}, key,
                {translate("Check", "this has no effect in a campaign; put it in a stage, or in a file that the stages "
                                    "include")}));
    };
    refuseIf(profile.rank != Profile().rank, "rank");
    refuseIf(profile.music.has_value(), "music");
    refuseIf(profile.canvas != Canvas(), "canvas");
    refuseIf(profile.rules != Rules(), "rules");
    refuseIf(profile.player != Player(), "player");
    // A campaign may include a file for its pictures and sounds, and so come by parts that it has no use for.
    for (const Part part : {Part::Constant, Part::Variable, Part::Level, Part::Ship, Part::Path, Part::Body,
                            Part::Emitter, Part::Clip, Part::Trigger, Part::Wall}) {
        bool hasItsOwn = false;
        for (Place place{part}; exists(profile, place); ++place.index)
            hasItsOwn = hasItsOwn || statedAt(profile, place).includedFrom == 0;
        refuseIf(hasItsOwn, infoOf(part).key);
    }
    return problems;
}

} // namespace graze
