#include "core/analysis/CloseCall.h"

namespace graze {

Girth girthOf(const Shape& shape)
{
    const std::span<const Vec2> core = shape.core();
    Vec2 longest;
    for (std::size_t k = 1; k <= core.size(); ++k) {
        if (const Vec2 side = core[k % core.size()] - core[k - 1]; dot(side, side) > dot(longest, longest))
            longest = side;
    }
    const Vec2 along = longest == Vec2{} ? Vec2{1, 0} : normalized(longest);
    const Vec2 across{-along.y, along.x};
    const auto boxOf = [&](Vec2 corner) {
        const Vec2 turned{dot(corner, along), dot(corner, across)};
        return Bounds{turned, turned};
    };
    Bounds box = boxOf(core.front());
    for (const Vec2 corner : core)
        box = box.united(boxOf(corner));
    const Vec2 half = box.grown(shape.radius()).size() / 2;
    return {along * box.centre().x + across * box.centre().y, along, half.x, half.y};
}

double closeCallAhead(const World& world, Vec2 stride, Step steps, Hazards& hazards)
{
    const RunSetup& setup = *world.setup;
    const auto last = static_cast<double>(steps);
    const Vec2 move = (playerAfter(setup, world.player, stride * last) - world.player) / last;
    const double everywhere = length(setup.profile.canvas.bounds().size());
    std::array<double, 3> closest{};
    // Mostly something is near, and then what is three times as far hardly counts.
    double range = 48;
    for (bool isEnough = false; !isEnough; range *= 3) {
        closest = {};
        isEnough = range >= everywhere;
        hazards.gatherAhead(world, last, range);
        for (const Hazard& hazard : hazards.list) {
            const double gap = hazards.roomAhead(hazard, world.player, move, 0, last, range);
            if (gap >= range)
                continue;
            isEnough = isEnough || gap < range / 2;
            const double halfWidth = hazard.isDisc ? hazard.reach : girthOf(*hazard.shape).halfWidth;
            double share =
                shareOfHit(gap, leewayOf(halfWidth + setup.playerHull.reach(), length(hazard.move) * setup.stepRate));
            for (double& kept : closest) {
                if (share > kept)
                    std::swap(share, kept);
            }
        }
    }
    return closest[0] + (1 - closest[0]) * (closest[1] + (1 - closest[1]) * closest[2]);
}

} // namespace graze
