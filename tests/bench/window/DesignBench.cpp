// How long the design view takes to show a seek and an edit, on one-minute patterns with about 2,000 live bodies,
// and on a whole stage.
#include "core/io/Documents.h"
#include "editor/canvas/DesignView.h"
#include "editor/fairness/Analysis.h"
#include "tests/bench/window/Sections.h"

#include <QApplication>
#include <QRandomGenerator>

namespace graze::bench {
namespace {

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
    return bench::profileOf(QString(R"( "rules": {"survive": 60}, "bodies": {"b": {%1}},
        "emitters": {"e": {"body": "b", "count": %2, "spread": 360, "angle": "7*volley", "speed": 75, "interval": 0.1}},
        "timeline": [{"emitter": "e", "x": 240, "y": 320}])")
                                .arg(workload.body)
                                .arg(workload.count));
}

/// Two hundred waves, whose ships carry orbiting bullets and are hunted by the player's options.
Profile stageOfFamilies()
{
    QStringList clips;
    for (int clip = 0; clip < 200; ++clip)
        clips << QString("{'emitter': 'wave', 'start': %1, 'x': %2}").arg(0.3 * clip).arg(40 + clip * 97 % 400);
    return bench::profileOf(R"('rules': {'survive': 60}, 'player': {'options': 'gun'}, 'variables': {'hits': 0},
        'triggers': [{'on': 'step', 'body': 'ship', 'when': 'health < 1', 'set': {'hits': 'hits + dt'}}],
        'bodies': {'ship': {'role': 'enemy', 'hp': 1000, 'actions': [{'emit': 'e'}]},
            'b': {'attach': 'position', 'actions': [{'orbit': 90}, {'when': 'y > 500', 'detach': true}]},
            'shot': {'role': 'shot', 'target': 'enemy', 'actions': [{'home': 180}]}},
        'emitters': {'wave': {'body': 'ship', 'volleys': 1, 'speed': 80},
            'e': {'body': 'b', 'count': 70, 'volleys': 1, 'speed': 0, 'origin': {'shape': 'circle', 'radius': 40}},
            'gun': {'body': 'shot', 'count': 8, 'spread': 90, 'angle': 0, 'speed': 400, 'interval': 0.1}},
        'timeline': [)" + clips.join(',') +
                            "]");
}

/// The edits change the speed of the profile's emitter with that name.
void measure(const QString& name, Profile profile, std::string_view edited)
{
    Document document;
    Preview preview(document);
    Analysis analysis(document);
    analysis.setActive(true);
    DesignView view(document, preview, analysis);
    const Place place{Part::Emitter, *indexOf(profile.emitters, edited)};
    document.reset(std::move(profile));
    view.resize(760, 640);
    view.show();
    preview.setActive(true);
    const auto untilDrawn = [&] {
        while (preview.isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    };
    while (preview.schedule().known == 0)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    const auto lastStep = static_cast<int>(preview.schedule().known);
    preview.seek(lastStep - 1);
    untilDrawn();
    QCoreApplication::processEvents();
    const std::size_t live = preview.world().live;

    const auto median = [](int turns, const Contender& contender) { return race(turns, {contender})[0]; };
    const double rerun = median(5, {[&] {
                                    for (World world = preview.start(); world.step < lastStep;)
                                        step(world, {});
                                }});
    QRandomGenerator chance(1);
    const double seek = median(101, {[&] {
                                   preview.seek(chance.bounded(600, lastStep));
                                   untilDrawn();
                               }});
    preview.seek(lastStep - 1);
    QEventLoop untilRedrawn;
    QObject::connect(&preview, &Preview::frameChanged, &untilRedrawn, &QEventLoop::quit);
    double speed = 75;
    const auto change = [&] { document.set(place, fieldOf(Part::Emitter, "speed"), Value(speed += 0.01)); };
    const auto changeAndShow = [&] {
        change();
        untilRedrawn.exec();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    };
    const double edit = median(15, {changeAndShow, 1, untilDrawn});
    const double settled = median(7, {[&] {
                                          change();
                                          untilDrawn();
                                      },
                                      1, untilDrawn});
    const auto inFrames = [](double time) {
        return timeText(time) + QString(" (%1)").arg(time / frameMilliseconds, 0, 'f', 1);
    };
    printRow({name, QString::number(live), timeText(rerun), inFrames(seek), inFrames(edit), inFrames(settled)});
}

} // namespace

void measureDesignView()
{
    printHeader("The design view", {"Bodies", "Live", "Running the minute", "Seek (frames)", "Edit shows (frames)",
                                    "Edit confirmed (frames)"});
    for (const Workload& workload : workloads)
        measure(workload.name, profileOf(workload), "e");
    measure("200 clips with children", stageOfFamilies(), "wave");
    measure("Assault", loadProfile(":/profiles/assault.json").value(), "last bloom");
}

} // namespace graze::bench
