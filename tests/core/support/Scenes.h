// Lab scenes for tests, and an explanation's words as text.
#pragma once

#include "core/lab/Explanation.h"
#include "tests/core/support/Chance.h"

#include <QString>

namespace graze::test {

/// By its number, from 1.
Scene lesson(int number);

/// Of that topic, with shapes of any type near each other. With `whole`, on the grid and upright, so that many touch.
Scene anyScene(Chance& chance, Topic topic, bool whole);

QString textOf(const Line& line);

} // namespace graze::test
