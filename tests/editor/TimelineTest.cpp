// Time in the design view: clips, the playhead and the preview, and the problems, gallery and exports that use them.
#include "core/authoring/Warnings.h"
#include "editor/canvas/ExportDialog.h"
#include "editor/document/PartActions.h"
#include "editor/outline/ProblemList.h"
#include "tests/editor/support/Studio.h"

#include <QDockWidget>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>

namespace timeline_test {

using namespace graze;
using namespace graze::test;

namespace {

/// Ten seconds long. `a` runs from 1 s to 5 s, and `b` from 2.23 s to 8.23 s.
Profile twoClips()
{
    return profileOf("'rules': {'survive': 10}, 'bodies': {'a': {}, 'b': {}},"
                     "'emitters': {'a': {'body': 'a'}, 'b': {'body': 'b'}}, 'timeline': ["
                     "{'emitter': 'a', 'start': 1, 'duration': 4, 'x': 100},"
                     "{'emitter': 'b', 'start': 2.23, 'duration': 6, 'x': 400}]");
}

Vec2 startAndDuration(Studio& app)
{
    return {app.profile().timeline[0].start, app.profile().timeline[0].duration.value_or(-1)};
}

void clickItem(QListWidget& list, int row)
{
    list.scrollToItem(list.item(row));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
}

template <class List>
List& bringUp(Studio& app, const QString& dock)
{
    app.window().findChild<QDockWidget*>(dock)->raise();
    app.settle();
    return child<List>(child(app.window(), dock));
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void clipIsMovedAndResizedInOneStepEach()
    {
        Studio app(twoClips());
        app.dragTimeline(0, 3, 5);
        COMPARE_NEAR(startAndDuration(app), Vec2{3, 4});
        app.dragTimeline(0, 7, 9);
        COMPARE_NEAR(startAndDuration(app), Vec2{3, 6});
        app.dragTimeline(0, 3, 5);
        COMPARE_NEAR(startAndDuration(app), Vec2{5, 4});
        app.dragTimeline(0, 7, -1);
        COMPARE_NEAR(startAndDuration(app), Vec2{0, 4});
        QCOMPARE(app.undoSteps(), 4);
        QVERIFY(app.showsStraightRun());
    }

    void clipSnapsToItsNeighbourUnlessCtrlIsHeld()
    {
        Studio app(twoClips());
        app.dragTimeline(0, 3, 4.25);
        COMPARE_NEAR(startAndDuration(app).x, 2.23);
        press(Qt::Key_Z, Qt::ControlModifier);
        app.dragTimeline(0, 3, 4.25, Qt::ControlModifier);
        COMPARE_NEAR(startAndDuration(app).x, 2.25);
    }

    void muteIsSavedAndSoloIsNot()
    {
        Studio app(twoClips());
        const auto clickAt = [&](const QRectF& button) {
            QTest::mouseClick(app.timeline().viewport(), Qt::LeftButton, {}, button.center().toPoint());
            app.settle();
            return std::pair(groupOf(app.world(), "a").size(), groupOf(app.world(), "b").size());
        };
        const TimelineLayout layout = app.timeline().currentLayout();
        using Counts = std::pair<std::size_t, std::size_t>;
        QCOMPARE(clickAt(layout.soloButton(0)), Counts(3, 0));
        QCOMPARE(clickAt(layout.soloButton(0)), Counts(3, 2));
        QCOMPARE(app.undoSteps(), 0);
        QCOMPARE(clickAt(layout.muteButton(0)), Counts(0, 2));
        QVERIFY(app.profile().timeline[0].muted);
    }

    void keysStepByFramesAndSeconds()
    {
        Studio app(twoClips());
        app.scrubTo(3);
        press(Qt::Key_Left);
        QCOMPARE(app.preview().playhead(), 179);
        press(Qt::Key_Right, Qt::ShiftModifier);
        press(Qt::Key_Right);
        QCOMPARE(app.preview().playhead(), 240);
        QVERIFY(app.showsStraightRun());
        press(Qt::Key_Home);
        press(Qt::Key_Left);
        QCOMPARE(app.preview().playhead(), 0);
    }

    void previewStaysInsideItsLoop()
    {
        Studio app(twoClips());
        app.dragTimeline(-1, 6, 6.5, Qt::ShiftModifier);
        QVERIFY(app.preview().loop() == (Range{6, 6.5}));
        std::vector<Step> seen;
        const QObject watching;
        connect(&app.preview(), &Preview::frameChanged, &watching, [&] {
            if (app.preview().playhead() != 240)
                seen.push_back(app.preview().playhead());
        });
        app.letTimePass(true);
        press(Qt::Key_Space);
        await([&] { return !std::ranges::is_sorted(seen); });
        press(Qt::Key_Space);
        QVERIFY(std::ranges::min(seen) >= 360 && std::ranges::max(seen) <= 390);
        QVERIFY(app.showsStraightRun());
    }

    void scrubbingBothWaysShowsTheStraightRun()
    {
        Studio app(kitchenSink());
        for (const double seconds : {7.5, 1.0, 6.0, 5.9}) {
            app.scrubTo(seconds);
            QCOMPARE(app.preview().playhead(), qRound(seconds * app.profile().rules.stepRate));
            QVERIFY(app.showsStraightRun());
        }
    }

    void newerEditWinsOverAHeavyOlderOne()
    {
        Studio app("'spread': 360, 'speed': 5, 'interval': 0.1");
        app.scrubTo(25);
        type(app.field("count"), "3000");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return); // Unlike `press`, it delivers no worker's result.
        QVERIFY(app.preview().isBusy());
        enter(app.field("count"), "2");
        QVERIFY(app.showsStraightRun());
    }

