// A whole stage on the timeline: shared tracks, groups, the rubber band, the actions of a phase, and the plots.
#include "editor/timeline/PlotStrip.h"
#include "editor/timeline/TrackPainter.h"
#include "tests/editor/support/Studio.h"

#include <QDockWidget>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>

namespace tracks_test {

using namespace graze;
using namespace graze::test;

namespace {

const QByteArray queen = "'queen': {'role': 'enemy', 'phases': [{'name': 'One', 'timeout': 10}, {'name': 'Two', "
                         "'timeout': 10, 'actions': [{'at': 1, 'emit': 'e', 'over': 3}, {'at': 2, 'turn': 90, "
                         "'every': 2}]}, {'name': 'Three', 'timeout': 10}]}";

/// A clip starts each second, and lasts that long.
Profile stageOf(int clips, double seconds)
{
    Profile profile = profileOf("'bodies': {'b': {'life': 0.5}, " + queen +
                                "}, 'emitters': {'e': {'body': 'b', 'angle': 0}, 'entry': {'body': 'queen', 'speed': "
                                "0, 'volleys': 1}}, 'timeline': [{'emitter': 'e', 'x': 20, 'y': 90}]");
    profile.timeline.resize(static_cast<std::size_t>(clips), profile.timeline[0]);
    for (int k = 0; Clip & clip : profile.timeline) {
        clip.start = k++;
        clip.duration = seconds;
    }
    return profile;
}

/// The boss comes at 5 s, so its phases begin a step after 5, 15 and 25 s.
Profile bossFight()
{
    Profile profile = stageOf(1, 1);
    profile.timeline[0].emitter = "entry";
    profile.timeline[0].start = 5;
    return profile;
}

constexpr double secondPhase = 15 + 1 / 60.0;

QPointF pointOf(Studio& app, std::size_t clip)
{
    return boxOf(app.timeline().currentLayout(), *app.timeline().barOf({Part::Clip, clip})).center();
}

void clickAt(Studio& app, QPointF point, Qt::KeyboardModifiers modifiers = {})
{
    QTest::mouseClick(app.timeline().viewport(), Qt::LeftButton, modifiers, point.toPoint());
    app.settle();
}

QPointF phasePoint(Studio& app, double seconds)
{
    await([&] { return app.preview().schedule().spans.size() == 3; });
    const TimelineLayout layout = app.timeline().currentLayout();
    return {layout.xOf(seconds), layout.phaseStrip().center().y()};
}

void openSecondPhase(Studio& app)
{
    const QPoint point = phasePoint(app, 20).toPoint();
    clickAt(app, point);
    QTest::mouseDClick(app.timeline().viewport(), Qt::LeftButton, {}, point);
    QTest::mouseRelease(app.timeline().viewport(), Qt::LeftButton, {}, point);
    app.settle();
}

std::vector<double> startsOf(const Profile& profile, std::size_t from = 0)
{
    std::vector<double> starts;
    for (std::size_t k = from; k < profile.timeline.size(); ++k)
        starts.push_back(profile.timeline[k].start);
    return starts;
}

QStringList phaseNames(Studio& app)
{
    QStringList names;
    for (const Phase& phase : app.profile().bodies[1].phases)
        names << shown(*phase.name);
    return names;
}

} // namespace

class TracksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoHundredClipsShowEightTracksOnALaptop()
    {
        Profile profile = stageOf(200, 10);
        profile.timeline[0].emitter = "entry";
        profile.timeline[1].scroll = 40;
        Studio app("");
        app.window().resize(1366, 700); // A screen of 768 px, less a title bar and a panel.
        app.document().reset(profile);
        await([&] { return !app.preview().schedule().spans.empty(); });
        app.timeline().zoomBy(2);
        app.settle();
        QCOMPARE(app.window().size(), QSize(1366, 700));
        QCOMPARE(app.timeline().tracks().count(), 10U);
        const TimelineLayout layout = app.timeline().currentLayout();
        QVERIFY(layout.hasPhases && layout.plots == 1);
        QTRY_VERIFY(layout.track(7).bottom() <= app.timeline().viewport()->height()); // The docks are laid out later.
        QVERIFY(app.canvas().height() >= 300 && app.canvas().width() >= 700);
    }

    void theTracksHoldStillWhileAnEditIsRun()
    {
        Studio app(loadProfile(":/profiles/assault.json").value());
        await([&] { return app.preview().schedule().spans.size() == 7; });
        const Tracks before = app.timeline().tracks();
        app.document().edit("remove", [](Profile& profile) { profile.timeline.erase(profile.timeline.begin()); });
        QCOMPARE(app.timeline().tracks().count(), before.count());
        QVERIFY(app.timeline().tracks().extent == before.extent);
    }

