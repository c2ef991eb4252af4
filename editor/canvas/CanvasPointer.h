// The mouse as the canvas's tools see it.
#pragma once

#include "core/geometry/Vec2.h"

namespace graze {

/// Where the mouse is on the canvas, snapped and not, and how near it must be to something to take it.
struct CanvasPointer {
    Vec2 at;
    Vec2 snapped;
    double reach = 0;
    double grain = 1; ///< What places snap to.

    /// Whether it has gone farther from there than a shaky click does.
    bool hasLeft(const CanvasPointer& pressed) const { return length(at - pressed.at) > reach / 3; }
};

} // namespace graze
