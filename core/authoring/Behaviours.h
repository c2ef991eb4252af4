// Ready-made actions for a body: starting points that stay fully editable.
#pragma once

#include "core/profile/Place.h"
#include "core/profile/Wording.h"

namespace graze {

enum class Behaviour {
    Stop,
    Go,
    Turn,
    FacePlayer,
    Home,
    Accelerate,
    Scatter,
    Split,
    Burst,
    Fire,
    Vanish,
    Orbit,
    Detach,
    Become,
    Follow,
    MoveTo,
    Wander
};

/// Appends the behaviour's actions to a body or a phase, timed to follow its others. What fires also adds an emitter
/// and a body, becoming adds a body, and following adds a path. Returns the first new action.
Place addBehaviour(Profile& profile, Place owner, Behaviour behaviour, Translator translator);

/// Appends an action that turns the body into that one once the condition holds, or with none, after a while.
Place addChange(Profile& profile, Place owner, std::size_t successor, const std::optional<Value>& condition);
/// A body like that one but for its colour, with no actions or phases.
Place addSuccessor(Profile& profile, std::size_t body);
/// An item that flies to the player and gives a little score, for bullets to be cancelled into.
Place addScoreItem(Profile& profile, Translator translator);

/// Whether the body is a shot, or belongs to the player's options. What it gives off must not hurt the player.
bool isOnPlayersSide(const Profile& profile, std::size_t body);

} // namespace graze
