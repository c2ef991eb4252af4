// What is amiss with a stage only because it is one of a campaign.
#pragma once

#include "core/profile/Problem.h"

namespace graze {

/// The problems' places are in that stage, which counts from 0.
Problems warningsOfStage(const Profile& campaign, std::size_t stage);

} // namespace graze
