// The analysis in the window: the verdict follows edits, and its route can be scrubbed, watched and taken over.
#include "core/io/BuiltIn.h"
#include "tests/editor/support/Studio.h"

#include <QCheckBox>
#include <QToolButton>

namespace fairness_test {

using namespace graze;
using namespace graze::test;

namespace {

using Task = Analysis::Task;

Analysis& finish(Studio& app, Task task = Task::SafeSpots)
{
    Analysis& analysis = app.workspace().analysis;
    await([&] { return analysis.isDone(task); });
    return analysis;
}

QString verdict(Studio& app)
{
    finish(app, Task::Verdict);
    return child<QToolButton>(app.window(), "verdict").accessibleDescription();
}

Profile aimedStream()
{
    return profileOf(patternText("'aim': 'player', 'interval': 0.2, 'speed': 400", {}, "'rules': {'survive': 3}"));
}

} // namespace

class FairnessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theVerdictTurnsWithTheGap()
    {
        Studio app(loadBuiltInProfile(builtInPatterns().filter("no-way-through").at(0)));
        VERIFY_SAYS(verdict(app), {"Impossible by 4.5"});
        app.document().set({Part::Body, 0}, fieldOf(Part::Body, "hitbox"), Hitbox{Hitbox::Circle{6.5}});
        QVERIFY(!app.workspace().analysis.findings().solution);
        QCOMPARE(verdict(app), "Survivable");
    }

    void oneClickOnTheStripShowsTheTightestMoment()
    {
        Profile fan = aimedStream();
        fan.emitters[0].count = 13.0;
        fan.emitters[0].spread = 90.0;
        Studio app(fan);
        const Trace trace = finish(app).findings().trace();
        QTest::mouseClick(app.timeline().viewport(), Qt::LeftButton, {},
                          QPointF(40, app.timeline().currentLayout().roomStrip().center().y()).toPoint());
        app.settle();
        QCOMPARE(app.world().step, trace.tightest);
        COMPARE_NEAR(app.world().player, trace.positions[trace.tightest]);
        QVERIFY(app.world().player != (Vec2{240, 560}));
        app.document().set({Part::Emitter, 0}, fieldOf(Part::Emitter, "speed"), Value(300.0));
        app.settle();
        COMPARE_NEAR(app.world().player, {240, 560});
    }

    void theRouteIsWatchedToTheEndOrTakenOver()
    {
        Studio app(aimedStream());
        finish(app);
        click(child(app.window(), "Watch the route"));
        app.settle();
        app.run(500);
        QCOMPARE(app.world().outcome, Outcome::Won);
        QVERIFY(!app.session().counts());

        press(Qt::Key_R);
        app.settle();
        app.run(30);
        const Vec2 before = app.world().player;
        press(Qt::Key_Up);
        app.run(1);
        app.settle();
        app.run(9);
        QVERIFY(!app.session().isGuided());
        COMPARE_NEAR(app.world().player, before + Vec2{0, -3});
        QCOMPARE(app.world().recoversUntil, 30 + 60);
        putFile(scratchPath("taken.json"), replayBytes(app.session().replay()));
        const Replay saved = std::get<Replay>(loadStored(scratchPath("taken.json")).value());
        QCOMPARE(play(saved).world.recoversUntil, 30 + 60);
    }

    void thePanelShowsTheMaps()
    {
        Studio app("'speed': 300", {}, "'rules': {'survive': 2}");
        Analysis& analysis = finish(app);
        click(child(app.window(), "verdict"));
        for (const QString layer : {"showSafeSpots", "showReach", "showRoute"}) {
            const QImage before = app.canvas().grab().toImage();
            child<QCheckBox>(app.window(), layer).click();
            await([&] { return !analysis.task(); });
            QVERIFY2(app.canvas().grab().toImage() != before, qPrintable(layer));
        }
    }

    void nothingIsAnalysedWhileAGameRuns()
    {
        Driver app(aimedStream());
        app.session().play();
        QVERIFY(!app.workspace().analysis.task());
        app.session().pause();
        QVERIFY(app.workspace().analysis.task().has_value());
    }

    void theWindowGivesTheCommandLinesAnswer()
    {
        Profile fan = aimedStream();
        fan.emitters[0].count = 9.0;
        fan.emitters[0].spread = 90.0;
        Studio app(fan);
        const Route& route = finish(app, Task::RoomierRoute).findings().solution->route;
        QVERIFY(route.keys == solve(Question::about(fan), {1e9}).route.keys);
    }

    void aLongTimelineIsAskedAboutWholeOnRequest()
    {
        Profile late = profileOf(patternText("'volleys': 1", "'hitbox': {'type': 'aabb', 'w': 2000, 'h': 2000}"));
        late.timeline[0].start = 40;
        late.rules.stepRate = 10; // Few steps, so that a build with sanitizers has budget to spare.
        Studio app(late);
        VERIFY_SAYS(verdict(app), {"The first 30"});
        click(child(app.window(), "verdict"));
        child<QCheckBox>(app.window(), "askAboutAll").click();
        VERIFY_SAYS(verdict(app), {"Impossible by 40"});
    }
};

GRAZE_SUITE(FairnessTest);

} // namespace fairness_test

#include "FairnessTest.moc"
