// How the outline and the timeline write what is in a part. `nameOf` is declared with the document.
#pragma once

#include "core/profile/Value.h"

#include <QString>

namespace graze {

/// In short, with a range as "1..3".
QString valueWords(const Value& value);

} // namespace graze
