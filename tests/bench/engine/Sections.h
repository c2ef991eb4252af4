// The benchmarks that need no window.
#pragma once

#include "tests/bench/Bench.h"

namespace graze::bench {

void measureSteps();
void measureScale();
void measureSensors();
void measurePairs();
void measureBulletMl();
void measureStages();
void measureRelations();
void measureSound();
void measureSolver();
void measureDifficulty();

/// A game as the window runs it, after that many steps.
Recording warmedUp(Profile profile, Step steps);

/// A second of steps a turn, so that its checkpoint is included.
Contender stepping(Recording& game);

} // namespace graze::bench
