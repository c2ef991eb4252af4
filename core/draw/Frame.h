// A world at a moment between its steps, and the layers that draw it. Drawing never changes the world.
#pragma once

#include "core/draw/Figure.h"
#include "core/sim/World.h"

namespace graze {

struct Frame {
    const World& world;
    double stepsAgo = 0;     ///< From 0 (the world's present) to 1 (its previous step).
    double secondsAfter = 0; ///< Lets effects play out after the run has ended.

    double seconds() const
    {
        return (static_cast<double>(world.step) - stepsAgo) / world.stage->stepRate + secondsAfter;
    }
    Vec2 player() const { return world.player - world.playerMove * stepsAgo; }

    Vec2 position(std::size_t kind, std::size_t i) const
    {
        return world.groups[kind].position(i) - world.groups[kind].lastMove(i, world.step) * stepsAgo;
    }

    /// How many bodies of a kind to draw: of a run that stopped at a limit, only a sample.
    std::size_t drawn(std::size_t kind) const
    {
        return std::min<std::size_t>(world.groups[kind].size(), world.stopped ? 5000 : SIZE_MAX);
    }
};

struct Overlays {
    bool hitboxes = false;
    bool hud = true;
    bool player = true;
};

/// Draws the player and all bodies, and keeps their sprites from frame to frame.
class BodyPainter {
public:
    void paint(QPainter& painter, const Frame& frame, Overlays overlays = {});

private:
    void prepare(const World& world);
    void paintKind(QPainter& painter, const Frame& frame, std::size_t kind);

    std::shared_ptr<const Stage> m_stage;
    std::vector<Figure> m_figures; ///< One for each body, then the player's.
};

void paintBackground(QPainter& painter, const Canvas& canvas);

/// Sparks and rings for the world's recent events.
void paintEffects(QPainter& painter, const Frame& frame);

/// The true hitboxes, and the pair of the last hit while it is fresh.
void paintHitboxes(QPainter& painter, const Frame& frame);

/// An arrow for the next half second of each body.
void paintVelocities(QPainter& painter, const Frame& frame);

/// The grid of enemies, the box around the player, and how many pairs they left to test.
void paintBroadPhase(QPainter& painter, const Frame& frame);

/// The figures that the profile asks for, and announcements.
void paintHud(QPainter& painter, const Frame& frame);

/// Every layer, in canvas coordinates.
void paintFrame(QPainter& painter, BodyPainter& bodies, const Frame& frame, Overlays overlays);

/// A score or a time as the player reads it.
QString scoreText(double score);
QString secondsText(double seconds);

} // namespace graze
