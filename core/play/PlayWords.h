// What the controls of a game are called, in the window and in a page. An & marks a menu's letter.
#pragma once

#include "core/base/Message.h"

#include <array>

namespace graze::playWords {

constexpr Text game = translate("Play", "Game");
constexpr Text play = translate("Play", "&Play");
constexpr Text pause = translate("Play", "Pause");
constexpr Text restart = translate("Play", "&Restart");
constexpr Text hitboxes = translate("Play", "&Hitboxes");
constexpr Text why = translate("Play", "Wh&y?");
constexpr Text saveReplay = translate("Play", "Save &Replay…");
constexpr Text watch = translate("Play", "&Watch");
constexpr Text fullScreen = translate("Play", "Full S&creen");
constexpr Text fire = translate("Play", "Fire");
constexpr Text bomb = translate("Play", "Bomb");
constexpr Text speed = translate("Play", "Spee&d");
constexpr Text stepBack = translate("Play", "One Step &Back");
constexpr Text stepOn = translate("Play", "One Step &On");
constexpr Text backToGame = translate("Play", "&Back to the Game");

/// What each key or button does, in the order of `PadJob`.
inline constexpr std::array purposes{translate("Bindings", "Move left"),
                                     translate("Bindings", "Move right"),
                                     translate("Bindings", "Move up"),
                                     translate("Bindings", "Move down"),
                                     translate("Bindings", "Move slowly"),
                                     fire,
                                     bomb,
                                     translate("Bindings", "Start or pause"),
                                     translate("Bindings", "Restart, while paused"),
                                     translate("Bindings", "Race the ghost")};

} // namespace graze::playWords
