// graze.h as the library itself includes it: its functions are the only ones that a shared library shows.
#pragma once

#pragma GCC visibility push(default)
#include "core/api/graze.h"
#pragma GCC visibility pop
