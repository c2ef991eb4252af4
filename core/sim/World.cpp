#include "core/sim/World.h"

#include "core/machine/Machine.h"

#include <atomic>
#include <bit>

namespace graze {
namespace {

std::uint64_t digest(std::initializer_list<double> numbers)
{
    std::uint64_t key = 0;
    for (const double number : numbers)
        key = mix(key, std::bit_cast<std::uint64_t>(number + 0.0)); // Adding zero turns -0 into 0.
    return key;
}

} // namespace

World::World(Profile profile, const RunOptions& options)
    : World(std::make_shared<const Profile>(std::move(profile)), options)
{
}

World::World(std::shared_ptr<const Profile> profile, const RunOptions& options)
    : setup(std::make_shared<const RunSetup>(std::move(profile), options)),
      player(setup->playerRange.nearest(options.playerStart.value_or(playerStart(setup->profile)))),
      lives(setup->profile.rules.lives)
{
    groups.reserve(setup->bodies.size());
    clips.reserve(setup->clips.size());
    for (const RunSetup::BodyPlan& plan : setup->bodies)
        groups.emplace_back(setup->profile.bodies[groups.size()], plan);
    for (const RunSetup::ClipPlan& plan : setup->clips) {
        const Clip& clip = setup->profile.timeline[clips.size()];
        clips.push_back({.id = nextFiringId++,
                         .instance = instanceOfClip(clip.salt),
                         .emitter = plan.emitter,
                         .clip = static_cast<std::uint32_t>(clips.size()),
                         .first = plan.first,
                         .end = plan.end,
                         .next = clip.muted ? never : plan.first});
    }
    weapon = {.id = nextFiringId++,
              .instance = keyOf("weapon"),
              .emitter = setup->weapon.value_or(0),
              .next = setup->weapon ? 1 : never};
}

std::size_t bytesOf(const World& world)
{
    std::size_t bytes = sizeof(World) + world.clips.capacity() * sizeof(Firing) +
                        world.runningClips.capacity() * sizeof(std::uint32_t) +
                        world.hosted.capacity() * sizeof(Hosted) + world.carried.capacity() * sizeof(Carried) +
                        world.events.capacity() * sizeof(Event);
    for (const Group& group : world.groups)
        bytes += group.bytes();
    return bytes;
}

std::uint64_t hashOf(const World& world)
{
    constexpr std::size_t slotsPerPart = 8192;
    std::atomic<std::uint64_t> bodies = 0;
    for (const Group& group : world.groups) {
        inParallel((group.slotCount() + slotsPerPart - 1) / slotsPerPart, [&](std::size_t part) {
            std::uint64_t sum = 0;
            for (std::size_t i = part * slotsPerPart; i < std::min(group.slotCount(), (part + 1) * slotsPerPart); ++i) {
                const std::uint64_t one =
                    digest({group.position(i).x, group.position(i).y, group.velocity(i).x, group.velocity(i).y});
                sum += one * (group.isGap(i) ? 0 : 1);
            }
            bodies += sum;
        });
    }
    return mix(bodies, digest({static_cast<double>(world.step), static_cast<double>(world.outcome), world.player.x,
                               world.player.y, world.score, static_cast<double>(world.lives)}));
}

double spunAngleOf(const World& world, std::size_t kind, std::size_t i, double stepsAgo)
{
    const double moves = std::max(0.0, static_cast<double>(world.step - world.groups[kind].tags[i].born) - stepsAgo);
    return world.profile().bodies[kind].spin * moves / world.setup->stepRate;
}

double orientationOf(const World& world, std::size_t kind, std::size_t i, double stepsAgo)
{
    const Group& group = world.groups[kind];
    const double spun = spunAngleOf(world, kind, i, stepsAgo);
    if (world.profile().bodies[kind].facing == Body::Facing::Fixed)
        return spun;
    return spun + group.heading(i) - (group.isSteered() ? group.column(Quantity::Turn)[i] * stepsAgo : 0);
}

Shape hitboxOf(const World& world, std::size_t kind, std::size_t i)
{
    const RunSetup::BodyPlan& plan = world.setup->bodies[kind];
    return plan.shape.placed(world.groups[kind].position(i),
                             plan.turns ? sinCos(orientationOf(world, kind, i)) : SinCos{});
}

const Title* titleOf(const World& world)
{
    const Title* last = nullptr;
    for (const Title& title : world.profile().rules.titles) {
        if (std::visit(Overloaded{[&](Title::Seconds needed) { return world.step >= world.setup->steps(needed.value); },
                                  [&](Title::Score needed) { return reaches(world.score, needed.value); }},
                       title.earnedAt))
            last = &title;
    }
    return last;
}

} // namespace graze
