// A `Drawing` onto a canvas of the page, for the lab's figures and for the renderer's texts.
#pragma once

#include "core/render/Renderer.h"

namespace graze::web {

using render::Screen;

double packed(Color color);
/// For the texts that are measured or drawn next.
void useFont(render::Font font);

/// It must have no bodies and no background layers.
void paint(const render::Drawing& drawing);

/// What `draw` has drawn on a clear picture of that size.
render::Pixels paintOffscreen(render::Size size, const std::function<void()>& draw);

} // namespace graze::web
