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

/// Whether the player can have a say in it.
constexpr bool playerDecides(RunValue value)
{
    switch (value) {
    case RunValue::Time:
    case RunValue::StepTime:
    case RunValue::X: // A body that the player can move is known by its other fields.
    case RunValue::Y:
    case RunValue::Age:
        return false;
    case RunValue::Score:
    case RunValue::Lives:
    case RunValue::Bombs:
    case RunValue::Grazes:
    case RunValue::PlayerX:
    case RunValue::PlayerY:
    case RunValue::PlayerSpeed:
    case RunValue::Firing:
    case RunValue::PlayerDistance:
    case RunValue::Health:
    case RunValue::WaveKills:
    case RunValue::WaveEscapes:
    case RunValue::Children:
        break;
    }
    return true;
}

/// Whether the event can happen to a body with those rules.
constexpr bool canHappenTo(RoleRules rules, Trigger::Event event)
{
    switch (event) {
    case Trigger::Event::Kill:
    case Trigger::Event::Damage:
    case Trigger::Event::Escape:
    case Trigger::Event::Wave:
        return rules.isTarget;
    case Trigger::Event::Collect:
        return rules.isCollected;
    case Trigger::Event::Graze:
    case Trigger::Event::Hit:
        return rules.hurtsPlayer;
    case Trigger::Event::Bomb:
        return false;
    case Trigger::Event::Step:
        break;
    }
    return true;
}

/// Whether only an enemy can have the event. The trigger's emitter then fires from that enemy.
constexpr bool isOfEnemy(Trigger::Event event)
{
    return canHappenTo({.isTarget = true}, event) && !canHappenTo({}, event);
}

/// Which of a profile's variables, triggers and formulas the player can have a say in.
class PlayerInfluence {
public:
    explicit PlayerInfluence(const Profile& profile);

    /// Whether a formula of that part reads such a thing.
    bool reaches(Place place) const;
    bool reaches(const Value& value) const;
    /// Whether the player can change when, where or how often the trigger runs.
    bool decides(const Trigger& trigger) const;
    bool changesRank() const { return m_rank; }

private:
    bool reaches(const Formula& formula) const;

    const Profile& m_profile;
    std::vector<bool> m_variables;
    bool m_rank = false;
};

/// What others must know of an action.
struct ActionRules {
    bool readsTarget = false;             ///< That is the player, unless the body has another.
    const std::string* starts = nullptr;  ///< The name of an emitter.
    const std::string* becomes = nullptr; ///< The name of a body.
    bool moves = false;                   ///< It has a say in the body's motion.
    bool travels = false; ///< It takes the body along a way of its own, and the body stops if its phase ends meanwhile.
};

inline ActionRules rulesOf(const Action& action)
{
    return std::visit(Overloaded{[](const Action::Speed&) { return ActionRules{.moves = true}; },
                                 [](const Action::Turn&) { return ActionRules{.moves = true}; },
                                 [](const Action::Face& face) {
                                     return ActionRules{.readsTarget = std::holds_alternative<TowardPlayer>(face.value),
                                                        .moves = true};
                                 },
                                 [](const Action::Home&) { return ActionRules{.readsTarget = true, .moves = true}; },
                                 [](const Action::Accelerate&) { return ActionRules{.moves = true}; },
                                 [](const Action::Emit& emit) { return ActionRules{.starts = &emit.value}; },
                                 [](const Action::Follow&) { return ActionRules{.moves = true, .travels = true}; },
                                 [](const Action::MoveTo&) { return ActionRules{.moves = true, .travels = true}; },
                                 [](const Action::Orbit&) { return ActionRules{.moves = true}; },
                                 [](const Action::Detach&) { return ActionRules{.moves = true}; },
                                 [](const Action::Become& become) { return ActionRules{.becomes = &become.value}; },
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
                                 [](const Action::Orbit&) { return Duration::OpenEnded; },
                                 [](const Action::Detach&) { return Duration::Instant; },
                                 [](const Action::Become&) { return Duration::Instant; },
                                 [](const Action::Vanish&) { return Duration::Instant; }},
                      action.effect);
}

} // namespace graze
