// Awkward values for any field.
#pragma once

#include "core/profile/Fields.h"
#include "tests/core/support/Chance.h"

namespace graze::test {

/// Within the field's limits. The names that it gives are those of `stageSink`.
FieldValue anyValue(Chance& chance, const Field& field);

} // namespace graze::test
