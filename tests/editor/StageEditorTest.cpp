// Making a stage by hand: paths, bosses, levels, constants, formulas, and several parts at once.
#include "app/play/PlayView.h"
#include "core/sim/Bosses.h"
#include "editor/canvas/LevelsView.h"
#include "editor/inspector/FormulaDialog.h"
#include "editor/timeline/ClipTimes.h"
#include "tests/editor/support/Studio.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>
#include <QTreeWidget>

namespace stage_editor_test {

using namespace graze;
using namespace graze::test;

namespace {

Profile duel()
{
    return loadProfile(":/gallery/37-duel.json").value();
}

void pickMore(Studio& app, const QString& choice)
{
    app.choose(child<QToolButton>(app.window(), "morePatterns").menu(), choice);
    app.settle();
}

} // namespace

class StageEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMirroredWaveIsDrawnOnTheCanvas()
    {
        Studio app("");
        app.scrubTo(0);
        app.trigger("addWave");
        click(child(app.window(), "drawPath"));
        for (const Vec2 point : {Vec2{60, 20}, {100, 300}, {300, 340}, {440, 100}})
            app.clickCanvas(point);
        press(Qt::Key_Return);
        QCOMPARE(app.workspace().mode(), Workspace::Mode::Design);
        app.dragCanvas({440, 100}, {420, 200});
        click(child(app.window(), "mirrorWave"));
        QCOMPARE(app.undoSteps(), 4);
        app.preview().seek(301);
        app.settle();
        const std::vector<Vec2> fighters = positionsOf(app.world(), "fighter");
        COMPARE_NEAR(fighters.at(0), {420, 200}, 3);
        COMPARE_NEAR(fighters.at(1), {480 - fighters[0].x, fighters[0].y}, 1e-6);
    }

    void aRainbowStackAndAStarAreTwoClicksEach()
    {
        Studio app("'count': 16, 'spread': 360");
        pickMore(app, "Rainbow");
        pickMore(app, "Stacked");
        const Group ring = groupOf(after({app.profile(), invincible}, 1), "b");
        QCOMPARE(ring.size(), 64U);
        QCOMPARE(ring.tags.back().variant, 7);
        pickMore(app, "Star");
        const std::vector<Vec2> small = positionsOf(after({app.profile(), invincible}, 1));
        const std::vector<Vec2> large = positionsOf(after({app.profile(), invincible}, 31));
        for (std::size_t i = 0; i < small.size(); i += 4)
            COMPARE_NEAR(large.at(i) - Vec2{240, 160}, (small[i] - Vec2{240, 160}) * 2.75, 1e-6);
    }

    void aPhaseIsAddedFoundOnTheTimelineAndPractised()
    {
        Studio app("");
        app.scrubTo(0);
        app.trigger("addBoss");
        click(child(app.window(), "addPhase"));
        await([&] { return app.preview().schedule().spans.size() == 2; });
        app.select({Part::Game});
        const TimelineLayout layout = app.timeline().currentLayout();
        QTest::mouseClick(app.timeline().viewport(), Qt::LeftButton, {},
                          QPointF(layout.xOf(30), layout.phaseStrip().center().y()).toPoint());
        QCOMPARE(app.preview().playhead(), 1202);
        QVERIFY(app.document().selection().phase == 1U);
        app.trigger("practise");
        app.settle();
        QCOMPARE(app.workspace().mode(), Workspace::Mode::Play);
        QCOMPARE(oldestPhase(app.world()).value().memory->phaseFirst, app.world().step + 1);
    }

    void aPhaseThatOnlyShootingBringsOnIsPractised()
    {
        Studio app(profileOf(
            "'player': {'weapon': 'gun'}, 'bodies': {'s': {'role': 'shot'}, 'boss': {'role': 'enemy', 'phases': "
            "[{'hp': 2}, {'hp': 900}]}}, 'emitters': {'gun': {'body': 's', 'angle': 0, 'speed': 900, 'interval': "
            "0.1}, 'e': {'body': 'boss', 'speed': 0, 'volleys': 1}}, 'timeline': [{'emitter': 'e', 'x': 100, 'y': "
            "99}]"));
        app.select(phasePlace(1, 1));
        app.trigger("practise");
        await([&] { return app.workspace().mode() == Workspace::Mode::Play; });
        app.settle();
        QCOMPARE(oldestPhase(app.world()).value().memory->phase, 1U);
    }

    void theTimelineFollowsWhatItAssumes()
    {
        Studio app(duel());
        const auto firstEnd = [&] {
            return app.preview().schedule().spans.empty() ? Schedule::Span::End::Open
                                                          : app.preview().schedule().spans[0].end;
        };
        await([&] { return firstEnd() == Schedule::Span::End::Timeout; });
        app.trigger("standInFires");
        await([&] { return firstEnd() == Schedule::Span::End::Damage; });
        QVERIFY(app.preview().schedule().spans[0].last < 600);
    }

