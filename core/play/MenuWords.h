// The names of a game's screens, and the words that several of its menus have.
#pragma once

#include "core/profile/Media.h"

namespace graze::menuWords {

constexpr std::string_view titleScreen = GameScreen::names[0];
constexpr std::string_view endingScreen = GameScreen::names[1];
constexpr std::string_view creditsScreen = GameScreen::names[2];

constexpr Text start = translate("Menu", "Start");
constexpr Text practice = translate("Menu", "Practice");
constexpr Text scores = translate("Menu", "High Scores");
constexpr Text replays = translate("Menu", "Replays");
constexpr Text options = translate("Menu", "Options");
inline constexpr std::array titleRows{start, practice, scores, replays, options};

} // namespace graze::menuWords
