#include "core/sim/World.h"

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

World::World(Profile profile, RunOptions options)
    : stage(std::make_shared<const Stage>(std::move(profile), options)),
      player(stage->playerRange.nearest(options.playerStart.value_or(playerStart(stage->profile)))),
      lives(stage->profile.rules.lives), groups(stage->bodies.size())
{
    for (const Stage::ClipPlan& plan : stage->clips) {
        const Clip& clip = stage->profile.timeline[clips.size()];
        clips.push_back({.id = nextFiringId++,
                         .instance = mix(keyOf("clip"), keyOf(clip.salt)),
                         .emitter = plan.emitter,
                         .clip = static_cast<std::uint32_t>(clips.size()),
                         .first = plan.first,
                         .end = plan.end,
                         .next = clip.muted ? never : plan.first});
    }
    weapon = {.id = nextFiringId++,
              .instance = keyOf("weapon"),
              .emitter = stage->weapon.value_or(0),
              .next = stage->weapon ? 1 : never};
}

std::uint64_t hashOf(const World& world)
{
    std::uint64_t bodies = 0;
    for (const Group& group : world.groups) {
        for (std::size_t i = 0; i < group.size(); ++i)
            bodies += digest({group.x[i], group.y[i], group.vx[i], group.vy[i]});
    }
    return mix(bodies, digest({static_cast<double>(world.step), static_cast<double>(world.outcome), world.player.x,
                               world.player.y, world.score, static_cast<double>(world.lives)}));
}

double orientationOf(const World& world, std::size_t kind, std::size_t i, double stepsAgo)
{
    const Body& body = world.profile().bodies[kind];
    const Group& group = world.groups[kind];
    const double moves = std::max(0.0, static_cast<double>(world.step - group.tags[i].born) - stepsAgo);
    const double spun = body.spin * moves / world.stage->stepRate;
    if (body.facing == Body::Facing::Fixed)
        return spun;
    return spun + group.tags[i].heading - (group.steering.empty() ? 0 : group.steering[i].turn * stepsAgo);
}

Shape hitboxOf(const World& world, std::size_t kind, std::size_t i)
{
    const Stage::BodyPlan& plan = world.stage->bodies[kind];
    return plan.shape.placed(world.groups[kind].position(i),
                             plan.turns ? sinCos(orientationOf(world, kind, i)) : SinCos{});
}

const Title* titleOf(const World& world)
{
    const Title* last = nullptr;
    for (const Title& title : world.profile().rules.titles) {
        if (std::visit(Overloaded{[&](Title::Seconds needed) { return world.step >= world.stage->steps(needed.value); },
                                  [&](Title::Score needed) { return world.score >= needed.value; }},
                       title.earnedAt))
            last = &title;
    }
    return last;
}

} // namespace graze
