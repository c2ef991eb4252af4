// Designers' fonts, made known to Qt. Any thread may call these.
#pragma once

#include "core/render/Drawing.h"

#include <QString>

namespace graze {

/// The system's if the font is missing or damaged.
render::Typeface loadedTypeface(const FontData& font);
/// A name that no other font has, so that Qt never takes an installed font or an earlier version for it.
QString familyOf(render::Typeface face);

/// Whether it is there, but is no TrueType or OpenType font that can be used.
bool isDamaged(const FontData& font);

} // namespace graze
