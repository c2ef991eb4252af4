// The small drawings that stand for one body: its look, its ghost while it warms up, and its hitbox.
#pragma once

#include "core/picture/Drawing.h"
#include "core/sim/RunSetup.h"

namespace graze {

/// Everything that decides how a kind of body, or the player, is drawn.
struct Appearance {
    Hitbox shape;
    std::vector<Color> colors; ///< One for each variant; at least one.
    std::optional<Image> image;
    std::optional<Vec2> size;
    bool glows = false;

    bool operator==(const Appearance&) const = default;
};

Appearance appearanceOf(const Body& body);
Appearance appearanceOf(const Player& player);

namespace picture {

/// How far a glow reaches beyond its shape.
constexpr double haloWidth = 3;

/// Of an appearance without a picture.
Drawing lookDrawing(const Contour& shape, Color color, bool glows);
Drawing ghostDrawing(const Contour& outline, Color color);
/// Roles differ in line style as well as colour. Without the size of a screen's `pixel`, it is a bare hairline.
Drawing hitboxDrawing(const Contour& outline, const RoleRules& role, bool isWarmingUp, std::optional<double> pixel);

} // namespace picture
} // namespace graze
