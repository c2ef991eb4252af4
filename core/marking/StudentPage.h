// What one student gets back: a web page that needs no other file.
#pragma once

#include "core/marking/Submissions.h"
#include "core/profile/Problem.h"

namespace graze {

/// The mark, its groups, the smallest failing case on the failure map, the errors, the output and the code.
Result<QByteArray> studentPage(const Scene& scene, const MarkedWork& work);

} // namespace graze
