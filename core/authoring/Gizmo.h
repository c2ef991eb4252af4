// The handles of an emitter on the canvas: where they are, and what dragging each one changes. No widgets here.
#pragma once

#include "core/sim/World.h"

namespace graze {

enum class Grip { Position, OriginPoint, LineFrom, LineTo, Radius, Angle, Spread, Speed, SpeedMin, SpeedMax };

struct Handle {
    Grip grip;
    Vec2 at;
};

struct Gizmo {
    /// How far from the muzzle the handles sit, in screen pixels. A speed's handle is beyond `speedBase` by the
    /// distance flown in `speedSeconds`.
    static constexpr double spreadRadius = 42;
    static constexpr double angleRadius = 66;
    static constexpr double speedBase = 84;
    static constexpr double speedSeconds = 0.5;

    std::size_t emitter = 0;
    std::optional<std::size_t> clip{};
    double pixel = 1; ///< Canvas pixels for one of the screen.
    Variables variables{};
    Vec2 position{};
    Vec2 muzzle{}; ///< The middle of the origin.
    double heading = 0;
    double side = 1; ///< -1 in a mirror.
    double turn = 0; ///< Of the origin, about a carrier that turns it.
    double spread = 0;
    std::vector<Handle> handles{};
};

/// The emitter that a selection stands for: itself, a clip's, the player's weapon or else options, a phase's
/// first, or the first that fires a body.
std::optional<std::size_t> emitterFor(const Profile& profile, Place selection);

/// Whether the clip has started in that world, which may be of a slightly older profile, and is not long over.
bool isRunningIn(const World& world, const Profile& profile, std::size_t clip);
/// Where a clip's emitter is, that long after its start, with random samples at their middle.
Vec2 positionOf(const Profile& profile, const Clip& clip, double age = 0);
/// In seconds; negative before its start.
double ageOf(const World& world, const Profile& profile, std::size_t clip);
/// `world` supplies the time, the player and the carriers; it may be of a slightly older profile.
/// Of the emitter's clips, `preferredClip` is used if it is one.
std::optional<Gizmo> gizmoOf(const Profile& profile, const World& world, Place selection,
                             std::optional<std::size_t> preferredClip, double pixel);

/// Changes `profile`, from which `gizmo` was made, as if the handle had been dragged to `target`. Ranges and formulas
/// are shifted, not replaced. With a `grid` above zero, positions snap to it and angles to 15°.
void dragHandle(Profile& profile, const Gizmo& gizmo, const Handle& handle, Vec2 target, double grid);

} // namespace graze
