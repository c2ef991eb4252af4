// The lab's tests as short code, from resources/code.
#pragma once

#include "core/lab/Explanation.h"

#include <QStringList>

namespace graze {

enum class Language { Cpp, JavaScript, Python };

struct Listing {
    QStringList lines;
    qsizetype decidingLine = -1;
};

/// The comparisons follow the scene's rule for touching, and the margin appears only if the scene has one.
Listing listingOf(const Scene& scene, const Explanation& explanation, Language language);

} // namespace graze
