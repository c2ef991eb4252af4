// The lines that play a profile inside someone's own game, in each language that the runtime has.
#pragma once

#include "core/profile/Wording.h"

namespace graze {

enum class HostLanguage { Python, JavaScript, CSharp, C, Lua };

/// They start the emitter where its first clip does, or without one run the whole timeline.
std::string snippetFor(HostLanguage language, const Profile& profile, std::string_view fileName,
                       std::optional<std::size_t> emitter, Translator translator);

} // namespace graze
