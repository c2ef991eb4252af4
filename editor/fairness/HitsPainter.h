// Where the models and people were hit, on the design canvas.
#pragma once

#include "editor/fairness/Ratings.h"

#include <QPainter>

namespace graze {

/// In canvas coordinates: the models' hits as a heat map.
void paintHeat(QPainter& painter, const Ratings& ratings);

/// A cross for each person's hit, and a diamond for each hit that no reaction could avoid.
void paintHitMarks(QPainter& painter, const Ratings& ratings);

} // namespace graze
