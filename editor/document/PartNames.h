// How the outline and the timeline write what is in a part. `nameOf` is declared with the document.
#pragma once

#include "core/profile/PartTable.h"
#include "core/profile/Value.h"

#include <QString>

namespace graze {

/// In short, with a range as "1..3".
QString valueWords(const Value& value);

/// Whether the user can give such a part a name. The names of screens are fixed.
inline bool canBeRenamed(Part part)
{
    return infoOf(part).naming != Naming::None && part != Part::Screen;
}

} // namespace graze
