// The whole window with a long timeline, each clip with an emitter of its own.
#include "app/MainWindow.h"
#include "tests/bench/window/Sections.h"

#include <QApplication>

namespace graze::bench {

void measureLongTimelines()
{
    printHeader("Long timelines", {"Clips", "Open", "Edit", "Select", "Save", "Run to the end"});
    for (const int count : {500, 2000, 8000}) {
        QStringList emitters;
        QStringList clips;
        for (int k = 0; k < count; ++k) {
            emitters << QString("'ring %1': {'body': 'b', 'count': 8, 'spread': 360, 'angle': '%1 + 9*volley'}").arg(k);
            clips << QString("{'emitter': 'ring %1', 'start': %2, 'duration': 2, 'x': %3, 'y': 160}")
                         .arg(k)
                         .arg(k * 0.25)
                         .arg(k * 37 % 480);
        }
        const QByteArray bytes = profileBytes(profileOf("'bodies': {'b': {}}, 'emitters': {" + emitters.join(',') +
                                                        "}, 'timeline': [" + clips.join(',') + "]"));
        MainWindow window;
        window.show();
        Workspace& workspace = window.workspace();
        Document& document = workspace.document;
        workspace.setMode(Workspace::Mode::Design);
        const auto shown = [&](const std::function<void()>& change) {
            return Contender{[&workspace, change] {
                change();
                while (workspace.preview.isBusy())
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                QCoreApplication::processEvents();
            }};
        };
        Contender open = shown([&] { document.reset(parseProfile(bytes).value()); });
        open.prepare = [&] { document.reset({}); };
        const auto runToTheEnd = [&] {
            World world(document.profile(), {.invincibleUntil = never});
            while (world.seconds() < count * 0.25)
                step(world, {});
        };
        const std::vector<double> times =
            race(7, {open,
                     shown([&] {
                         document.set({Part::Clip, 3}, fieldOf(Part::Clip, "start"), 1.0);
                     }),
                     shown([&] {
                         document.select({Part::Clip, static_cast<std::size_t>(count - 1)});
                     }),
                     {[&] { document.bytes(); }},
                     {runToTheEnd}});
        printRow({QString::number(count), timeText(times[0]), timeText(times[1]), timeText(times[2]),
                  timeText(times[3]), timeText(times[4])});
    }
}

} // namespace graze::bench
