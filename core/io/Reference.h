// The reference page of a profile's fields, made from the field table.
#pragma once

#include <QString>

namespace graze {

/// The text of docs/profile-reference.md.
QString referencePage();

} // namespace graze
