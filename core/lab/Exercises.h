// Seeded questions: for a worksheet, and for trying a student's test on more than one pair.
#pragma once

#include "core/lab/Scene.h"

namespace graze {

/// Pairs with whole numbers that can be worked by hand: circles, boxes, a circle and a box, a point and a triangle in
/// turn, with the three verdicts equally often in every twelve.
std::vector<Scene> worksheetQuestions(std::uint64_t seed, std::size_t count);

/// The scene with its pair replaced by shapes of the same types on the grid, in which touching is common.
Scene practiceCase(const Scene& scene, std::uint64_t index);

} // namespace graze
