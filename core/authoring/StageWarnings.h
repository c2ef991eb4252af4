// The warnings of a campaign's stage: its own, and those about how it fits with the others.
#pragma once

#include "core/profile/Problem.h"

namespace graze {

/// The problems' places are in that stage, which counts from 0.
Problems warningsOfStage(const Profile& campaign, std::size_t stage);

} // namespace graze
