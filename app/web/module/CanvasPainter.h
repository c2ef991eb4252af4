// A `Drawing` onto the page's canvas.
#pragma once

#include "core/picture/Drawing.h"

namespace graze::web {

/// A canvas's size in the page's pixels, and how many of the device's each of those is.
struct Screen {
    Vec2 size;
    double ratio = 1;

    Bounds box() const { return {{}, size}; }
};

class FramePainter;

double packed(Color color);

/// Only a frame's drawing needs `sprites`.
void paint(const picture::Drawing& drawing, FramePainter* sprites = nullptr);

/// While one exists, what is painted is within the layer. Its own items are left out.
class LayerScope {
public:
    explicit LayerScope(const picture::Layer& layer);
    ~LayerScope();
    LayerScope(const LayerScope&) = delete;
    LayerScope& operator=(const LayerScope&) = delete;
};

} // namespace graze::web
