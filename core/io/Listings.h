// The lab's tests as short programs, from resources/code.
#pragma once

#include "core/lab/Explanation.h"

#include <QStringList>

namespace graze {

enum class Language { Cpp, JavaScript, Python };

struct Listing {
    QStringList lines;
    qsizetype decidingLine = -1;
};

/// A whole program: the test, all that it calls, and an example that prints its answer for the scene. The comparisons
/// follow the scene's rule for touching, and the margin appears only if the scene has one.
Listing listingOf(const Scene& scene, const Explanation& explanation, Language language);

/// The same with other examples, each of which prints a line.
Listing listingOf(const Scene& scene, const Explanation& explanation, Language language,
                  std::span<const std::vector<Argument>> examples);

} // namespace graze
