// A run's result, as the command line prints it.
#pragma once

#include "core/format/Json.h"
#include "core/sim/World.h"

namespace graze {

enum class BodyListing { Omitted, OldestFirst };

Json resultJson(const World& world, BodyListing listing = BodyListing::Omitted);

} // namespace graze
