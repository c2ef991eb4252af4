// What the build has made ready for exports, in two files that tools/assemble_page.py writes.
#pragma once

#include "core/format/Json.h"
#include "core/marking/desktop/Zip.h"

namespace graze {

/// Why this copy of Graze cannot export pages and what to do about it, if it was built without their player.
std::optional<Problem> missingPagePlayer();

/// `parts` are markup and the names of its gaps by turns, `texts` all that the modules may ask to have translated,
/// `game` and `lab` the module for each sort of page, `quickjs` the element with that engine, and `icon` Graze's icon.
Result<Json> loadPlayer();

/// Those texts in the program's present language.
Json catalogueOf(const Json& player);

/// Of the zip with what only some exports need, the members in that folder, named without it.
Result<std::vector<ZipMember>> loadExtras(std::string_view folder);

} // namespace graze
