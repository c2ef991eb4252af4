// A world at a moment between its steps. Drawing never changes the world.
#pragma once

#include "core/sim/World.h"

#include <utility>

namespace graze {

struct Moment {
    const World& world;
    double stepsAgo = 0;     ///< From 0 (the world's present) to 1 (its previous step).
    double secondsAfter = 0; ///< Lets effects play out after the run has ended.

    double seconds() const
    {
        return (static_cast<double>(world.step) - stepsAgo) / world.setup->stepRate + secondsAfter;
    }
    Vec2 player() const { return world.player - world.playerMove * stepsAgo; }

    Vec2 position(std::size_t kind, std::size_t i) const
    {
        return world.groups[kind].position(i) - world.groups[kind].lastMove(i, world.step) * stepsAgo;
    }

    /// Up to which slot to draw a kind: of a run that stopped at a limit, only a sample.
    std::size_t drawn(std::size_t kind) const
    {
        return std::min(world.groups[kind].slotCount(), world.stopped ? world.groups[kind].oldest() + 5000 : SIZE_MAX);
    }

    /// Calls `visit(first, end, isWarmingUp)` for the runs of slots that are drawn alike. Those that warm up come
    /// first. They are the youngest, but for a body that has just become one of this kind.
    void forEachRun(std::size_t kind, const auto& visit) const
    {
        const Group& group = world.groups[kind];
        const RunSetup::BodyPlan& plan = world.setup->bodies[kind];
        const std::size_t end = drawn(kind);
        const std::size_t young = plan.warmup > 0 ? std::min(end, group.firstBornSince(world.step - plan.warmup)) : end;
        visit(young, end, true);
        std::size_t first = group.oldest();
        for (std::size_t i = first + 1; plan.changesInto && plan.warmup > 0 && i <= young; ++i) {
            if (const bool warms = isWarmingUp(world, kind, first); i == young || isWarmingUp(world, kind, i) != warms)
                visit(std::exchange(first, i), i, warms);
        }
        visit(first, young, false);
    }

    /// How far the ground has gone.
    Vec2 scrolled() const
    {
        return direction(world.profile().canvas.scrollHeading) * (world.scrolled - world.scrollSpeed * stepsAgo);
    }
};

/// How far a body leans: the share of its speed that goes to the right.
inline double bankOf(const World& world, std::size_t kind, std::size_t i)
{
    const Vec2 velocity = world.groups[kind].velocity(i);
    return velocity == Vec2{} ? 0 : normalized(velocity).x;
}

struct Overlays {
    bool hitboxes = false;
    bool hud = true;
    bool player = true;
    bool calm = false; ///< Leaves out all that flashes or flickers, and holds the background still.
    bool velocities = false;
    bool broadPhase = false;
    bool background = true;    ///< The canvas's colour and its layers.
    bool surroundings = false; ///< Shows what is outside the canvas too.
    /// Where the player of another run is after each step.
    std::span<const Vec2> ghost{};
};

/// Hitboxes are shown only where the step tested them, so a picture that has them is never between two steps.
inline Moment momentToShow(const Moment& moment, const Overlays& overlays)
{
    return {moment.world, overlays.hitboxes ? 0 : moment.stepsAgo, moment.secondsAfter};
}

} // namespace graze
