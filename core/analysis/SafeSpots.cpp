#include "core/analysis/SafeSpots.h"

namespace graze {
namespace {

/// About so many cells cover the canvas: 4 px and 16 px on the usual one.
constexpr double fixedCells = 19'200;
constexpr double aimedCells = 1200;

SafeSpots everySpot(const World& world, double cells)
{
    const Stage& stage = *world.stage;
    const Vec2 size = stage.profile.canvas.bounds().size();
    const double cell = std::ceil(std::sqrt(size.x * size.y / cells));
    const bool oneRow = stage.profile.player.moves == Player::Moves::Horizontal;
    SafeSpots spots{
        {BitGrid(static_cast<int>(std::ceil(size.x / cell)), oneRow ? 1 : static_cast<int>(std::ceil(size.y / cell))),
         {0, oneRow ? world.player.y - cell / 2 : 0},
         cell}};
    Region& region = spots.region;
    for (int row = 0; row < region.cells.rows(); ++row) {
        for (int column = 0; column < region.cells.columns(); ++column) {
            if (stage.playerRange.grown(1e-9).contains(region.centreOf(column, row)))
                region.cells.add(column, row);
        }
    }
    spots.tested = region.cells.count();
    return spots;
}

void strikeOut(Region& region, const Stage& stage, const Hazards& hazards, const Hazard& hazard)
{
    const Bounds near = hazards.boundsOf(hazard)
                            .grown(stage.playerHull.reach() + std::max(0.0, stage.hitRule.margin))
                            .moved(-region.corner);
    const auto index = [&](double at, int count) {
        return static_cast<int>(std::clamp(at / region.cell, 0.0, count - 1.0));
    };
    BitGrid& cells = region.cells;
    const int firstColumn = index(near.min.x, cells.columns());
    const int lastColumn = index(near.max.x, cells.columns());
    for (int row = index(near.min.y, cells.rows()), lastRow = index(near.max.y, cells.rows()); row <= lastRow; ++row) {
        for (int column = firstColumn; column <= lastColumn; ++column) {
            if (!cells.has(column, row))
                continue;
            const Vec2 spot = region.centreOf(column, row);
            if (hazards.roomInStep(hazard, spot, {}, 1) < 1e-3 &&
                hits(stage.playerShape.placed(spot), hazards.shapeOf(hazard).placed(hazard.position), stage.hitRule,
                     {hazard.move, -1, 0}))
                cells.remove(column, column, row);
        }
    }
}

} // namespace

std::optional<SafeSpots> safeSpotsOf(const Question& question, bool aimed, const Progress& progress)
{
    World world = question.scout;
    SafeSpots spots = everySpot(world, aimed ? aimedCells : fixedCells);
    BitGrid& cells = spots.region.cells;
    Certainty certainty(*world.stage, Certainty::Fire::Never);
    Hazards hazards;
    // What is the same for every player rules out most spots in one run.
    while (world.isRunning() && certainty.holdsForAny() && !cells.isEmpty()) {
        if (!progress(aimed ? 0 : static_cast<double>(world.step) / static_cast<double>(question.goal)))
            return std::nullopt;
        step(world, {}, [&](const World& now) {
            certainty.update(now);
            hazards.gatherStep(now, &certainty);
            for (const Hazard& hazard : hazards.list)
                strikeOut(spots.region, *now.stage, hazards, hazard);
        });
    }
    if (world.stopped)
        return std::nullopt;
    for (int row = 0; aimed && row < cells.rows(); ++row) {
        for (int column = 0; column < cells.columns(); ++column) {
            if (!cells.has(column, row))
                continue;
            world = question.start;
            world.player = spots.region.centreOf(column, row);
            while (world.isRunning() && !world.lastHit) {
                if (!progress(1.0 * row / cells.rows()))
                    return std::nullopt;
                step(world, {});
            }
            if (world.lastHit || world.stopped)
                cells.remove(column, column, row);
        }
    }
    return spots;
}

} // namespace graze
