// A game as a whole: its stages, its ships and its screens. A profile that is no campaign is a game of one stage.
#pragma once

#include "core/profile/Problem.h"

namespace graze {

inline bool isCampaign(const Profile& game)
{
    return !game.stages.empty();
}

inline std::size_t stageCountOf(const Profile& game)
{
    return std::max<std::size_t>(game.stages.size(), 1);
}

/// The stage at that position, from 0. One whose file is missing is an empty profile.
const Profile& stageAt(const Profile& game, std::size_t stage);

/// The ships, the levels, the rank and the size of a game are those of its first stage.
inline const Profile& firstStageOf(const Profile& game)
{
    return stageAt(game, 0);
}

/// The game with `change` made to each of its stages.
Profile withEachStage(Profile game, const std::function<void(Profile&)>& change);

/// One stage as a run sees it, which has no ships left to choose. Its player is the ship of that name, or else its
/// first ship. It has the campaign's font unless it has its own, and its HUD is beside it if the campaign's is.
std::shared_ptr<const Profile> playedStage(std::shared_ptr<const Profile> game, std::size_t stage,
                                           const std::optional<std::string>& ship);

/// The game's own spelling of the ship of that name, in any letter case.
tl::expected<std::string, Message> shipNamed(const Profile& game, std::string_view name);

/// After an edit of the player, which was as in `before`: the ships follow it in all that they leave to it.
void followPlayer(Profile& profile, const Profile& before);

/// Null if the game has no screen of that name.
const GameScreen* screenNamed(const Profile& game, std::string_view name);

/// Whether the profile, one of its clips or one of its screens has that sound as its music.
bool playsAsMusic(const Profile& profile, std::string_view sound);

/// What is wrong with its screens and, in a campaign, with parts that only a stage can use.
Problems campaignErrorsIn(const Profile& profile);

} // namespace graze
