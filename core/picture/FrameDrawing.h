// The layers of a frame, in the coordinates of the canvas.
#pragma once

#include "core/picture/Frame.h"
#include "core/picture/Typesetter.h"

namespace graze::picture {

/// What a frame's drawing depends on besides its world.
struct Viewing {
    const Typesetter& typesetter;
    double pixel = 1; ///< The size of one of the screen's on the canvas.
};

/// The box of a kind's look around its centre, which for a picture only its decoder knows.
using LookBox = std::function<Bounds(std::size_t kind)>;

/// The colour of the canvas, unless `firstLayerHoldsGround`.
Drawing groundDrawing(const Canvas& canvas);
/// The background layers, the player and all bodies, with the effects and hitboxes that are asked for.
Drawing bodiesDrawing(const Frame& frame, Overlays overlays, const Viewing& viewing, const LookBox& lookBox);
/// The figures that the profile asks for, power and bombs, a boss's bar, and announcements.
Drawing hudDrawing(const Frame& frame, const Typesetter& typesetter);
/// An arrow for the next half second of each body.
Drawing velocitiesDrawing(const Frame& frame, const Viewing& viewing);
/// The grid of enemies, the box around the player, and how many pairs they left to test.
Drawing broadPhaseDrawing(const Frame& frame, const Viewing& viewing);

// Parts of `bodiesDrawing`.

/// The recent events that get an effect, the newest first. Those at the player all show in one place, so a few will do.
std::vector<Event> eventsToShow(const World& world);
/// Sparks and rings for the world's recent events.
void addEffects(Drawing& drawing, const Frame& frame);
/// The same for a canvas with rich effects: explosions and sparkles.
void addRichEffects(Drawing& drawing, const Frame& frame);
/// A wheel of light behind the boss.
void addAura(Drawing& drawing, const Frame& frame, const LookBox& lookBox);
/// The tails of a kind's bodies as they look, and as the hitbox overlay shows them.
void addTails(Drawing& drawing, const Frame& frame, std::size_t kind, bool calm);
void addTailHitboxes(Drawing& drawing, const Frame& frame, std::size_t kind, const Viewing& viewing);
/// Around a body's centre, turned by that much.
Contour contourOf(std::span<const Piece> pieces, Vec2 position, double orientation);
void addHitboxes(Drawing& drawing, const Frame& frame, const Viewing& viewing);
/// With the pair of the last hit, while that is fresh.
void addPlayersHitbox(Drawing& drawing, const Frame& frame, const Viewing& viewing);

} // namespace graze::picture
