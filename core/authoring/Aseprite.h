// The JSON file of Aseprite's Export Sprite Sheet, in its array and its hash form.
#pragma once

#include "core/profile/Problem.h"

namespace graze {

struct AsepriteSheet {
    Atlas atlas;
    std::optional<std::string> image; ///< The path of the picture, on the machine that exported it.
};

/// Whether the bytes are JSON with `frames`, which no file of Graze has.
bool isAsepriteSheet(std::string_view bytes);
Result<AsepriteSheet> parseAsepriteSheet(std::string_view bytes);

} // namespace graze
