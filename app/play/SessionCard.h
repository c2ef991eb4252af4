// Which card a game session shows.
#pragma once

#include "app/play/GameSession.h"
#include "core/picture/Card.h"

namespace graze {

/// None while the game runs.
std::optional<picture::Card> cardOf(const GameSession& session, bool hasFocus);

} // namespace graze
