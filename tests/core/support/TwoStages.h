// A short game with all that its screens show.
#pragma once

#include "tests/core/support/Fixtures.h"

namespace graze::test {

/// Each stage has a boss with two phases, which Fire beats in a few seconds for 1,000 points times the stage's number.
/// Going up loses the only life. The player gains 2 power at the start of each. The second has 30 steps a second.
inline QByteArray twoStagesText(const QByteArray& name = "Night Flight")
{
    const auto stage = [](const QByteArray& title, const QByteArray& points, const QByteArray& rate) {
        return "{'version': 1, 'name': '" + title + "', 'rank': 0.5, 'rules': {'clear': 'boss', 'stepRate': " + rate +
               R"(},
            'levels': [{'name': 'Easy', 'rank': 0}, {'name': 'Normal', 'rank': 0.5}, {'name': 'Hard', 'rank': 1}],
            'player': {'weapon': 'gun', 'bombs': 2, 'look': {'style': 'fighter'}},
            'ships': {'Swift': {'speed': 240, 'description': 'Fast, with a narrow beam.'},
                      'Anvil': {'speed': 120, 'look': {'style': 'gunship', 'color': '#38bdf8'},
                                'description': 'Slow and steady. It fills the sky with fire, and turns like a barge.'}},
            'bodies': {'shot': {'role': 'shot'}, 'mine': {'hitbox': {'type': 'circle', 'r': 30}, 'onTouch': 'stay'},
                       'boss': {'role': 'enemy', 'hitbox': {'type': 'circle', 'r': 30}, 'score': )" +
               points + R"(,
                                'phases': [{'name': 'Opening', 'hp': 3, 'cancel': false},
                                           {'name': 'Finale', 'hp': 8, 'cancel': false}]}},
            'emitters': {'gun': {'body': 'shot', 'angle': 0, 'speed': 900, 'interval': 0.1},
                         'mine': {'body': 'mine', 'speed': 0, 'volleys': 1},
                         'boss': {'body': 'boss', 'speed': 0, 'volleys': 1}},
            'triggers': [{'when': 'time > 0.1', 'gives': {'power': 2}}],
            'timeline': [{'emitter': 'mine', 'x': 240, 'y': 500},
                         {'name': 'boss', 'emitter': 'boss', 'start': 0.5, 'x': 240, 'y': 120}]})";
    };
    QByteArray second = stage("Dawn", "2000", "30"); // A trigger that is the same in both would not fire again.
    return "'format': 'campaign', 'name': '" + name + R"(', 'continues': 1,
        'sounds': {'theme': {}, 'farewell': {}, 'tick': {}},
        'screens': {'title': {'music': 'theme', 'sound': 'tick', 'text': 'Two stages until morning'},
                    'ending': {'music': 'farewell', 'text': 'The sun rises.'}},
        'stages': [)" +
           stage("Dusk", "1000", "60") + ", " + second.replace("time > 0.1", "time > 0.2") + "]";
}

} // namespace graze::test
