// The findings as pictures: on the design canvas, and as a strip on the timeline.
#pragma once

#include "editor/analysis/Analysis.h"
#include "editor/design/TimelineLayout.h"

#include <QPainter>

namespace graze {

/// Under the bodies, in canvas coordinates.
void paintFindings(QPainter& painter, const Analysis& analysis, Step playhead);

/// How a layer looks, for the control that shows it.
QIcon swatchOf(Analysis::Layer layer);

/// The room that the route has at each moment.
void paintRoomStrip(QPainter& painter, const TimelineLayout& layout, const Analysis& analysis);

} // namespace graze
