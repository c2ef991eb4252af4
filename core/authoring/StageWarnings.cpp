#include "core/authoring/StageWarnings.h"

#include "core/authoring/Uses.h"
#include "core/authoring/Warnings.h"
#include "core/profile/Campaign.h"

namespace graze {

Problems warningsOfStage(const Profile& campaign, std::size_t stage)
{
    const Profile& own = stageAt(campaign, stage);
    const Profile& first = firstStageOf(campaign);
    Problems warnings = warningsIn(own);
    // Packing copies a shared part into every stage, also into those that have no use for it.
    std::erase_if(warnings, [&](const Problem& warning) {
        return warning.place && isReferable(warning.place->part) && warning.key.empty() &&
               std::ranges::any_of(campaign.stages, [&](const CampaignStage& other) {
                   return other.profile && other.profile.get() != &own &&
                          placeNamed(*other.profile, warning.place->part, nameAt(own, *warning.place));
               });
    });
    const auto warn = [&](Place place, std::string_view key, Message message) {
        warnings.push_back(problemAt(own, place, key, std::move(message)));
        warnings.back().severity = Problem::Severity::Warning;
    };
    if (!own.rules.survive && !own.rules.targetScore && !own.rules.clear)
        warn({Part::Rules}, "survive", {translate("Check", "the stage has no goal, so the game never gets past it")});
    if (first.rules.lives > 0 && own.rules.lives > 0 && own.rules.lives != first.rules.lives)
        warn({Part::Rules}, "lives",
             {translate("Check", "players bring their lives from the stage before, so this counts only for practice "
                                 "and after a continue")});
    for (const Place place : placesOf(own, {Part::Level, Part::Ship})) {
        if (!placeNamed(first, place.part, nameAt(own, place)))
            warn(place, {},
                 {translate("Check", "nobody can pick this, since the first stage lacks it; share it between the "
                                     "stages")});
    }
    for (const Ship& ship : first.ships) {
        if (!indexOf(own.ships, ship.name))
            warn({Part::Player}, {},
                 {translate("Check", "the stage lacks the ship %1, so those who picked it fly another here"),
                  {inQuotes(ship.name)}});
    }
    return warnings;
}

} // namespace graze
