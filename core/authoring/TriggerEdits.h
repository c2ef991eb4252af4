// The usual changes that a trigger makes to a variable or to the rank.
#pragma once

#include "core/profile/Place.h"

namespace graze {

enum class VariableChange { Add, Subtract, Reset, Rise, Fall, NoteTime };

/// Its steps suit the rank, which runs from 0 to 1, if that is the `variable`.
VariableAssignment assignmentOf(const Profile& profile, const std::string& variable, VariableChange change);

/// Makes the trigger change that variable in the way that is usual for its event.
void addAssignment(Profile& profile, std::size_t trigger, const std::string& variable);

/// A trigger for that event, or with none, for a condition. It is about `subject` if that is a body, and sets it if
/// that is a variable. With neither an event nor a subject, it gives an extra life.
Place addTrigger(Profile& profile, std::optional<Trigger::Event> event, Place subject);
/// The event that a trigger about `subject` is most often for.
std::optional<Trigger::Event> usualEventOf(const Profile& profile, Place subject);

/// Adds a trigger that resets the variable two seconds after `trigger` last ran, and a variable that holds that time.
Place addTimeout(Profile& profile, std::size_t trigger, const std::string& variable);

} // namespace graze
