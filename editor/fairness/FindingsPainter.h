// The findings as pictures on the design canvas.
#pragma once

#include "editor/fairness/Analysis.h"

#include <QPainter>

namespace graze {

/// In canvas coordinates.
void paintFindings(QPainter& painter, const Analysis& analysis, Step playhead);

/// How a layer looks, for the control that shows it.
QIcon swatchOf(Analysis::Layer layer);

} // namespace graze
