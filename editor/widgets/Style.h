// The look of the whole program: one theme, one spacing scale, one icon style.
#pragma once

#include "core/draw/Theme.h"

#include <QIcon>

namespace graze {

enum class ThemeKind { Dark, Light };

namespace spacing {
constexpr int tight = 4;
constexpr int normal = 8;
constexpr int wide = 12;
} // namespace spacing

void applyTheme(ThemeKind kind);
const Theme& currentTheme();

/// With reduced flashing, hits make no sparks or rings, and only the gallery's selected thumbnail moves.
void setCalm(bool calm);
bool isCalm();

/// One of resources/icons/icons.svg, always in the current theme's colour.
QIcon icon(const QString& name, QColor Theme::*color = &Theme::text);

} // namespace graze
