// A world at a moment between its steps, and the layers that draw it. Drawing never changes the world.
#pragma once

#include "core/draw/Crowd.h"
#include "core/draw/Figure.h"
#include "core/sim/World.h"

#include <unordered_map>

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

    /// Up to which slot to draw a kind: of a run that stopped at a limit, only a sample.
    std::size_t drawn(std::size_t kind) const
    {
        return std::min(world.groups[kind].slotCount(), world.stopped ? world.groups[kind].oldest() + 5000 : SIZE_MAX);
    }

    /// The youngest come last, so the bodies that are still warming up are those from this slot on.
    std::size_t firstWarmingUp(std::size_t kind) const
    {
        const Step warmup = world.stage->bodies[kind].warmup;
        return std::min(drawn(kind), warmup > 0 ? world.groups[kind].firstBornSince(world.step - warmup) : SIZE_MAX);
    }
};

struct Overlays {
    bool hitboxes = false;
    bool hud = true;
    bool player = true;
    bool calm = false; ///< Leaves out sparks and rings.
};

/// Draws the player and all bodies, and keeps their sprites from frame to frame.
class BodyPainter {
public:
    /// `Live` never freezes the window: it thins a crowd, and outlines a body whose picture is not decoded yet. `Whole`
    /// draws everything, however long it takes, unless `keepGoing` says no.
    enum class Effort { Live, Whole };

    explicit BodyPainter(Effort effort = Effort::Whole, std::function<bool()> keepGoing = {})
        : m_effort(effort), m_keepGoing(std::move(keepGoing))
    {
    }

    /// With the effects and, if asked, the hitboxes.
    void paint(QPainter& painter, const Frame& frame, Overlays overlays = {});

    /// One body in so many was drawn of the last frame's worst crowd.
    std::uint64_t thinning() const { return m_crowds.thinning(); }

    /// Whether the last frame lacked a picture, and so should be drawn again soon.
    bool awaitsPictures() const { return m_awaitsPictures; }

private:
    struct Sheets {
        SpriteSheet armed;
        SpriteSheet warmingUp;
    };
    struct Kind {
        Figure figure;
        Sheets looks{};
        Sheets hitboxes{};
        std::uint64_t stage = 0; ///< The count of stages when it was last checked against the profile.
        std::uint64_t frame = 0; ///< The last that drew it.

        std::size_t bytes() const;
    };

    void prepare(const World& world);
    void forgetIdleKinds();

    /// The player's follows the bodies'.
    Kind& kindAt(std::size_t index);
    bool isReady(const QPainter& painter, const Figure& figure);
    void addCrowd(QPainter& painter, const Frame& frame, const Motif& motif, SpriteSheet& sheet);
    void paintHitboxes(QPainter& painter, const Frame& frame);
    void paintKind(QPainter& painter, const Frame& frame, std::size_t kind);

    Effort m_effort;
    std::function<bool()> m_keepGoing;
    std::shared_ptr<const Stage> m_stage;
    std::uint64_t m_stages = 0;
    std::uint64_t m_frames = 0;
    std::unordered_map<std::size_t, Kind> m_kinds; ///< Those that were drawn lately.
    std::size_t m_bytes = 0;                       ///< Of their sprites.
    int m_mostDetail = Picture::largestSide;
    QDeadlineTimer m_patience; ///< For this frame's pictures.
    bool m_awaitsPictures = false;
    CrowdPainter m_crowds;
};

void paintBackground(QPainter& painter, const Canvas& canvas);

/// Sparks and rings for the world's recent events.
void paintEffects(QPainter& painter, const Frame& frame);

/// The player's hitbox, and the pair of the last hit while it is fresh.
void paintPlayersHitbox(QPainter& painter, const Frame& frame);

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
