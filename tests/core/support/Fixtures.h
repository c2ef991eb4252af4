// Short ways to make profiles and worlds in tests.
#pragma once

#include "core/sim/World.h"

#include <QByteArray>

namespace graze::test {

/// A profile from the members of its top object, without `version`. Single quotes stand for double ones.
/// Aborts if it has errors.
Profile profileOf(const QByteArray& members);

/// `world` after that many more steps with the keys held.
World after(World world, Step steps, Keys keys = {});

} // namespace graze::test
