// Who can affect whom. The step acts on these answers and the analysis reasons from them, so the two cannot disagree.
// Each covers every case with no default: a new aim or action does not compile until it has its answer here.
// Roles.h does the same for roles.
#pragma once

#include "core/profile/Place.h"

namespace graze {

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

/// Whether a formula of that part reads what the player decides: its power, or the focus key.
bool formulasReadPlayer(const Profile& profile, Place place);

/// What others must know of an action.
struct ActionRules {
    bool readsPlayer = false;
    const std::string* starts = nullptr; ///< The name of an emitter.
    bool travels = false; ///< It takes the body along a way of its own, and the body stops if its phase ends meanwhile.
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
                                 [](const Action::Follow&) { return ActionRules{.travels = true}; },
                                 [](const Action::MoveTo&) { return ActionRules{.travels = true}; },
                                 [](const Action::Vanish&) { return ActionRules{}; }},
                      action.effect);
}

/// What an action's `over` means.
enum class Duration {
    Instant,   ///< Nothing: it happens once.
    Eased,     ///< A change is spread over that time by the easing, and made at once with 0.
    OpenEnded, ///< It goes on for that long, and for ever with 0.
};

inline Duration durationOf(const Action& action)
{
    return std::visit(Overloaded{[](const Action::Speed&) { return Duration::Eased; },
                                 [](const Action::Turn&) { return Duration::Eased; },
                                 [](const Action::Face&) { return Duration::Eased; },
                                 [](const Action::Home&) { return Duration::OpenEnded; },
                                 [](const Action::Accelerate&) { return Duration::OpenEnded; },
                                 [](const Action::Emit&) { return Duration::OpenEnded; },
                                 [](const Action::Follow&) { return Duration::Eased; },
                                 [](const Action::MoveTo&) { return Duration::Eased; },
                                 [](const Action::Vanish&) { return Duration::Instant; }},
                      action.effect);
}

} // namespace graze
