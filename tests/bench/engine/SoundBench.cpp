// What sound takes of a frame.
#include "core/io/BuiltIn.h"
#include "core/io/SoundStream.h"
#include "core/sound/MusicPlayer.h"
#include "tests/bench/engine/Sections.h"

namespace graze::bench {

void measureSound()
{
    constexpr double frameMilliseconds = 1000.0 / 60;
    const auto printCost = [](const QString& name, double time) {
        printRow({name, timeText(time), QString::number(time / frameMilliseconds, 'f', 4), "< 0.1"});
    };
    printHeader("Sound", {"Work", "Time", "Share of a frame", "Goal"});

    const Profile grazing =
        profileOf("'player': {'x': 260, 'y': 160, 'speed': 0, 'grazeDistance': 40, 'sound': {'graze': 's'}}, 'sounds': "
                  "{'s': {}}, "
                  "'bodies': {'b': {'life': 0.03}}, 'timeline': [{'emitter': 'e', 'x': 240, 'y': 160}], "
                  "'emitters': {'e': {'body': 'b', 'count': 1000, 'speed': 0, 'interval': 0}}");
    Recording loud = warmedUp(grazing, 60);
    Recording silent = warmedUp(withoutCosmetics(grazing), 60);
    const std::vector<double> steps = race(25, {stepping(silent), stepping(loud)});
    printCost("a step with 1,000 grazes, with no sound", steps[0]);
    printCost(QString("the same with a sound (%L1 calls for it)").arg(loud.world().cues.at(0).count), steps[1]);

    Mixer mixer;
    for (const QString& path : builtInGames()) {
        if (const Profile profile = loadBuiltInProfile(path); const Sound* music = soundNamed(profile, profile.music))
            mixer.setMusic(openSound(*music));
    }
    std::vector<std::shared_ptr<const Samples>> effects(1000);
    for (auto& effect : effects)
        effect = std::make_shared<const Samples>(effectOf(openSound({.name = "s"})));
    Samples frame(sampleRate / 60);
    const auto mixFrame = [&] {
        for (const auto& effect : effects)
            mixer.play(effect);
        mixer.mix(frame);
    };
    printCost("starting 1,000 different sounds, and mixing a frame of them with Ogg music",
              race(25, {{mixFrame, 60}})[0]);
}

} // namespace graze::bench
