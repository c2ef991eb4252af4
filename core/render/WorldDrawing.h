// All that a picture of a world shows, in the coordinates of the canvas.
#pragma once

#include "core/render/Moment.h"
#include "core/render/ScreenLayout.h"
#include "core/render/Typesetter.h"

namespace graze::render {

/// What a world's drawing depends on besides the world.
struct Viewing {
    const Typesetter* typesetter = nullptr; ///< All that has text in it is left out without one.
    double pixel = 1;                       ///< The size of one of the screen's on the canvas.
    std::optional<Vec2> view{};             ///< Its size, by which `screenLayoutOf` goes.
};

/// The box of a kind's look around its centre, which for a picture only its decoder knows.
using LookBox = std::function<Bounds(std::size_t kind)>;

/// The canvas's colour and its layers.
Drawing backgroundDrawing(const Moment& moment, bool calm);
/// The background, the player and all bodies, with the effects, the HUD and the overlays that are asked for.
Drawing worldDrawing(const Moment& moment, const Overlays& overlays, const Viewing& viewing, const LookBox& lookBox);

// The parts of `worldDrawing`.

Drawing wallsDrawing(const Profile& profile);
/// The figures that the profile asks for, power and bombs, a boss's bar, and announcements. With a panel, the figures
/// are there and not here.
Drawing hudDrawing(const Moment& moment, const Typesetter& typesetter, bool hasPanel = false);
Drawing hudPanelDrawing(const Moment& moment, const Typesetter& typesetter, const Bounds& panel);
/// The line of dialogue that is being said, if any.
Drawing dialogueDrawing(const Moment& moment, const Typesetter& typesetter, bool calm);
/// An arrow for the next half second of each body.
Drawing velocitiesDrawing(const Moment& moment, const Viewing& viewing);
/// The grid of enemies, the box around the player, and how many pairs they left to test.
Drawing broadPhaseDrawing(const Moment& moment, const Viewing& viewing);
/// The recent events that get an effect, the newest first. Those at the player all show in one place, so a few will do.
std::vector<Event> eventsToShow(const World& world);
/// Sparks and rings for the world's recent events.
void addEffects(Drawing& drawing, const Moment& moment);
/// The same for a canvas with rich effects: explosions and sparkles.
void addRichEffects(Drawing& drawing, const Moment& moment);
/// A wheel of light behind the boss.
void addAura(Drawing& drawing, const Moment& moment, const LookBox& lookBox);
/// The tails of a kind's bodies as they look, and as the hitbox overlay shows them.
void addTails(Drawing& drawing, const Moment& moment, std::size_t kind, bool calm);
void addTailHitboxes(Drawing& drawing, const Moment& moment, std::size_t kind, const Viewing& viewing);
/// Around a body's centre, turned by that much.
Contour contourOf(std::span<const Piece> pieces, Vec2 position, double orientation);
void addHitboxes(Drawing& drawing, const Moment& moment, const Viewing& viewing);
/// With the pair of the last hit, while that is fresh.
void addPlayersHitbox(Drawing& drawing, const Moment& moment, const Viewing& viewing);

} // namespace graze::render
