#include "core/authoring/Stencils.h"

#include "core/authoring/Edits.h"
#include "core/authoring/Nudging.h"

#include <numbers>

namespace graze {

Stencil stencilOf(Emblem emblem, std::string name)
{
    constexpr double radius = 40;
    Stencil stencil{{std::move(name), {}, false, true}, 60};
    std::vector<Vec2>& points = stencil.path.points;
    switch (emblem) {
    case Emblem::Star:
        // The inner corners of a pentagram are the square of the golden ratio nearer.
        for (int corner = 0; corner < 10; ++corner)
            points.push_back(direction(36 * corner) *
                             (corner % 2 == 0 ? radius : radius / (std::numbers::phi * std::numbers::phi)));
        break;
    case Emblem::Polygon:
        for (int corner = 0; corner < 6; ++corner)
            points.push_back(direction(60 * corner) * radius);
        stencil.count = 42;
        break;
    case Emblem::Heart:
        points = {{0, -17}, {6, -28}, {19, -34}, {33, -28}, {39, -13}, {32, 5}, {16, 21}, {3, 35}, {0, 40}};
        for (std::size_t k = points.size() - 2; k > 0; --k)
            points.push_back({-points[k].x, points[k].y});
        stencil.path.smooth = true;
        stencil.count = 48;
        break;
    case Emblem::Arc:
        for (int step = -2; step <= 2; ++step)
            points.push_back(direction(180 + 30 * step) * radius);
        stencil = {{stencil.path.name, points, true, false}, 17};
        break;
    }
    for (Vec2& point : points)
        point = snapped(point, 0.01);
    return stencil;
}

Stencil stencilThrough(std::span<const Vec2> dots, std::string name)
{
    double longest = 0;
    for (std::size_t k = 1; k < dots.size(); ++k)
        longest = std::max(longest, length(dots[k] - dots[k - 1]));
    Stencil stencil{{std::move(name), {dots.front()}, false, false}, static_cast<int>(dots.size())};
    for (std::size_t k = 1; k < dots.size(); ++k) {
        const Vec2 way = dots[k] - dots[k - 1];
        const double aside = std::sqrt(std::max(0.0, longest * longest - dot(way, way))) / 2;
        stencil.path.points.push_back(snapped(dots[k] - way / 2 + direction(headingOf(way) + 90) * aside, 1e-4));
        stencil.path.points.push_back(dots[k]);
    }
    return stencil;
}

void applyStencil(Profile& profile, std::size_t emitter, Stencil stencil)
{
    Emitter& changed = profile.emitters[emitter];
    const std::optional<Place> old = placeNamed(profile, Part::Path, changed.origin.path);
    changed.origin = {};
    if (old && usersOf(profile, *old).empty())
        profile.paths.erase(profile.paths.begin() + static_cast<std::ptrdiff_t>(old->index));
    stencil.path.name = freeName(profile, Part::Path, stencil.path.name);
    const double growth =
        140 /
        std::max(1.0, length(std::ranges::max(stencil.path.points, {}, [](Vec2 point) { return length(point); })));
    changed.origin.shape = Origin::Form::Path;
    changed.origin.path = stencil.path.name;
    changed.count = static_cast<double>(stencil.count);
    changed.aim = Emitter::Aim::Outward;
    changed.spread = 0.0;
    if (!isAttached(profile.bodies[*indexOf(profile.bodies, changed.body)])) // Children hold their places.
        changed.speed = *Formula::parse(numberText(std::max(0.1, snapped(growth, 0.1))) + "*distance");
    changed.interval = 1.6;
    changed.angle = changed.gapIndex = changed.gapWidth = changed.keepAlive = std::nullopt;
    profile.paths.push_back(std::move(stencil.path));
}

} // namespace graze