    void enterPlaysFromThePlayheadAndEscapeReturns()
    {
        Studio app(twoClips());
        app.dragCanvas({240, 560}, {300, 500});
        const std::vector<Vec2> previewed = positionsOf(app.world(), "a");
        press(Qt::Key_Return);
        app.settle();
        QCOMPARE(app.workspace().mode(), Workspace::Mode::Play);
        COMPARE_NEAR(positionsOf(app.world(), "a"), previewed);
        press(Qt::Key_Left);
        app.run(1);
        COMPARE_NEAR(app.world().player, Vec2{297, 500});
        press(Qt::Key_Escape);
        QCOMPARE(app.workspace().mode(), Workspace::Mode::Design);
        QCOMPARE(app.preview().playhead(), 240);
    }

    void editDuringATrialKeepsTheSolo()
    {
        Studio app(twoClips());
        app.select({Part::Clip, 0});
        app.trigger("solo");
        app.trigger("trial");
        app.settle();
        QCOMPARE(groupOf(app.world(), "b").size(), 0U);
        enter(app.field("x"), "120");
        app.settle();
        QCOMPARE(groupOf(app.world(), "b").size(), 0U);
    }

    void droppedPatternStartsWhereItLands()
    {
        Studio app(twoClips());
        const std::unique_ptr<QMimeData> data(PartActions::mimeDataOf(profileOf(patternText("'count': 9"))));
        const QPointF at = app.timelinePoint(1, 7);
        QDragEnterEvent arrival(at.toPoint(), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(app.timeline().viewport(), &arrival);
        QApplication::sendEvent(app.timeline().viewport(), &drop);
        QCOMPARE(app.profile().timeline.size(), 3U);
        QCOMPARE(app.profile().timeline[2].start, 7);
        QCOMPARE(app.undoSteps(), 1);
    }

    void warningJumpsToItsPart()
    {
        Studio app(twoClips());
        app.select({Part::Clip, 1});
        press(Qt::Key_Delete);
        auto& list = bringUp<ProblemList>(app, "problemsDock");
        await([&] { return !list.problems().empty(); });
        clickItem(list, 0);
        QVERIFY(app.document().selection() == (Place{Part::Emitter, 1}));
    }

    void stopOfTheRunIsListedAndJumpsToItsField()
    {
        Studio app("'speed': '100 / (2 - volley)'");
        app.select({Part::Game});
        auto& list = bringUp<ProblemList>(app, "problemsDock");
        await([&] { return list.item(0)->text().startsWith("Emitter “e”, Speed"); });
        VERIFY_SAYS(list.item(0)->text(), {"121"});
        clickItem(list, 0);
        QVERIFY(app.field("speed").hasFocus());
        enter(app.field("speed"), "100");
        await([&] { return list.problems().empty(); });
    }

    void galleryPatternsAreDescribedAndHaveNoWarnings()
    {
        Studio app("");
        const QFileInfoList files = QDir(":/gallery").entryInfoList();
        QVERIFY(files.size() >= 24);
        QCOMPARE(bringUp<QListWidget>(app, "galleryDock").count(), files.size());
        for (const QFileInfo& file : files) {
            const Profile pattern = loadProfile(file.filePath()).value();
            QVERIFY2(!pattern.description.empty(), qPrintable(file.fileName()));
            QCOMPARE(reportOf(warningsIn(pattern)), "");
        }
    }

    void galleryPatternIsInsertedAtThePlayheadOrOpened()
    {
        Studio app(twoClips());
        auto& list = bringUp<QListWidget>(app, "galleryDock");
        clickItem(list, 2);
        await([&] { return child(app.window(), "insertPattern").isEnabled(); });
        click(child(app.window(), "insertPattern"));
        QCOMPARE(app.profile().timeline.at(2).start, 4);
        app.willAnswer("Discard");
        click(child(app.window(), "openPattern"));
        QVERIFY(app.profile() == loadProfile(":/gallery/03-spiral.json").value());
        QCOMPARE(app.document().path(), "");
    }

    void exportWritesTheFrameAtThePlayhead()
    {
        Studio app("'speed': 60", "'hitbox': {'type': 'circle', 'r': 8}, 'look': {'color': '#00ff00'}");
        app.scrubTo(0.5);
        press(Qt::Key_E, Qt::ControlModifier);
        const QPointer dialog = &child<ExportDialog>(app.window());
        app.willChooseFile(scratchPath("frame"));
        click(child(*dialog, "Export…"));
        await([&] { return !dialog || !dialog->isVisible(); });
        const QImage picture(scratchPath("frame.png"));
        QCOMPARE(picture.size(), QSize(480, 640));
        QVERIFY(picture.pixelColor(240, 160 + 29).green() > 200);
        QVERIFY(picture.pixelColor(240, 160 + 89).green() < 100);
    }

    void theTypedEndingChoosesTheFormat()
    {
        Studio app("");
        press(Qt::Key_E, Qt::ControlModifier);
        const QPointer dialog = &child<ExportDialog>(app.window());
        app.willChooseFile(scratchPath("typed.svg"));
        click(child(*dialog, "Export…"));
        await([&] { return !dialog || !dialog->isVisible(); });
        QVERIFY(contentsOf(scratchPath("typed.svg")).contains("<svg"));
    }

    void cancelledExportLeavesNoFile()
    {
        QVERIFY(QDir().mkdir(scratchPath("cancelled")));
        {
            Studio app("'count': 50, 'spread': 360, 'interval': 0.1");
            app.trigger("exportAnimation");
            auto& dialog = child<ExportDialog>(app.window());
            auto& start = child<QPushButton>(dialog, "Export…");
            auto& end = child<QLineEdit>(dialog, "To");
            end.selectAll();
            QTest::keyClicks(&end, "2\r"); // Before the start, which is the playhead.
            QVERIFY(!start.isEnabled());
            QTest::keyClicks(&end, "60\r");
            app.willChooseFile(scratchPath("cancelled/long.gif"));
            click(start);
            QVERIFY(child<QProgressBar>(dialog).isVisible());
            click(child(dialog, "Cancel"));
            QVERIFY(dialog.isVisible() && start.isEnabled());
        }
        QVERIFY(QDir(scratchPath("cancelled")).isEmpty());
    }
};

GRAZE_SUITE(TimelineTest);

} // namespace timeline_test

#include "TimelineTest.moc"
