// Copied parts on the system's clipboard. Other programs see them as a profile in JSON.
#pragma once

#include "core/authoring/Clipboard.h"
#include "core/profile/Problem.h"

namespace graze {

void putOnClipboard(const Excerpt& excerpt);
/// What was put there, or any profile that was copied as text.
Result<Excerpt> excerptOnClipboard();

} // namespace graze
