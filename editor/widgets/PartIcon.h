// The icon of a part of a profile. A body's is a small picture of it.
#pragma once

#include "core/draw/Figure.h"
#include "core/profile/Place.h"

#include <QIcon>

namespace graze {

QIcon iconOf(Part part);

/// Null while its picture is being decoded.
QIcon iconOf(const Appearance& appearance);

} // namespace graze
