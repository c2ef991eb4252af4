#include "core/analysis/CloseCall.h"

#include <utility>

namespace graze {
namespace {

/// Seconds before a body stops warming up from which being under it is a close call.
constexpr double lateWarning = 0.25;

bool isAnyWarmingUp(const World& world)
{
    for (std::size_t kind = 0; kind < world.groups.size(); ++kind) {
        // The youngest is the last to warm up, unless older ones can have become its kind.
        const Group& group = world.groups[kind];
        if (group.size() > 0 && isWarmingUp(world, kind, group.slotCount() - 1))
            return true;
        for (const std::uint32_t i : group.living(world.setup->bodies[kind].changesInto ? 0 : group.slotCount())) {
            if (isWarmingUp(world, kind, i))
                return true;
        }
    }
    return false;
}

} // namespace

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
    const double speed = setup.profile.player.speed;
    const double ahead = last + (isAnyWarmingUp(world) ? lateWarning * setup.stepRate : 0);
    std::array<double, 3> closest{};
    // Mostly something is near, and then what is three times as far hardly counts.
    double range = 48;
    for (bool isEnough = false; !isEnough; range *= 3) {
        closest = {};
        isEnough = range >= everywhere;
        hazards.gatherAhead(world, ahead, range);
        for (Hazard hazard : hazards.list) {
            // Time to spare under a warning is as good as the gap that the player could open in it.
            const double spare = std::exchange(hazard.harmlessFor, 0);
            const double gap = std::max(0.0, hazards.roomAhead(hazard, world.player, move, 0, last, range)) +
                               spare * speed / setup.stepRate;
            if (gap >= range)
                continue;
            isEnough = isEnough || gap < range / 2;
            const double halfWidth = hazard.isDisc ? hazard.reach : girthOf(*hazard.shape).halfWidth;
            double share =
                shareOfHit(gap, leewayOf(halfWidth + setup.playerHull.reach(),
                                         std::max(length(hazard.move) * setup.stepRate, spare > 0 ? speed : 0)));
            for (double& kept : closest) {
                if (share > kept)
                    std::swap(share, kept);
            }
        }
    }
    return closest[0] + (1 - closest[0]) * (closest[1] + (1 - closest[1]) * closest[2]);
}

} // namespace graze
