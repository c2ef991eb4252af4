// What the program remembers between runs. The keys are stored data: keep them readable by later versions.
#pragma once

#include "core/profile/Profile.h"
#include "editor/Style.h"

namespace graze {

ThemeKind savedTheme();
void saveTheme(ThemeKind theme);

struct Best {
    double seconds = 0;
    double score = 0;
};

/// Each profile has its own record, so an edit starts a new one.
std::optional<Best> bestOf(const Profile& profile);

/// Keeps the longest time and the highest score, each by itself.
void recordResult(const Profile& profile, Best result);

} // namespace graze
