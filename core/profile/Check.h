// The errors that keep a profile from running. A profile with none is safe to give to the engine.
#pragma once

#include "core/profile/Fields.h"
#include "core/profile/Problem.h"

namespace graze {

/// What is wrong with a value for this field taken by itself. The problem's path is the field's key.
std::optional<Problem> faultOf(const Field& field, const FieldValue& value);

/// Every field's own fault, missing references, names and list lengths, up to `limits::problemsReported`.
Problems errorsIn(const Profile& profile);

/// The message for a list of `length` items if that is over the limit.
std::optional<Message> lengthFault(std::size_t length, std::size_t most = limits::listLength);

} // namespace graze
