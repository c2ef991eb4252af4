// How long work reports to whoever waits for it.
#pragma once

#include <functional>

namespace graze {

/// Told the share that is done, from 0 to 1; returns false to end the work.
using Progress = std::function<bool(double)>;

} // namespace graze
