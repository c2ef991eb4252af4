#include "core/render/Looks.h"

#include "core/render/Light.h"

#include <numeric>

namespace graze {
namespace {

/// The least factor by which the convex `outline` must be enlarged about the origin to hold the shapes.
double factorToHold(std::span<const Vec2> outline, std::span<const Shape> shapes)
{
    double factor = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 edge = outline[(i + 1) % outline.size()] - outline[i];
        const Vec2 outward = normalized({edge.y, -edge.x});
        for (const Shape& shape : shapes) {
            for (const Vec2 corner : shape.core())
                factor = std::max(factor, (dot(corner, outward) + shape.radius()) / dot(outline[i], outward));
        }
    }
    return factor;
}

/// A round shape keeps its core and loses radius; a polygon shrinks to its middle.
Shape inset(const Shape& shape, double share)
{
    if (shape.radius() > 0)
        return Shape(shape.core(), shape.radius() * share);
    std::vector<Vec2> corners(shape.core().begin(), shape.core().end());
    const Vec2 middle = std::accumulate(corners.begin(), corners.end(), Vec2{}) / static_cast<double>(corners.size());
    std::ranges::for_each(corners, [&](Vec2& corner) { corner = middle + (corner - middle) * share; });
    return Shape(corners);
}

} // namespace

Appearance appearanceOf(const Profile& profile, Place place)
{
    const Body* body = isPlayer(place.part) ? nullptr : &profile.bodies[place.index];
    const Player& player = partAt<Player>(profile, place);
    const Look& look = lookAt(profile, place);
    const bool isBullet = body && styleOf(body->role).glows;
    Appearance appearance{.shape = look.shape.value_or(body ? body->hitbox : player.hitbox),
                          .colors =
                              look.colors.empty() ? std::vector{body ? colorOf(*body) : colorOf(player)} : look.colors,
                          .style = styleAt(profile, place),
                          .size = look.size,
                          .angle = look.angle,
                          .glow = glowStrengthAt(profile, place),
                          .isTinted = look.tint,
                          .hasHalo = isBullet};

    if (const Picture* named = pictureOf(profile, look); named || look.image) {
        appearance.picture = named ? pictureAsShown(*named, look) : Picture{{}, *look.image};
        if (frameCountOf(*appearance.picture) > 1)
            appearance.animation = Animation(*appearance.picture, look);
    } else if (const render::Design* design = render::designOf(appearance.style); design && design->frames > 1) {
        appearance.animation = Animation(design->frames, render::Design::secondsPerFrame);
    }
    return appearance;
}

Appearance calmed(Appearance appearance)
{
    appearance.glow /= 3;
    appearance.animation.hold();
    return appearance;
}

namespace render {

Fit fitOf(const Design& design, const Appearance& appearance)
{
    if (appearance.size) {
        const Vec2 own = boundsOf(design.outline).size();
        return {{appearance.size->x / own.x, appearance.size->y / own.y}, {}};
    }
    const std::vector<Vec2> hull = convexHull(design.outline);
    const auto unitAbout = [&](Vec2 centre) {
        std::vector<Shape> shapes = shapesOf(appearance.shape);
        for (Shape& shape : shapes)
            shape = shape.placed(-centre).placed({}, sinCos(-appearance.angle));
        return std::max({factorToHold(hull, shapes) / design.solidShare, design.leastUnit, 1.0});
    };
    const Vec2 middle = boundsOf(appearance.shape).centre();
    const Vec2 shift = unitAbout(middle) < 0.8 * unitAbout({}) ? middle : Vec2{};
    return {Vec2{1, 1} * unitAbout(shift), shift};
}

std::vector<Piece> piecesOf(const Appearance& appearance)
{
    std::vector<Piece> pieces;
    const Design* design = designOf(appearance.style);
    if (!design) {
        for (const Hitbox& part : partsOf(appearance.shape))
            pieces.push_back({shapeOf(part), turnsWithBody(part)});
        return pieces;
    }
    const Fit fit = fitOf(*design, appearance);
    if (design->isRound && fit.stretch.x == fit.stretch.y)
        return {{Shape::circle(fit.shift, fit.stretch.x), fit.shift != Vec2{}}};
    std::vector<Vec2> corners;
    const std::size_t stride = 1 + design->outline.size() / Shape::maxPoints;
    for (std::size_t i = 0; i < design->outline.size(); i += stride)
        corners.push_back({design->outline[i].x * fit.stretch.x, design->outline[i].y * fit.stretch.y});
    return {{Shape(corners).placed(fit.shift, sinCos(appearance.angle)), true}};
}

Drawing glowDrawing(const Appearance& appearance, std::span<const Shape> pieces, Color color)
{
    Drawing light;
    for (const Shape& piece : appearance.glow > 0 ? pieces : std::span<const Shape>())
        addGlow(light, piece, faded(color, appearance.glow));
    return light;
}

Drawing shapeDrawing(const Appearance& appearance, std::span<const Shape> pieces, Color color)
{
    const auto outline = [&](double share) {
        Contour all;
        for (const Shape& piece : pieces)
            all.add(contourOf(share == 1 ? piece : inset(piece, share)));
        return all;
    };
    if (appearance.style != LookStyle::Flat)
        return gemDrawing(outline, color, 1, appearance.style == LookStyle::Beam ? 0.62 : 0.46);
    const Contour shape = outline(1);
    if (!appearance.hasHalo)
        return {Patch{shape, color}};
    return {Patch{shape, {}, Pen{faded(color, 0.15), 2 * haloWidth}},
            Patch{shape, {}, Pen{faded(color, 0.15), haloWidth}},
            Patch{shape, color, Pen{blended(color, white, 0.6), 0.8}}};
}

Artwork designArtwork(const Design& design, const Appearance& appearance, Color color, std::size_t frame)
{
    const Fit fit = fitOf(design, appearance);
    Artwork artwork = design.draw(design, {color, frame, 1 / std::max(largestComponent(fit.stretch), 1.0)});
    for (Drawing* part : {&artwork.light, &artwork.solid}) {
        if (!part->empty())
            *part = {Layer{.items = std::move(*part),
                           .placement = {fit.shift},
                           .angle = appearance.angle,
                           .stretch = fit.stretch}};
    }
    return artwork;
}

double flashReach(double reach)
{
    return std::min(8 + 1.5 * reach, 28.0);
}

Drawing flashDrawing(double reach, Color color, std::size_t frame)
{
    const double left = 1 - static_cast<double>(frame) / flashFrames;
    Drawing drawing;
    addFlare(drawing, {}, flashReach(reach) * (0.55 + 0.45 * left), faded(color, 0.3 * left));
    return drawing;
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

} // namespace render
} // namespace graze
