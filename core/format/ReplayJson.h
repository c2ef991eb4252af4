// The replay format.
#pragma once

#include "core/format/Node.h"
#include "core/sim/Replay.h"

namespace graze {

bool isReplay(const Json& json);
Result<Replay> readReplay(const Json& json);
Json replayJson(const Replay& replay);

} // namespace graze
