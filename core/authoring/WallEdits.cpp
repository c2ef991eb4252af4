#include "core/authoring/WallEdits.h"

#include "core/authoring/Nudging.h"
#include "core/geometry/Collision.h"

namespace graze {
namespace {

constexpr double usualThickness = 16;
constexpr double leastThickness = 4;

/// In the colour of the last wall.
Wall wallOver(const Profile& profile, Vec2 from, Vec2 to)
{
    const auto side = [](double way) { return std::abs(way) < leastThickness ? usualThickness : tidy(std::abs(way)); };
    Wall wall{
        {Hitbox::Box{side(to.x - from.x), side(to.y - from.y)}}, tidy((from.x + to.x) / 2), tidy((from.y + to.y) / 2)};
    if (!profile.walls.empty())
        wall.color = profile.walls.back().color;
    return wall;
}

} // namespace

std::optional<std::size_t> wallAt(const Profile& profile, Vec2 point, double reach)
{
    for (std::size_t index = profile.walls.size(); index-- > 0;) {
        const Wall& wall = profile.walls[index];
        const Shape pointer = Shape::circle(point - centreOf(wall), reach);
        if (std::ranges::any_of(shapesOf(wall.hitbox),
                                [&](const Shape& shape) { return relation(shape, pointer) != Relation::Apart; }))
            return index;
    }
    return std::nullopt;
}

std::vector<WallHandle> handlesOf(const Wall& wall)
{
    std::vector<WallHandle> handles;
    const std::vector<Hitbox> parts = partsOf(wall.hitbox);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (const HitboxHandle& handle : handlesOf(parts[part]))
            handles.push_back({part, handle});
    }
    return handles;
}

void dragWallHandle(Wall& wall, const WallHandle& grip, Vec2 target)
{
    Hitbox part = partOf(wall.hitbox, grip.part);
    const Vec2 local = target - centreOf(wall);
    if (grip.handle.kind != HitboxHandle::Kind::Corner) {
        wall.hitbox = withPart(wall.hitbox, grip.part, dragged(part, grip.handle, local, 0.5));
        return;
    }
    const Vec2 move = (local - grip.handle.at) / 2; // Of the box's middle.
    part = dragged(part, grip.handle, local - move, 0.25);
    if (wall.hitbox.type() == Hitbox::Type::Compound) {
        part.offset = part.offset + move;
    } else {
        wall.x = tidy(wall.x + move.x);
        wall.y = tidy(wall.y + move.y);
    }
    wall.hitbox = withPart(wall.hitbox, grip.part, part);
}

Place addWallBetween(Profile& profile, Vec2 from, Vec2 to)
{
    profile.walls.push_back(wallOver(profile, from, to));
    return {Part::Wall, profile.walls.size() - 1};
}

std::vector<Place> addWallsAroundCanvas(Profile& profile)
{
    const auto [width, height] = profile.canvas.bounds().size();
    std::vector<Place> places;
    for (const Bounds& side :
         {Bounds{{0, 0}, {width, usualThickness}}, Bounds{{width - usualThickness, 0}, {width, height}},
          Bounds{{0, height - usualThickness}, {width, height}}, Bounds{{0, 0}, {usualThickness, height}}}) {
        const Wall wall = wallOver(profile, side.min, side.max);
        const auto same = std::ranges::find_if(profile.walls, [&](const Wall& other) {
            return other.hitbox == wall.hitbox && centreOf(other) == centreOf(wall);
        });
        places.push_back({Part::Wall, static_cast<std::size_t>(same - profile.walls.begin())});
        if (same == profile.walls.end())
            profile.walls.push_back(wall);
    }
    return places;
}

} // namespace graze
