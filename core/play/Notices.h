// What a live view tells its player when it cannot show the game as it is.
#pragma once

#include "core/play/Pace.h"
#include "core/render/Renderer.h"

namespace graze {

/// A line for each thing that is amiss. `pace` is null while nothing runs.
std::string noticeOf(const Pace* pace, const render::Renderer& renderer, const render::Typesetter& typesetter);

/// A framed text near the top of the screen, below the HUD of the canvas that lies there. Nothing for an empty text.
render::Drawing bannerDrawing(const std::string& text, Color color, Color panel, const Bounds& screen,
                              const Bounds& canvas, const render::Typesetter& typesetter);

} // namespace graze
