// The page's language.
#pragma once

#include "core/format/Json.h"
#include "core/picture/Typesetter.h"

namespace graze::web {

/// `[context, source, translation]` for each text that has one.
void useCatalogue(const Json& entries);

std::string inPagesLanguage(Text text);
const picture::Typesetter& typesetter();

/// Of the page's controls, by the names that its markup gives them.
Json labels();

} // namespace graze::web
