#include "core/analysis/AmongWalls.h"

namespace graze {

bool isInAWall(const RunSetup& setup, Vec2 player)
{
    std::vector<std::uint32_t> close;
    if (setup.walls.empty() || !setup.walls.areNear(Bounds{player, player}.grown(setup.playerHull.reach()), close))
        return false;
    return std::ranges::any_of(close, [&](std::uint32_t wall) {
        return std::ranges::any_of(setup.playerShapes, [&](const Shape& shape) {
            return hits(setup.walls.shapes()[wall], shape.placed(player), {.touchingHits = false});
        });
    });
}

std::optional<Walls::Meeting> firstWallOnTheWay(const Walls& walls, std::span<const Shape> shapes, Vec2 start,
                                                Vec2 move)
{
    std::optional<Walls::Meeting> first;
    std::vector<std::uint32_t> close;
    for (const Shape& shape : walls.empty() ? std::span<const Shape>() : shapes) {
        const Shape placed = shape.placed(start);
        if (walls.areNear(placed.bounds().united(placed.bounds().moved(move)), close))
            walls.meet(placed, move, Walls::Leaving::Passes, close, first);
    }
    return first;
}

} // namespace graze
