// What a teacher does with a wrong test: mends one slip of the pen in their head, and sees whether the rest is right.
// This proposes the mends; only running them shows which one it was.
#pragma once

#include "core/lab/Scene.h"
#include "core/profile/Wording.h"

namespace graze {

struct Slip {
    int line = 1;
    std::string written; ///< Empty if something was left out.
    std::string meant;

    /// As a sentence.
    std::string text(Translator translator) const;
    bool operator==(const Slip&) const = default;
};

struct Mend {
    Slip slip;
    std::string script; ///< Without that slip.
};

/// The script with one slip mended, in every way that a slip is usually made, the likeliest first. A long script gets
/// fewer of them.
std::vector<Mend> mendsToTry(std::string_view script, ScriptLanguage language);

} // namespace graze
