// The benchmarks that draw in a real window.
#pragma once

#include "tests/bench/Bench.h"

namespace graze::bench {

void measureFrames();
void measureRendering();
void measureDesignView();
void measureRatingInTheWindow();
void measureLongTimelines();
void measureProjects();

} // namespace graze::bench
