// A path on the canvas: where it lies for what uses it, and what moving its points changes. No widgets here.
#pragma once

#include "core/authoring/Gizmo.h"

namespace graze {

struct PathGizmo {
    std::size_t path = 0;
    Vec2 base;                             ///< Where its (0, 0) is on the canvas.
    double side = 1;                       ///< -1 in a mirror.
    std::optional<Place> follower{};       ///< The action that follows it, or the body that takes it from a clip.
    std::optional<std::size_t> clip{};     ///< The one that shows it.
    bool startsAtClip = false;             ///< Then its first point moves the clip.
    std::optional<std::size_t> originOf{}; ///< The emitter whose bodies start on it.
    bool hasHandles = true;
    double turn = 0; ///< Of an origin, about a carrier that turns it.

    Vec2 onCanvas(Vec2 point) const { return base + rotated({point.x * side, point.y}, sinCos(turn)); }
    Vec2 onPath(Vec2 point) const
    {
        const Vec2 upright = rotated(point - base, sinCos(-turn));
        return {upright.x * side, upright.y};
    }
};

/// The path that a selection stands for: itself, or the one that its bodies follow or start on. The other arguments are
/// those of `gizmoOf`.
std::optional<PathGizmo> pathGizmoOf(const Profile& profile, const World& world, Place selection,
                                     std::optional<std::size_t> preferredClip);

/// A place on the path, on the canvas.
struct Station {
    Vec2 at;
    double heading = 180;
    double seconds = 0; ///< Since the follower set out.
};

/// Where a follower is at equal times, or where a volley's bodies start. At most a few hundred.
std::vector<Station> stationsOf(const Profile& profile, const PathGizmo& gizmo);

// These take points of the canvas, and change the profile from which the gizmo was made.

/// The others stay where they are on the canvas.
void movePoint(Profile& profile, const PathGizmo& gizmo, std::size_t point, Vec2 target);
/// Between the two whose stretch passes within `distance` of it. Returns its index, if there is such a stretch.
std::optional<std::size_t> insertPoint(Profile& profile, const PathGizmo& gizmo, Vec2 target, double distance);
/// Unless only two are left.
void removePoint(Profile& profile, const PathGizmo& gizmo, std::size_t point);
/// In place of all of its points; at least two.
void setPoints(Profile& profile, const PathGizmo& gizmo, std::span<const Vec2> wanted);
std::vector<Vec2> pointsOnCanvas(const Profile& profile, const PathGizmo& gizmo);

} // namespace graze
