// The cases on which a student's test is marked, in named groups.
#pragma once

#include "core/lab/TestPair.h"

namespace graze {

enum class CaseGroup { WellApart, NearMiss, Touching, Inside, Crossing, Turned, Degenerate, Swept };

/// In the order of the enum.
std::span<const Word> caseGroupWords();

struct TestCase {
    TestPair pair;
    CaseGroup group = CaseGroup::WellApart;
    bool hit = false;
};

/// Most cases lie within this.
constexpr Bounds caseView{{0, 0}, {320, 200}};

/// They depend only on the kinds of the scene's two shapes, its rule for touching and whether it sweeps, and their
/// order gives nothing away. Every pair that just touches is in `Touching`, and rounding changes no verdict. A group
/// that such shapes cannot form is absent. The pair must be convex.
std::vector<TestCase> casesFor(const Scene& scene);

} // namespace graze
