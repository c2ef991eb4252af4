// Items, the magnet that draws them, and bombs.
#include "core/sim/Solids.h"

#include "core/base/Limits.h"
#include "core/base/Sorting.h"

#include <algorithm>

namespace graze::engine {
namespace {

/// In pixels a second, or twice the player's speed if that is more.
constexpr double magnetSpeed = 360;

} // namespace

void give(World& world, const Gift& gift)
{
    const auto add = [](int& count, int more) {
        count = static_cast<int>(std::clamp(1.0 * count + more, 0.0, limits::magnitude));
    };
    world.score += gift.score;
    world.power =
        std::clamp(world.power + gift.power, 0.0, world.profile().player.maxPower.value_or(limits::magnitude));
    add(world.bombs, gift.bombs);
    if (world.lives > 0) // With none, the game is lost or has no lives to count.
        add(world.lives, gift.lives);
}

void attractItems(const World& world, Group& group, std::size_t first, std::size_t end)
{
    const Player& player = world.profile().player;
    if (player.magnet == 0 || !canCollect(world))
        return;
    const double speed = std::max(magnetSpeed, 2 * player.speed) / world.setup->stepRate;
    for (std::size_t i = first; i < end; ++i) {
        const Vec2 way = world.player - group.position(i);
        const double distance = length(way);
        if (!(distance <= player.magnet)) // A gap is at no distance.
            continue;
        group.setVelocity(i, distance > speed ? way * (speed / distance) : way);
        group.column(Quantity::Heading)[i] = headingOf(way);
        if (group.isSteered())
            group.column(Quantity::Speed)[i] = std::min(distance, speed);
    }
}

void collectItems(World& world)
{
    if (world.setup->itemKinds.empty() || !canCollect(world) || world.stopped)
        return;
    std::vector<BodyRef> collected;
    for (const std::uint32_t kind : world.setup->itemKinds) {
        const Group& group = world.groups[kind];
        for (const std::uint32_t i : group.living()) {
            if (isArmed(world, kind, i) && NearPlayer(world, {kind, i}, group.notes.findings, {}).meeting(world, {}, 0))
                collected.push_back({kind, i});
        }
        checkSweeps(world, kind);
    }
    sortBy(collected, [&](BodyRef item) { return tagOf(world, item).serial; });
    for (const BodyRef item : collected) {
        spendBody(world, item);
        give(world, world.profile().bodies[item.kind].gives);
        noteEvent(world, Event::Type::Collected, world.player, item);
    }
}

void useBomb(World& world)
{
    if (world.bombs == 0)
        return;
    --world.bombs;
    world.lastSetback = world.step;
    world.recoversUntil =
        std::max(world.recoversUntil, world.step + world.setup->steps(world.profile().player.bombShield));
    world.events.push_back({Event::Type::Bombed, world.step, world.player});
    cueEvent(world, world.events.back());
    for (std::uint32_t kind = 0; kind < world.groups.size(); ++kind) {
        const Group& group = world.groups[kind];
        for (const std::uint32_t i : group.living(world.setup->bodies[kind].role.isCancelled ? 0 : group.slotCount())) {
            cancel(world, {kind, i});
            spendBody(world, {kind, i});
        }
    }
    if (world.setup->bomb)
        fireOnce(
            world,
            {.instance = mix(keyOf("bomb"), static_cast<std::uint64_t>(world.step)), .emitter = *world.setup->bomb},
            playersSource(world));
}

} // namespace graze::engine
