// Who can affect whom. The step acts on these answers and the analysis reasons from them, so the two cannot disagree.
// Each covers every case with no default: a new role, aim or action does not compile until it has its answer here.
#pragma once

#include "core/profile/Profile.h"

namespace graze {

struct RoleRules {
    bool hurtsPlayer = false;
    bool strikes = false;  ///< It takes a hit point from the first target that it meets, and goes.
    bool isTarget = false; ///< It has hit points, a score and an `onDeath`, and its escape costs the penalty.
};

constexpr RoleRules rulesOf(Body::Role role)
{
    RoleRules rules;
    switch (role) {
    case Body::Role::Bullet:
        rules = {.hurtsPlayer = true};
        break;
    case Body::Role::Enemy:
        rules = {.hurtsPlayer = true, .isTarget = true};
        break;
    case Body::Role::Shot:
        rules = {.strikes = true};
        break;
    }
    return rules;
}

constexpr bool readsPlayer(Emitter::Aim aim)
{
    switch (aim) {
    case Emitter::Aim::Fixed:
    case Emitter::Aim::Parent:
    case Emitter::Aim::Outward:
        return false;
    case Emitter::Aim::Player:
        break;
    }
    return true;
}

/// What an action does beyond its own body.
struct ActionRules {
    bool readsPlayer = false;
    const std::string* starts = nullptr; ///< The name of an emitter.
};

inline ActionRules rulesOf(const Action& action)
{
    return std::visit(Overloaded{[](const Action::Speed&) { return ActionRules{}; },
                                 [](const Action::Turn&) { return ActionRules{}; },
                                 [](const Action::Face& face) {
                                     return ActionRules{.readsPlayer =
                                                            std::holds_alternative<TowardPlayer>(face.value)};
                                 },
                                 [](const Action::Home&) { return ActionRules{.readsPlayer = true}; },
                                 [](const Action::Accelerate&) { return ActionRules{}; },
                                 [](const Action::Emit& emit) { return ActionRules{.starts = &emit.value}; },
                                 [](const Action::Vanish&) { return ActionRules{}; }},
                      action.effect);
}

} // namespace graze
