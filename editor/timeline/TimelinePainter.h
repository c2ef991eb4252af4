// Draws the timeline: ruler, graph of live bodies, a bar for each clip, the loop and the playhead.
#pragma once

#include "editor/document/Preview.h"
#include "editor/timeline/TimelineLayout.h"

namespace graze {

class Analysis;
class Ratings;

void paintTimeline(QPainter& painter, const TimelineLayout& layout, const Document& document, const Preview& preview,
                   const Analysis& analysis, const Ratings& ratings);

} // namespace graze
