// Walls on the canvas: finding, drawing and reshaping them. No widgets here.
#pragma once

#include "core/authoring/Reshape.h"
#include "core/profile/Place.h"

namespace graze {

inline Vec2 centreOf(const Wall& wall)
{
    return {wall.x, wall.y};
}

/// The last wall within `reach` of the point, since that is drawn on top.
std::optional<std::size_t> wallAt(const Profile& profile, Vec2 point, double reach);

struct WallHandle {
    std::size_t part = 0; ///< Of its hitbox.
    HitboxHandle handle;
};

std::vector<WallHandle> handlesOf(const Wall& wall);

/// `target` is on the canvas. A box keeps its opposite corner where it is.
void dragWallHandle(Wall& wall, const WallHandle& grip, Vec2 target);

/// A box with those opposite corners. One that would be a mere line is given some thickness.
Place addWallBetween(Profile& profile, Vec2 from, Vec2 to);

/// Four walls just inside the canvas's border. Those that are already there are not added again.
std::vector<Place> addWallsAroundCanvas(Profile& profile);

} // namespace graze
