#include "core/picture/Looks.h"

namespace graze {

Appearance appearanceOf(const Body& body)
{
    return {body.look.shape.value_or(body.hitbox),
            body.look.colors.empty() ? std::vector{colorOf(body)} : body.look.colors, body.look.image, body.look.size,
            styleOf(body.role).glows};
}

Appearance appearanceOf(const Player& player)
{
    return {player.look.shape.value_or(player.hitbox), {colorOf(player)}, player.look.image, player.look.size};
}

namespace picture {

Drawing lookDrawing(const Contour& shape, Color color, bool glows)
{
    if (!glows)
        return {Patch{shape, color}};
    return {Patch{shape, {}, Pen{faded(color, 0.15), 2 * haloWidth}},
            Patch{shape, {}, Pen{faded(color, 0.15), haloWidth}},
            Patch{shape, color, Pen{blended(color, white, 0.6), 0.8}}};
}

Drawing ghostDrawing(const Contour& outline, Color color)
{
    return {Patch{outline, faded(color, 0.12), Pen{faded(color, 0.65), 0.8}}};
}

Drawing hitboxDrawing(const Contour& outline, const RoleRules& role, bool isWarmingUp, std::optional<double> pixel)
{
    const Color color = role.hurtsPlayer ? overlay::hostile : overlay::shot;
    const Pen::Dash dash = isWarmingUp ? Pen::Dash::Dotted : role.hurtsPlayer ? Pen::Dash::Solid : Pen::Dash::Dashed;
    if (!pixel)
        return {Patch{outline, {}, Pen{color, 0, dash}}};
    Drawing drawing;
    addOverlayLine(drawing, outline, *pixel, color, 1.25, dash);
    return drawing;
}

} // namespace picture
} // namespace graze
