// How long the design view takes to show a seek and an edit, on one-minute patterns with about 2,000 live bodies.
#include "core/io/Documents.h"
#include "editor/design/DesignView.h"

#include <QApplication>
#include <QRandomGenerator>

#include <cstdio>

namespace graze {
namespace {

constexpr int lastStep = 3600;
constexpr double frameMilliseconds = 1000.0 / 60;

struct Workload {
    const char* name;
    const char* body;
    int count;
};

constexpr std::array workloads{
    Workload{"straight", "", 39},
    Workload{
        "stop, turn, go",
        R"("actions": [{"at": 0.6, "speed": 0, "over": 0.5}, {"at": 1.2, "turn": 90, "over": 0.4}, {"at": 1.7, "speed": 70, "over": 0.5}])",
        32},
    Workload{"always turning", R"("life": 5, "actions": [{"turn": 200, "over": 5}])", 40},
    Workload{"always homing", R"("life": 5, "actions": [{"home": 20}])", 40}};

Profile profileOf(const Workload& workload)
{
    return parseProfile(QString(R"({"version": 1, "rules": {"survive": 60}, "bodies": {"b": {%1}},
        "emitters": {"e": {"body": "b", "count": %2, "spread": 360, "angle": "7*volley", "speed": 75, "interval": 0.1}},
        "timeline": [{"emitter": "e", "x": 240, "y": 320}]})")
                            .arg(workload.body)
                            .arg(workload.count)
                            .toUtf8())
        .value();
}

/// `rest` runs after each round and is not timed.
double medianMilliseconds(
    int rounds, const std::function<void(int)>& work, const std::function<void()>& rest = [] {})
{
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        work(round);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        rest();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void measure(const Workload& workload)
{
    Document document;
    Preview preview(document);
    DesignView view(document, preview);
    document.reset(profileOf(workload));
    view.resize(760, 640);
    view.show();
    preview.setActive(true);
    const auto untilDrawn = [&] {
        while (preview.isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    };
    preview.seek(lastStep - 1);
    untilDrawn();
    QCoreApplication::processEvents();
    const std::size_t live = preview.world().live;

    const double rerun = medianMilliseconds(5, [&](int) {
        for (World world = preview.start(); world.isRunning();)
            step(world, {});
    });
    QRandomGenerator chance(1);
    const double seek = medianMilliseconds(101, [&](int) {
        preview.seek(chance.bounded(600, lastStep));
        untilDrawn();
    });
    preview.seek(lastStep - 1);
    untilDrawn();
    QEventLoop untilRedrawn;
    QObject::connect(&preview, &Preview::frameChanged, &untilRedrawn, &QEventLoop::quit);
    const auto change = [&](double speed) {
        document.set({Part::Emitter, 0}, fieldOf(Part::Emitter, "speed"), Value(speed));
    };
    const double edit = medianMilliseconds(
        15,
        [&](int round) {
            change(75.01 + round / 100.0);
            untilRedrawn.exec();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        },
        untilDrawn);
    const double settled = medianMilliseconds(7, [&](int round) {
        change(74.99 - round / 100.0);
        untilDrawn();
    });
    std::printf("| %s | %zu | %.0f ms | %.1f ms (%.2f) | %.0f× | %.0f ms (%.1f) | %.0f ms |\n", workload.name, live,
                rerun, seek, seek / frameMilliseconds, rerun / seek, edit, edit / frameMilliseconds, settled);
}

} // namespace
} // namespace graze

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    std::puts("| Bodies | Live | Running the minute | Seek (frames) | Faster than running | Edit shows (frames) | Edit "
              "confirmed |\n|---|---|---|---|---|---|---|");
    for (const graze::Workload& workload : graze::workloads)
        graze::measure(workload);
}
