#include "core/sim/WallMeetings.h"

#include <utility>

namespace graze::engine {
namespace {

/// In steps. A body so fast that it meets a wall in every step would otherwise owe ever more.
constexpr double mostOwed = 8;

Vec2 reflected(Vec2 v, Vec2 normal)
{
    return v - normal * (2 * dot(v, normal));
}

} // namespace

std::vector<Rebound> meetWalls(const World& world, std::size_t kind, const Stretch& stretch,
                               std::vector<ActionEvent>& events)
{
    Group& group = stretch.group;
    const Walls& walls = world.setup->walls;
    const RunSetup::BodyPlan& plan = world.setup->bodies[kind];
    const bool mayBounce = world.profile().bodies[kind].wall == Body::AtWall::Bounce;
    std::vector<Rebound> rebounds;
    std::vector<std::uint32_t> close;
    for (std::size_t i = stretch.first; i < stretch.end; ++i) {
        if (group.isGap(i) || (group.isCarried() && group.bonds[i].isAttached))
            continue;
        const auto slot = static_cast<std::uint32_t>(i);
        const double time = 1 + (mayBounce ? std::exchange(group.column(Quantity::Owed)[i], 0) : 0);
        const Vec2 velocity = group.velocity(i);
        const Vec2 move = velocity * time;
        const Bounds start{group.position(i), group.position(i)};
        std::optional<Walls::Meeting> first;
        if (walls.areNear(start.united(start.moved(move)).grown(plan.reach + 1), close)) {
            for (const Piece& piece : piecesOf(world, kind, i))
                walls.meet(hitboxOf(world, kind, i, piece), move,
                           mayBounce ? Walls::Leaving::Passes : Walls::Leaving::Meets, close, first);
        }
        if (!first && time == 1)
            continue;
        group.setVelocity(i, first ? first->move : move);
        if (!first) {
            rebounds.push_back({slot, velocity, move});
        } else if (mayBounce && group.extras[i].bounces != 0) {
            group.extras[i].bounces -= group.extras[i].bounces > 0 ? 1 : 0;
            group.column(Quantity::Owed)[i] = std::min(mostOwed, time * (1 - first->share));
            rebounds.push_back({slot, velocity, first->move, first->normal});
        } else {
            events.push_back({ActionEvent::Type::Vanish, slot});
        }
    }
    return rebounds;
}

void rebound(Group& group, std::span<const Rebound> rebounds)
{
    for (const Rebound& each : rebounds) {
        // The border may have turned it back in the same step.
        const Vec2 now = group.velocity(each.slot);
        const Vec2 velocity{now.x == each.move.x ? each.velocity.x : -each.velocity.x,
                            now.y == each.move.y ? each.velocity.y : -each.velocity.y};
        group.setVelocity(each.slot, each.normal ? reflected(velocity, *each.normal) : velocity);
        if (!each.normal)
            continue;
        if (group.isCarried())
            group.setOwnVelocity(each.slot, reflected(group.ownVelocity(each.slot), *each.normal));
        double& heading = group.column(Quantity::Heading)[each.slot];
        heading = headingOf(reflected(direction(heading), *each.normal));
    }
}

} // namespace graze::engine
