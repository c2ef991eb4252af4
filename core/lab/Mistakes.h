// Recognises a well-known mistake by the answers that it gives.
#pragma once

#include "core/lab/Cases.h"

namespace graze {

struct Mistake {
    Word word;
    bool isSlip = false; ///< In a right method, which has no other fault off the border.
};

/// `said` has the test's verdict on each case, of which some must be wrong. The lab's flaws keep their own words.
std::optional<Mistake> mistakeBehind(const Scene& scene, std::span<const TestCase> cases,
                                     const std::vector<bool>& said);

} // namespace graze
