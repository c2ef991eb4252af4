#include "core/format/ResultJson.h"

#include "core/sim/Bosses.h"
#include "core/sim/Census.h"
#include "core/sim/Game.h"
#include "core/sim/Replay.h"

namespace graze {
namespace {

Json phaseName(const World& world)
{
    const std::optional<RunningPhase> running = oldestPhase(world);
    return running && running->phase->name ? Json(*running->phase->name) : Json();
}

Json bodiesJson(const World& world)
{
    Json list = Json::array();
    forEachStretchByAge(world, [&](std::size_t kind, std::size_t first, std::size_t end) {
        const Group& group = world.groups[kind];
        for (std::size_t i = first; i < end; ++i) {
            if (group.isGap(i))
                continue;
            const Vec2 velocity = group.velocity(i) * world.setup->stepRate;
            list.push_back({{"body", world.profile().bodies[kind].name},
                            {"x", jsonNumber(group.position(i).x)},
                            {"y", jsonNumber(group.position(i).y)},
                            {"id", group.tags[i].serial},
                            {"vx", jsonNumber(velocity.x)},
                            {"vy", jsonNumber(velocity.y)},
                            {"angle", jsonNumber(orientationOf(world, kind, i))},
                            {"variant", group.tags[i].variant}});
        }
    });
    return list;
}

} // namespace

Json resultJson(const World& world, BodyListing listing)
{
    constexpr std::array outcomes{"playing", "won", "lost"};
    Json result{{"steps", stepsOfGame(world)},
                {"outcome", outcomes[static_cast<std::size_t>(world.outcome)]},
                {"score", jsonNumber(world.score)},
                {"fired", world.fired},
                {"live", world.live},
                {"hash", hashText(hashOf(world))},
                {"player", {{"x", jsonNumber(world.player.x)}, {"y", jsonNumber(world.player.y)}}},
                {"lives", world.lives},
                {"grazes", world.grazes},
                {"power", jsonNumber(world.power)},
                {"bombs", world.bombs},
                {"phase", phaseName(world)},
                {"variables", Json::object()},
                {"stage", world.setup->options.stage + 1}};
    for (std::size_t index = 0; index < world.variables.size(); ++index)
        appendMember(result["variables"], world.profile().variables[index].name, jsonNumber(world.variables[index]));
    if (listing == BodyListing::OldestFirst)
        result["bodies"] = bodiesJson(world);
    return result;
}

} // namespace graze
