// A model of a person playing: late, short-sighted and a little wrong. It has not been fitted to real players.
#pragma once

#include "core/analysis/Question.h"

namespace graze {

struct HumanModel {
    double delay = 0.25;      ///< Seconds from seeing to the keys changing.
    double interval = 0.1;    ///< Seconds between decisions.
    double horizon = 0.5;     ///< Seconds for which it expects the bodies that it sees to fly straight on.
    double positionError = 2; ///< It misjudges each body by up to this many pixels on each axis,
    double headingError = 3;  ///< and its heading by up to this many degrees.
    int runs = 40;
};

/// For each seed from 1, the steps that the model lasts unhurt: the question's goal if it wins.
/// Fewer than `model.runs` if `progress` ends the work, or a run stops at a limit.
std::vector<Step> modelledLives(const Question& question, const HumanModel& model, const Progress& progress);

} // namespace graze
