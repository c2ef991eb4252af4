// Draws the timeline around its tracks: the ruler, the strips, the loop and the playhead.
#pragma once

#include "editor/timeline/TrackPainter.h"

namespace graze {

class Analysis;
class Ratings;

/// `emptyText` stands in for the tracks while there are none.
void paintTimeline(const TrackPainter& tracks, const Analysis& analysis, const Ratings& ratings,
                   const QString& emptyText);

} // namespace graze
