// The strip of the timeline that shows the room that the route has at each moment.
#pragma once

#include "editor/fairness/Analysis.h"
#include "editor/timeline/TimelineLayout.h"

#include <QPainter>

namespace graze {

void paintRoomStrip(QPainter& painter, const TimelineLayout& layout, const Analysis& analysis);

} // namespace graze
