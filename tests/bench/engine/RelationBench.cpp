// What parents, targets and triggers cost.
#include "tests/bench/engine/Sections.h"

namespace graze::bench {
namespace {

constexpr double frameMilliseconds = 1000.0 / 60;

/// A hundred wandering parents each fire a ring of a hundred bodies.
Profile rings(const QString& body, int speed)
{
    return profileOf(QString(R"('rules': {'lives': 0, 'recovery': 0}, 'canvas': {'margin': 400},
        'bodies': {'b': {%1}, 'p': {'role': 'decor', 'actions': [{'emit': 'ring'}, {'turn': 360000, 'over': 4000}]}},
        'emitters': {'p': {'body': 'p', 'count': 100, 'spread': 360, 'volleys': 1, 'speed': 60, 'origin': {'shape': 'circle', 'radius': 150}},
            'ring': {'body': 'b', 'count': 100, 'volleys': 1, 'speed': %2, 'origin': {'shape': 'circle', 'radius': 40}}},
        'timeline': [{'emitter': 'p', 'x': 240, 'y': 320}])")
                         .arg(body)
                         .arg(speed));
}

Profile hunt()
{
    return profileOf(R"('rules': {'lives': 0, 'recovery': 0},
        'bodies': {'t': {'role': 'enemy', 'hp': 1e9, 'edge': 'bounce', 'onTouch': 'stay'},
            's': {'role': 'shot', 'target': 'enemy', 'actions': [{'home': 180}]}},
        'emitters': {'t': {'body': 't', 'count': 1000, 'volleys': 1, 'speed': 20, 'angle': 'rand(0, 360)', 'origin': {'x': 'rand(0, 480)', 'y': 'rand(0, 300)'}},
            's': {'body': 's', 'keepAlive': 1000, 'angle': 0, 'speed': 'rand(200, 400)', 'origin': {'x': 'rand(0, 480)', 'y': 630}}},
        'timeline': [{'emitter': 't'}, {'emitter': 's'}])");
}

Profile triggers()
{
    QStringList variables;
    QStringList list;
    for (int k = 0; k < 50; ++k) {
        variables << QString("'v%1': 0").arg(k);
        list << QString("{'on': 'step', 'when': 'playerX > %1', 'set': {'v%1': '(v%1 + dt) % 2'}}").arg(k)
             << QString("{'when': 'v%1 > 1 and lives >= 0', 'gives': {'score': '10*v%1'}}").arg(k);
    }
    return profileOf("'variables': {" + variables.join(',') + "}, 'triggers': [" + list.join(',') + "]");
}

} // namespace

void measureRelations()
{
    printHeader("A step with relations", {"Work", "Live", "Step", "Measured against", "Ratio", "Goal"});
    for (const auto& [name, rate] :
         {std::pair("attached and orbiting", "90"), {"each at its own rate", "'rand(-180, 180)'"}}) {
        Recording orbiting =
            warmedUp(rings(QString("'attach': 'position', 'actions': [{'orbit': %1}]").arg(rate), 0), 100);
        Recording turning = warmedUp(rings("'actions': [{'turn': 360000, 'over': 4000}]", 60), 100);
        const std::vector<double> times = race(21, {stepping(orbiting), stepping(turning)});
        printRow({name, QString::number(orbiting.world().live), timeText(times[0]),
                  QString("%1 turning, %2").arg(turning.world().live).arg(timeText(times[1])),
                  ratioText(times[0] / times[1]), "< 2"});
    }
    for (const auto& [name, profile] : {std::pair("homing among enemies", hunt()), {"100 triggers", triggers()}}) {
        Recording game = warmedUp(profile, 300);
        const double time = race(15, {stepping(game)})[0];
        printRow({name, QString::number(game.world().live), timeText(time), "a frame",
                  QString::number(time / frameMilliseconds, 'f', 4), "< 0.05"});
    }
}

} // namespace graze::bench
