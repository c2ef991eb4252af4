// Difficulty in the window: from a spike on the timeline to a tuned constant, the levels' flags, and people's replays.
#include "editor/fairness/DifficultyPanel.h"
#include "editor/fairness/FigureTable.h"
#include "editor/fairness/GameTable.h"
#include "editor/fairness/TuneDialog.h"
#include "tests/editor/support/Studio.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace difficulty_panel_test {

using namespace graze;
using namespace graze::test;

namespace {

/// In its second phase everyone is hit by `k` bodies a second, and on Hard by half as many.
Profile spoiled()
{
    return profileOf(
        "'name': 'Spoiled', 'rank': 0, 'rules': {'stepRate': 10, 'clear': 'boss', 'lives': 3}, 'constants': {'idle': "
        "1, 'k': 8},"
        "'levels': [{'name': 'Easy', 'rank': 0}, {'name': '<b>Hard', 'rank': 1}],"
        "'bodies': {'all': {'hitbox': {'type': 'circle', 'r': 900}, 'life': 0.5}, 'boss': {'role': 'enemy', 'phases': ["
        "  {'name': 'Calm', 'timeout': 12}, {'name': 'Crush', 'timeout': 2, 'actions': [{'emit': 'crush'}]}]}},"
        "'emitters': {'boss': {'body': 'boss', 'speed': 0, 'volleys': 1},"
        "  'crush': {'body': 'all', 'speed': 0, 'count': 'k*(1 - rank/2)'}},"
        "'timeline': [{'name': 'boss', 'emitter': 'boss', 'x': 240, 'y': 100}]");
}

const Ratings::Report& rated(Studio& app)
{
    const Ratings& ratings = app.workspace().ratings;
    app.settle();
    await([&] { return !ratings.isBusy() && !ratings.replays.isLoading() && ratings.report().rating; });
    return ratings.report();
}

void clickStrip(Studio& app, double x)
{
    if (x < TimelineLayout::headerWidth) // Only the unfolded strip has a label to click.
        app.timeline().setAnalysisFolded(false);
    const QPointF point(x, app.timeline().currentLayout().difficultyStrip().center().y());
    QTest::mouseClick(app.timeline().viewport(), Qt::LeftButton, {}, point.toPoint());
}

void pick(FigureTable& table, int row, int column)
{
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(row, column)).center());
}

} // namespace

class DifficultyPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWholeGameHasOneTable()
    {
        Studio app(loadProfile(dataPath("two-stages.json")).value());
        app.trigger("showGameTable");
        auto& dialog = *app.window().findChild<GameTable*>();
        await([&] { return !dialog.isBusy(); });
        auto& table = *dialog.findChild<FigureTable*>();
        QCOMPARE(table.rowCount(), 4);
        QCOMPARE(table.item(0, 1)->text(), "0.0");
        QCOMPARE(dialog.findChild<QLabel*>("gameFlags")->text().count("nobody gets through"), 2);
        Q_EMIT table.picked(3, 1);
        QCOMPARE(app.profile().name, "Two");
        QVERIFY(app.document().shipName() == "slow");
    }

    void aSpikeIsFoundAndLevelledByOneEdit()
    {
        Studio app(spoiled());
        const double peakAt = rated(app).curve.spikes.at(0).peakAt;
        QVERIFY(peakAt > 12 && peakAt < 15);
        clickStrip(app, app.timeline().currentLayout().xOf(peakAt));
        rated(app);
        VERIFY_SAYS(child<QLabel>(app.window(), "difficulty").text(), {"14.8 ±"}); // log2(8 * 3600)
        await([&] { return app.workspace().analysis.isDone(Analysis::Task::Verdict); });
        VERIFY_SAYS(child<QToolButton>(app.window(), "verdict").accessibleDescription(), {"Crush: Impossible by 12."});

        app.trigger("tune");
        auto& dialog = child<TuneDialog>(app.window());
        type(child<QLineEdit>(dialog, "target"), "many");
        click(child(dialog, "Find the Value"));
        VERIFY_SAYS(child<QLabel>(dialog, "tuned").text(), {"Target difficulty"});
        type(child<QLineEdit>(dialog, "target"), "12.8");
        click(child(dialog, "Find the Value"));
        auto& apply = child<QPushButton>(dialog, "Apply");
        await([&] { return apply.isEnabled(); });
        QCOMPARE(app.undoSteps(), 0);
        click(apply);
        QCOMPARE(app.undoSteps(), 1);
        COMPARE_NEAR(rated(app).difficulty->value, std::log2(1 + 2 * 3600), 1e-3);
        app.document().undoStack().undo();
        QVERIFY(app.profile() == spoiled());
    }

    void aLevelEasierThanTheOneBelowIsFlagged()
    {
        Studio app(spoiled());
        clickStrip(app, 40);
        rated(app);
        const QString flags = child<QLabel>(app.window(), "levelFlags").text();
        VERIFY_SAYS(flags, {"Crush: <b>Hard is easier than Easy."});
        QVERIFY(!flags.contains("Calm"));
        pick(child<FigureTable>(app.window(), "levelTable"), 2, 2);
        QCOMPARE(app.document().level(), 1U);
        COMPARE_NEAR(rated(app).difficulty->value, std::log2(1 + 4 * 3600), 1e-3);
    }

    void aClickOnAnEmitterShowsARunThatItHits()
    {
        Studio app(spoiled());
        clickStrip(app, 40);
        const Step hit = rated(app).modelsHits.byEmitter.at("crush").hits.back().hit.step;
        VERIFY_SAYS(child<QLabel>(app.window(), "unavoidableHits").text(), {"“crush” was born on the player"});
        pick(child<FigureTable>(app.window(), "hitTable"), 0, 0);
        QVERIFY(app.preview().isPlaying() && app.preview().playhead() < hit);
        app.preview().seek(hit);
        app.settle();
        QCOMPARE(app.world().lastHit.value().step, hit);
        click(child(app.window(), "Stop Watching"));
        QVERIFY(!app.preview().showsReplay());
    }

    void theLoopCanBeAskedAbout()
    {
        Studio app(spoiled());
        clickStrip(app, 40);
        app.preview().setLoop(Range{2, 6});
        app.pick(child<DifficultyPanel>(app.window()), "The loop, 2 to 6 s");
        QVERIFY(rated(app).difficulty->value < 1);
        Analysis& analysis = app.workspace().analysis;
        await([&] { return analysis.isDone(Analysis::Task::Verdict); });
        QCOMPARE(analysis.findings().solution->route.length(), 60);
        app.preview().setLoop({});
        QVERIFY(rated(app).difficulty->value > 10);
    }

    void aDroppedFolderShowsWherePeopleWereHit()
    {
        const QDir folder(scratchPath("class"));
        folder.mkpath(".");
        for (const auto& [name, profile] : {std::pair("ada", spoiled()), {"other", profileOf(patternText({}))}}) {
            Recording recording(profile, {});
            while (recording.world().isRunning() && recording.world().step < 130)
                recording.step({Key::Left});
            putFile(folder.filePath(name + QString(".replay.json")), replayBytes(recording.replay()));
        }
        putFile(folder.filePath("torn.replay.json"), "{");
        Studio app(spoiled());
        app.window().files().open(folder.path());
        const LoggedHit hit = rated(app).peoplesHits.byEmitter.at("crush").hits.at(0).hit;
        QVERIFY(hit.position.x < 10);
        VERIFY_SAYS(child<QLabel>(app.window(), "people").text(),
                    {"Replays: 1,", "“other.replay.json” is of another game", "“torn.replay.json” cannot be read"});
        const QImage with = app.canvas().grab().toImage();
        click(child(app.window(), "Forget Them"));
        QCOMPARE(rated(app).people, 0U);
        QVERIFY(app.canvas().grab().toImage() != with);
    }
};

GRAZE_SUITE(DifficultyPanelTest);

} // namespace difficulty_panel_test

#include "DifficultyPanelTest.moc"
