#include "core/analysis/Route.h"

#include "core/analysis/Hazards.h"

namespace graze {

Route routeOf(const Question& question, std::vector<Keys> keys, const Progress& progress)
{
    World world = question.start;
    Route route{std::move(keys), {{world.player}, {Trace::mostRoom}}};
    Trace& trace = route.trace;
    Hazards hazards;
    bool goesOn = true;
    while (goesOn && world.step < route.length() && world.isRunning()) {
        double room = Trace::mostRoom;
        step(world, route.keys[world.step], [&](const World& now) {
            if (now.step <= question.shieldedUntil())
                return;
            hazards.gatherStep(now, now.playerFlight.bounds(), room);
            for (std::size_t k = 0; goesOn && k < hazards.list.size(); ++k) {
                room = hazards.roomInStep(hazards.list[k], now.playerFlight, room, 0);
                goesOn = k % 1024 != 1023 || progress(0);
            }
        });
        if (!goesOn || world.lastHit || world.stopped || world.outcome == Outcome::Lost)
            break;
        trace.positions.push_back(world.player);
        trace.room.push_back(std::max(room, 0.0));
        route.wins = world.outcome == Outcome::Won;
        route.effort += effortOf(world);
        goesOn = progress(0);
    }
    route.keys.resize(trace.room.size() - 1);
    trace.tightest = std::ranges::min_element(trace.room) - trace.room.begin();
    return route;
}

Replay replayOf(const Question& question, std::span<const Keys> keys)
{
    Recording recording(question.start.profile(), question.start.setup->options);
    for (const Keys held : keys)
        recording.step(held);
    return recording.replay();
}

} // namespace graze
