// What the costliest means of a stage take of a frame.
#include "tests/bench/engine/Sections.h"

namespace graze::bench {

void measureStages()
{
    constexpr double frameMilliseconds = 1000.0 / 60;
    const std::array<std::pair<QString, QString>, 2> workloads{
        {{"tails of one second", R"("bodies": {"b": {"tail": 1, "life": 2.5, "actions": [{"turn": 150, "over": 2.5}]}},
            "emitters": {"e": {"body": "b", "count": 43, "spread": 360, "angle": "7*volley", "speed": 130, "interval": 0.1}})"},
         {"followers", R"("paths": {"p": {"points": [[0, 0], [90, 40], [30, 120], [-110, 60], [-20, 200]]}},
            "bodies": {"b": {"facing": "heading", "life": 5, "actions": [{"follow": "p", "over": 5, "ease": "inOut"}]}},
            "emitters": {"e": {"body": "b", "count": 43, "origin": {"shape": "circle", "radius": 90}, "interval": 0.1}})"}}};
    printHeader("A step of a stage", {"Bodies", "Live", "Step", "Share of a frame", "Goal"});
    for (const auto& [name, parts] : workloads) {
        // The player is among them, and never shielded.
        Recording game = warmedUp(
            profileOf(
                parts +
                R"(, "rules": {"lives": 0, "recovery": 0}, "player": {"y": 480}, "timeline": [{"emitter": "e", "x": 240, "y": 320}])"),
            400);
        const double time = race(15, {stepping(game)})[0];
        printRow({name, QString::number(game.world().live), timeText(time),
                  QString::number(time / frameMilliseconds, 'f', 3), "< 0.1"});
    }
}

} // namespace graze::bench
