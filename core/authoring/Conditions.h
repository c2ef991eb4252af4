// The usual conditions, each as words and as the formula that it starts as.
#pragma once

#include "core/profile/Fields.h"

namespace graze {

constexpr bool isCondition(const Field& field)
{
    return field.key == "when" || field.key == "until";
}

struct UsualCondition {
    enum class About { Body, Time, Player, Variable };

    About about = About::Body;
    Message words;
    Formula formula;
};

/// Those that can come true at `place`, which is a body, a phase, an action or a trigger.
std::vector<UsualCondition> usualConditions(const Profile& profile, Place place);

} // namespace graze