    void oneKeyGivesTheCanvasTheWindowAndBack()
    {
        Studio app(stageOf(20, 3));
        const QSize before = app.canvas().size();
        press(Qt::Key_F12);
        app.settle();
        QCOMPARE(app.canvas().width(), app.window().width());
        for (const QDockWidget* dock : app.window().findChildren<QDockWidget*>())
            QVERIFY(!dock->isVisible());
        press(Qt::Key_Home);
        QCOMPARE(app.preview().playhead(), 0);
        press(Qt::Key_F12);
        app.settle();
        QCOMPARE(app.canvas().size(), before);
    }

    void eightClipsAreCopiedByABandAndTwoKeys()
    {
        Studio app(stageOf(12, 0.5));
        app.scrubTo(14);
        drag(*app.timeline().viewport(), app.timelinePoint(1, 1.75), app.timelinePoint(0, 9.75));
        press(Qt::Key_C, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(startsOf(app.profile(), 12), std::vector<double>({14, 15, 16, 17, 18, 19, 20, 21}));
    }

    void clicksWithCtrlOrShiftSelectClipsThatDragAsAWhole()
    {
        Studio app(stageOf(4, 3));
        clickAt(app, pointOf(app, 1));
        clickAt(app, pointOf(app, 2), Qt::ControlModifier);
        clickAt(app, pointOf(app, 3), Qt::ShiftModifier);
        clickAt(app, pointOf(app, 2), Qt::ControlModifier);
        app.dragTimeline(1, 2.5, 12.5);
        QCOMPARE(startsOf(app.profile()), std::vector<double>({0, 11, 2, 13}));
        QCOMPARE(app.undoSteps(), 1);
    }

    void escapeGivesUpADrag()
    {
        Studio app(stageOf(4, 3));
        QWidget* view = app.timeline().viewport();
        const QPointF to = pointOf(app, 1) + QPointF(90, 0);
        QTest::mousePress(view, Qt::LeftButton, {}, pointOf(app, 1).toPoint());
        QMouseEvent move(QEvent::MouseMove, to, view->mapToGlobal(to), {}, Qt::LeftButton, {});
        QApplication::sendEvent(view, &move);
        QVERIFY(app.profile().timeline[1].start > 1);
        press(Qt::Key_Escape);
        QTest::mouseRelease(view, Qt::LeftButton, {}, to.toPoint());
        QCOMPARE(app.profile().timeline[1].start, 1);
        QCOMPARE(app.undoSteps(), 0);
    }

    void aGroupIsMadeNamedFoldedAndMoved()
    {
        Studio app(stageOf(3, 4));
        clickAt(app, pointOf(app, 0));
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        enter(child<QLineEdit>(app.timeline()), "ambush");
        QCOMPARE(app.workspace().mode(), Workspace::Mode::Design);
        QCOMPARE(std::ranges::count(app.profile().timeline, "ambush", &Clip::group), 3);
        QCOMPARE(app.timeline().tracks().count(), 4U);
        clickAt(app, foldArrowOf(app.timeline().currentLayout(), app.timeline().tracks().bars[0]).center());
        QCOMPARE(app.timeline().tracks().count(), 1U);
        app.dragTimeline(0, 3, 13);
        QCOMPARE(startsOf(app.profile()), std::vector<double>({10, 11, 12}));
        press(Qt::Key_F2);
        enter(child<QLineEdit>(app.timeline()), "second ambush");
        QCOMPARE(app.profile().timeline[2].group.value(), "second ambush");
        QCOMPARE(app.timeline().tracks().count(), 1U);
        app.trigger("ungroup");
        QCOMPARE(app.timeline().tracks().count(), 3U);
    }

    void groupsThatDoNotOverlapShareTracks()
    {
        Profile profile = stageOf(40, 2);
        for (int k = 0; Clip & clip : profile.timeline) {
            clip.group = std::to_string(k / 10);
            clip.start += 5 * std::floor(k++ / 10.0);
        }
        Studio app(profile);
        QCOMPARE(app.timeline().tracks().count(), 3U);
        app.trigger("foldGroups");
        QCOMPARE(app.timeline().tracks().count(), 1U);
    }

    void theAnalysisFoldsIntoOneStrip()
    {
        Studio app("");
        const QPointF header(40, TimelineLayout::rulerHeight + 8);
        const double top = app.timeline().currentLayout().tracksTop();
        clickAt(app, header);
        QCOMPARE(app.timeline().currentLayout().tracksTop(),
                 TimelineLayout::rulerHeight + TimelineLayout::foldedHeight);
        clickAt(app, header);
        QCOMPARE(app.timeline().currentLayout().tracksTop(), top);
    }

    void aPhaseOpensAndItsActionsAreRetimed()
    {
        Studio app(bossFight());
        openSecondPhase(app);
        QVERIFY(app.timeline().opened() == phasePlace(1, 1));
        const auto action = [&](std::size_t k) { return app.profile().bodies[1].phases[1].actions.at(k); };
        app.dragTimeline(0, secondPhase + 2.5, secondPhase + 6.5);
        app.dragTimeline(0, secondPhase + 8, secondPhase + 9);
        QVERIFY(action(0).at == Value(5.0) && action(0).over == Value(4.0));
        app.dragTimeline(1, secondPhase + 4, secondPhase + 3);
        QVERIFY(action(1).at == Value(2.0) && action(1).every == Value(1.0));
        QCOMPARE(app.undoSteps(), 3);
        press(Qt::Key_Escape);
        QVERIFY(!app.timeline().opened());
        QVERIFY(app.timeline().barOf({Part::Clip, 0}));
    }

    void anActionIsAddedAtThePlayheadAndDeleted()
    {
        Studio app(bossFight());
        openSecondPhase(app);
        app.preview().seekSeconds(secondPhase + 7);
        const auto actions = [&] { return app.profile().bodies[1].phases.at(1).actions; };
        const QWidget& trail = child(app.window(), "timelineTrail");
        app.choose(child<QToolButton>(trail, "Add Action").menu(), "Stop");
        QVERIFY(actions().at(2).at == Value(7.0));
        press(Qt::Key_Delete);
        QCOMPARE(actions().size(), 2U);
        app.document().selectParts({phasePlace(1, 1)});
        press(Qt::Key_Delete);
        QCOMPARE(phaseNames(app).size(), 3);
        click(child<QToolButton>(trail));
        QVERIFY(!app.timeline().opened());
    }

    void aBodysActionsCountFromItsBirth()
    {
        Profile profile = profileOf(patternText("", "'actions': [{'at': 1, 'speed': 0, 'over': 0.5}]"));
        profile.timeline[0].start = 9;
        Studio app(profile);
        await([&] { return app.preview().schedule().births.at(0).has_value(); });
        clickAt(app, pointOf(app, 0));
        press(Qt::Key_E);
        const Range bar = app.timeline().barOf({Part::Action})->seconds;
        app.preview().seekSeconds(bar.min);
        app.settle();
        COMPARE_NEAR(velocitiesOf(app.world()).at(0), Vec2{0, 120});
        app.preview().seekSeconds((bar.min + bar.max) / 2);
        app.settle();
        COMPARE_NEAR(velocitiesOf(app.world()).at(0), Vec2{0, 60});
    }

    void phasesAreReorderedByMouseAndKeys()
    {
        Studio app(bossFight());
        drag(*app.timeline().viewport(), phasePoint(app, 10), phasePoint(app, 32));
        QCOMPARE(phaseNames(app), QStringList({"Two", "Three", "One"}));
        QCOMPARE(app.undoSteps(), 1);
        press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(phaseNames(app), QStringList({"Two", "One", "Three"}));
    }

    void aPatternDroppedOnAPhaseBecomesItsAttack()
    {
        Studio app(bossFight());
        const std::unique_ptr<QMimeData> data(PartActions::mimeDataOf(loadProfile(":/gallery/08-flower.json").value()));
        const QPointF at = phasePoint(app, 20);
        QDragEnterEvent arrival(at.toPoint(), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(app.timeline().viewport(), &arrival);
        QApplication::sendEvent(app.timeline().viewport(), &drop);
        const Phase& phase = partAt<Phase>(app.profile(), app.document().selection());
        QCOMPARE(phase.name.value(), "Flower");
        QVERIFY(std::holds_alternative<Action::Turn>(phase.actions.at(0).effect));
        QVERIFY(phase.actions.at(2).effect == Action::Effect(Action::Emit{"leaves"}) &&
                phase.actions[2].at == Value(2.0));
        QCOMPARE(app.profile().timeline.size(), 1U);
        QCOMPARE(app.undoSteps(), 1);
    }

    void theGroundAndVariablesArePlotted()
    {
        Studio app(profileOf("'variables': {'ticks': 5}, 'triggers': [{'on': 'step', 'set': {'ticks': 'ticks + 1'}}],"
                             "'timeline': [{'scroll': 80, 'start': 1, 'duration': 2}]"));
        app.choose(child<QToolButton>(app.timeline(), "Watch variables, the rank or the score").menu(), "Rank");
        app.settle();
        const TimelineLayout layout = app.timeline().currentLayout();
        const auto valueOf = [&](std::size_t plot, Step step) {
            return PlotStrip{layout, app.preview(), plot}.valueAt(step);
        };
        QCOMPARE(layout.plots, 3U);
        QCOMPARE(valueOf(0, 30), "0 px/s");
        QCOMPARE(valueOf(0, 120), "40 px/s");
        QCOMPARE(valueOf(0, 200), "80 px/s");
        QCOMPARE(valueOf(1, 100), "0.5");
        QCOMPARE(valueOf(2, 100), "105");
    }
};

GRAZE_SUITE(TracksTest);

} // namespace tracks_test

#include "TracksTest.moc"
