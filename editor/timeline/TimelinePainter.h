// Draws the timeline: ruler, graph of live bodies, a bar for each clip, the loop and the playhead.
#pragma once

#include "editor/document/Preview.h"
#include "editor/timeline/TimelineLayout.h"

namespace graze {

class Analysis;

void paintTimeline(QPainter& painter, const TimelineLayout& layout, const Document& document, const Preview& preview,
                   const Analysis& analysis);

} // namespace graze
