// The replay format.
#pragma once

#include "core/io/Node.h"
#include "core/sim/Replay.h"

namespace graze {

bool isReplay(const Json& json);
Result<Replay> readReplay(const Node& root);
Json replayJson(const Replay& replay);

} // namespace graze
