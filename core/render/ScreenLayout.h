// What a game's screen holds: the canvas, and the panel of a HUD that is not over it. All is in the canvas's pixels.
#pragma once

#include "core/profile/Profile.h"

namespace graze::render {

struct ScreenLayout {
    Bounds whole;                  ///< The canvas is the part of it that starts at the origin.
    std::optional<Bounds> panel{}; ///< To the right of the canvas, or above it.
};

/// The layout in a view of that size. A view that is too narrow for a panel at the side gets it above the canvas, or,
/// if that too would shrink the canvas, gets the HUD over the canvas. Without a view, it is as the designer asked.
ScreenLayout screenLayoutOf(const Profile& profile, std::optional<Vec2> view = {});

/// The HUD is laid out for a canvas 480 wide and scaled by this, so that it takes the same share of any canvas.
inline double hudUnitOf(const Canvas& canvas)
{
    return std::min(canvas.width / 480.0, canvas.height / 400.0);
}

} // namespace graze::render