    void aClipThatWaitsIsDrawnWhereItStarts()
    {
        Studio app(loadProfile(dataPath("stage-sink.json")).value());
        await([&] { return app.preview().startOf(4).comes; });
        const World end = after({app.profile(), invincible}, 600);
        COMPARE_NEAR(app.preview().startOf(4).seconds, end.setup->seconds(end.clips[4].first - 1));
        COMPARE_NEAR(app.preview().schedule().clips[0].volleys, {1, 19, 37});
        app.select({Part::Clip, 0});
        enter(app.field("name"), "prelude");
        QCOMPARE(app.profile().timeline[3].after.value(), "prelude");
    }

    void levelsArePickedAndCompared()
    {
        Studio app(duel());
        app.trigger("compareLevels");
        const auto& levels = child<LevelsView>(app.window());
        await([&] { return levels.worldOf(2).step == app.preview().playhead(); });
        for (const std::size_t level : {0, 2})
            QCOMPARE(hashOf(levels.worldOf(level)),
                     hashOf(after({duel(), {.rank = duel().levels[level].rank, .invincibleUntil = never}},
                                  app.preview().playhead())));
        app.trigger("playMode");
        press(Qt::Key_3);
        QCOMPARE(app.world().setup->rank, 0.9);
        QVERIFY(!app.document().isModified());
        press(Qt::Key_Space);
        press(Qt::Key_1);
        QCOMPARE(app.world().setup->rank, 0.9);
    }

    void aConstantsSliderMovesThePausedFrame()
    {
        Studio app("'speed': 'k', 'volleys': 1", {}, "'constants': {'k': 20}");
        app.select({Part::Constant, 0});
        auto& slider = child<QSlider>(app.window(), "k");
        drag(slider, QPointF(slider.width() / 3.0, slider.height() / 2.0),
             QPointF(slider.width() + 50, slider.height() / 2.0));
        app.settle();
        QCOMPARE(app.undoSteps(), 1);
        COMPARE_NEAR(velocitiesOf(app.world()), {{0, 60}});
        VERIFY_SAYS(child<QToolButton>(child(app.window(), "users")).text(), {"e"});
    }

    void theFormulaEditorCompletesPlotsAndCanBeCancelled()
    {
        Studio app("'count': 4");
        app.field("speed").setFocus();
        press(Qt::Key_Return, Qt::AltModifier);
        auto& dialog = child<FormulaDialog>(app.window());
        auto& edit = child<QLineEdit>(dialog);
        type(edit, "100 + 10*i + vol");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(edit.text(), "100 + 10*i + volley");
        COMPARE_NEAR(dialog.plotted(), {{0, 100}, {1, 110}, {2, 120}, {3, 130}});
        QCOMPARE(app.undoSteps(), 1);
        dialog.reject();
        QCOMPARE(app.undoSteps(), 0);
        QVERIFY(app.profile().emitters[0].speed == Value(120.0));
    }

    void theOutlineFindsAndEditsSeveralParts()
    {
        Studio app(duel());
        auto& tree = child<QTreeWidget>(app.window(), "Outline");
        type(child<QLineEdit>(app.window(), "Search the parts"), "ES");
        QList<QTreeWidgetItem*> found;
        for (QTreeWidgetItemIterator item(&tree,
                                          QTreeWidgetItemIterator::NotHidden | QTreeWidgetItemIterator::Selectable);
             *item; ++item)
            found << *item;
        QCOMPARE(found.size(), 6); // The rules, two emitters, and the boss with two of its phases.
        for (const int index : {1, 2})
            QTest::mouseClick(tree.viewport(), Qt::LeftButton, index == 1 ? Qt::NoModifier : Qt::ControlModifier,
                              tree.visualItemRect(found[index]).center());
        enter(app.field("interval"), "2");
        QCOMPARE(std::ranges::count(app.profile().emitters, Value(2.0), &Emitter::interval), 2);
        QCOMPARE(app.undoSteps(), 1);
        app.trigger("addPath");
        QVERIFY(!tree.currentItem()->isHidden());
    }

    void aPatternShowsNothingOfStages()
    {
        Studio app("");
        QVERIFY(app.timeline().currentLayout().phaseStrip().isEmpty());
        QVERIFY(!app.window().findChild<QAction*>("level")->isVisible());
        app.trigger("duplicate");
        Emitter copy = app.profile().emitters[1];
        copy.name = "e";
        QVERIFY(copy == app.profile().emitters[0]);
    }
};

GRAZE_SUITE(StageEditorTest);

} // namespace stage_editor_test

#include "StageEditorTest.moc"
