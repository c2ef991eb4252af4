// What a frame costs the processor when a graphics card draws it, beside painting that frame on the processor.
#include "core/draw/FramePainter.h"
#include "tests/bench/window/Sections.h"

namespace graze::bench {

void measureRendering()
{
    printHeader("A frame for a graphics card",
                {"Work", "Made and submitted", "Painted by the processor", "Share", "Goal"});
    for (const auto& [name, look] :
         {std::pair("plain", "{}"),
          {"glowing, in four colours", "{'style': 'rice', 'colors': ['#f55', '#5f5', '#59f', '#fd4']}"}}) {
        World world(profileOf(QString(R"('canvas': {'width': 1920, 'height': 1080, 'margin': 0},
            'bodies': {'b': {'facing': 'heading', 'look': %1,
                'hitbox': {'type': 'triangle', 'points': [[0, -8], [6, 6], [-6, 6]]}}},
            'emitters': {'e': {'body': 'b', 'keepAlive': 100000, 'angle': {'min': 0, 'max': 360}, 'variant': 'rand(0, 4)',
                'origin': {'shape': 'point', 'x': {'min': 0, 'max': 1920}, 'y': {'min': 0, 'max': 1080}}}},
            'timeline': [{'emitter': 'e'}])")
                                  .arg(look)),
                    {.invincibleUntil = never});
        while (world.step < 300)
            step(world, {});
        StoredPictures pictures;
        render::Renderer renderer(pictures, &typesetter());
        std::vector<render::SpriteInstance> buffer;
        std::vector<float> columns;
        const auto submit = [&] { // A driver copies the instances once, and all else that it does is its own time.
            renderer.begin({{1920, 1080}}, {}, render::Effort::LiveOnGraphicsCard);
            renderer.addWorld({world, 0.5}, {});
            const render::Frame& frame = renderer.finish();
            buffer.assign(frame.instances.begin(), frame.instances.end());
            columns.assign(frame.columns.begin(), frame.columns.end());
        };
        QImage image(1920, 1080, QImage::Format_RGB32);
        QPainter painter(&image);
        WorldPainter processor;
        const std::vector<double> times = race(15, {{submit, 4}, {[&] { processor.paint(painter, {world, 0.5}); }, 2}});
        if (buffer.size() + columns.size() / 3 < world.live)
            qFatal("The frame lacks some of the bullets.");
        printRow({QString("100,000 turned bullets, ") + name, timeText(times[0]), timeText(times[1]),
                  QString::number(times[0] / times[1], 'f', 3), "≤ 0.1"});
    }
}

} // namespace graze::bench
