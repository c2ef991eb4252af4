#include "core/analysis/SafeSpots.h"

#include "core/analysis/AmongWalls.h"

namespace graze {
namespace {

/// About so many cells cover the canvas: 4 px and 16 px on the usual one.
constexpr double fixedCells = 19'200;
constexpr double aimedCells = 1200;

SafeSpots everySpot(const World& world, double cells)
{
    const RunSetup& setup = *world.setup;
    const Vec2 size = setup.profile.canvas.bounds().size();
    const double cell = std::ceil(std::sqrt(size.x * size.y / cells));
    const bool oneRow = setup.profile.player.moves == Player::Moves::Horizontal;
    SafeSpots spots{
        {BitGrid(static_cast<int>(std::ceil(size.x / cell)), oneRow ? 1 : static_cast<int>(std::ceil(size.y / cell))),
         {0, oneRow ? world.player.y - cell / 2 : 0},
         cell}};
    Region& region = spots.region;
    for (int row = 0; row < region.cells.rows(); ++row) {
        for (int column = 0; column < region.cells.columns(); ++column) {
            const Vec2 spot = region.centreOf(column, row);
            if (setup.playerRange.grown(1e-9).contains(spot) && !isInAWall(setup, spot))
                region.cells.add(column, row);
        }
    }
    spots.tested = region.cells.count();
    return spots;
}

void strikeOut(Region& region, const RunSetup& setup, const Hazards& hazards, const Hazard& hazard)
{
    const Bounds near = hazards.boundsOf(hazard)
                            .grown(setup.playerHull.reach() + std::max(0.0, setup.hitRule.margin))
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
            if (hazards.roomInStep(hazard, Flight::straight(spot, {}), 1, 0.5) < 2 * turnTolerance &&
                hazards.hitsPlayerStandingAt(hazard, spot))
                cells.remove(column, column, row);
        }
    }
}

World afterLeadIn(World world, const Question& question, const Progress& progress)
{
    for (std::size_t k = 0; k < question.leadIn.size() && progress(0); ++k)
        step(world, question.leadIn[k]);
    return world;
}

} // namespace

std::optional<SafeSpots> safeSpotsOf(const Question& question, const Progress& progress)
{
    World world = afterLeadIn(question.scout, question, progress);
    const Certainty certainty(*world.setup, Certainty::Fire::Never);
    while (world.isRunning() && !certainty.dependsOnPlayer(world) && progress(0))
        step(world, {});
    return safeSpotsOf(question, certainty.dependsOnPlayer(world), progress);
}

std::optional<SafeSpots> safeSpotsOf(const Question& question, bool aimed, const Progress& progress)
{
    World world = afterLeadIn(question.scout, question, progress);
    Certainty certainty(*world.setup, Certainty::Fire::Never);
    // Near misses or items could make the game end at another time at each spot.
    const Rules& rules = world.profile().rules;
    const bool runsEach = aimed || (rules.targetScore && (rules.grazeScore != 0 || !world.setup->itemKinds.empty()));
    SafeSpots spots = everySpot(world, runsEach ? aimedCells : fixedCells);
    BitGrid& cells = spots.region.cells;
    Hazards hazards;
    // What is the same for every player rules out most spots in one run.
    while (world.isRunning() && certainty.holdsForAny() && !certainty.mayWinSooner() && !cells.isEmpty()) {
        const double share = runsEach ? 0 : static_cast<double>(world.step) / static_cast<double>(question.goal);
        step(world, {}, [&](const World& now) {
            certainty.update(now);
            if (now.step <= question.shieldedUntil())
                return;
            hazards.gatherStep(now, now.setup->playerRange, 0, &certainty);
            for (std::size_t k = 0; k < hazards.list.size() && (k % 16 != 15 || progress(share)); ++k)
                strikeOut(spots.region, *now.setup, hazards, hazards.list[k]);
        });
        if (!progress(share))
            return std::nullopt;
    }
    const World start = runsEach ? afterLeadIn(question.start, question, progress) : question.start;
    if (world.stopped || !progress(0))
        return std::nullopt;
    for (int row = 0; runsEach && row < cells.rows(); ++row) {
        for (int column = 0; column < cells.columns(); ++column) {
            if (!cells.has(column, row))
                continue;
            world = start;
            world.player = spots.region.centreOf(column, row);
            while (world.isRunning() && !world.lastHit && world.step < question.goal) {
                if (!progress(1.0 * row / cells.rows()))
                    return std::nullopt;
                step(world, {});
            }
            if (world.stopped)
                return std::nullopt;
            if (world.lastHit)
                cells.remove(column, column, row);
        }
    }
    return spots;
}

} // namespace graze
