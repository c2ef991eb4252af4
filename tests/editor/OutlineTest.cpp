// The outline shows what belongs together as one thing, and works on any selection of its rows.
#include "core/authoring/Uses.h"
#include "editor/outline/OutlineTree.h"
#include "tests/editor/support/Studio.h"

namespace outline_test {

using namespace graze;
using namespace graze::test;

namespace {

Profile wingedBoss()
{
    return profileOf(R"(
        'variables': {'chain': 0}, 'player': {'options': 'pods'},
        'bodies': {
            'pod': {'role': 'decor', 'attach': 'position'}, 'wing': {'role': 'enemy', 'attach': 'rotation'},
            'boss': {'role': 'enemy', 'actions': [{'emit': 'wings'}],
                     'phases': [{'name': 'one', 'timeout': 2}, {'name': 'two', 'timeout': 2}]}},
        'emitters': {'pods': {'body': 'pod', 'volleys': 1}, 'wings': {'body': 'wing', 'volleys': 1},
                     'boss': {'body': 'boss', 'volleys': 1, 'speed': 0}},
        'timeline': [{'name': 'boss', 'emitter': 'boss', 'x': 240, 'y': 100}],
        'triggers': [{'on': 'kill', 'body': 'wing', 'set': {'chain': 'chain + 1'}, 'gives': {'score': '9*chain'}}])");
}

/// A clip every second, in groups of eight, and the last first in the file.
Profile longStage()
{
    Profile profile = profileOf(patternText("'volleys': 1"));
    profile.timeline.resize(200, profile.timeline[0]);
    for (std::size_t k = 0; k < 200; ++k) {
        profile.timeline[199 - k].start = static_cast<double>(k);
        profile.timeline[199 - k].group = "part " + std::to_string(k / 8);
    }
    return profile;
}

OutlineTree& treeOf(Studio& app)
{
    return static_cast<OutlineTree&>(child<QTreeWidget>(app.window(), "Outline"));
}

QTreeWidgetItem* rowNamed(Studio& app, const QString& text)
{
    return treeOf(app).findItems(text, Qt::MatchRecursive).value(0);
}

/// As `boss(one two)`.
QString branchOf(const QTreeWidgetItem* item)
{
    QStringList inner;
    for (int k = 0; k < item->childCount(); ++k)
        inner << branchOf(item->child(k));
    return item->text(0) + (inner.isEmpty() ? QString() : '(' + inner.join(' ') + ')');
}

void clickRow(Studio& app, const QString& text, Qt::KeyboardModifiers modifiers = {})
{
    OutlineTree& tree = treeOf(app);
    tree.scrollToItem(rowNamed(app, text));
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, modifiers, tree.visualItemRect(rowNamed(app, text)).center());
}

void renameRow(Studio& app, const QString& text, const QString& name)
{
    clickRow(app, text);
    press(Qt::Key_F2);
    enter(child<QLineEdit>(treeOf(app)), name);
    app.settle();
}

} // namespace

class OutlineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBossIsOneRowWithAllThatBelongsToIt()
    {
        Studio app(wingedBoss());
        QCOMPARE(branchOf(rowNamed(app, "Bodies")), "Bodies(boss(one two wing Emitter Clip))");
        QCOMPARE(branchOf(rowNamed(app, "Player")), "Player(pod)");
        QCOMPARE(branchOf(rowNamed(app, "Emitters")), "Emitters(pods wings)");
        QCOMPARE(branchOf(rowNamed(app, "Triggers")), "Triggers(On kill (wing): chain = chain + 1, score +9*chain)");

        renameRow(app, "boss", "queen");
        app.trigger("duplicate");
        QCOMPARE(branchOf(rowNamed(app, "Bodies")),
                 "Bodies(queen(one two wing Emitter Clip) queen 2(one two Emitter Clip))");
        clickRow(app, "queen 2");
        app.trigger("remove"); // With no question, since nothing else goes.
        QCOMPARE(app.profile().timeline.size(), 1U);
        QCOMPARE(app.undoSteps(), 3);
    }

    void partsOfSeveralKindsAreCutAndPastedInOneStepEach()
    {
        Studio app(wingedBoss());
        app.trigger("addWall");
        clickRow(app, "Wall 1");
        for (const char* text : {"two", "pods", "pod"})
            clickRow(app, text, Qt::ControlModifier);
        const std::vector<Place> selected = app.document().selectedParts();
        QCOMPARE(selected.size(), 4U);
        press(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(app.profile().walls.empty() && !rowNamed(app, "two") && !rowNamed(app, "pods"));

        app.select({Part::Rules});
        app.trigger("paste");
        VERIFY_SAYS(app.takeError(), {"Select a body"});
        app.activate();
        clickRow(app, "one");
        app.trigger("paste");
        QCOMPARE(branchOf(rowNamed(app, "Bodies")), "Bodies(boss(one two wing Emitter Clip) pod)");
        QCOMPARE(treeOf(app).selectedItems().size(), 4);
        QCOMPARE(app.undoSteps(), 3);
        app.document().undoStack().setIndex(1);
        QVERIFY(app.document().selectedParts() == selected);
    }

    void aPhaseIsMovedByKeys()
    {
        Studio app(wingedBoss());
        clickRow(app, "two");
        for (int time = 0; time < 2; ++time)
            press(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(branchOf(rowNamed(app, "boss")), "boss(two one wing Emitter Clip)");
        QCOMPARE(treeOf(app).currentItem()->text(0), "two");
        QCOMPARE(app.undoSteps(), 1);
    }

    void aVariableIsRenamedEverywhereAndKeptWhileAFormulaReadsIt()
    {
        Studio app(wingedBoss());
        renameRow(app, "chain", "combo");
        QVERIFY(rowNamed(app, "On kill (wing): combo = combo + 1, score +9*combo"));
        app.trigger("remove");
        VERIFY_SAYS(app.takeError(), {"Trigger", "combo"});
        app.trigger("addVariable");
        app.trigger("addTrigger");
        QVERIFY(rowNamed(app, "On kill: counter = counter + 1"));
        app.select({Part::Variable, 1});
        app.trigger("remove");
        QCOMPARE(app.profile().triggers.size(), 1U);
    }

    void aGroupFoldsAndIsCopiedInThreeActions()
    {
        Studio app(longStage());
        QCOMPARE(rowNamed(app, "Clips")->childCount(), 25);
        QCOMPARE(rowNamed(app, "Clips")->child(0)->text(0), "part 0");
        app.preview().seekSeconds(300);
        clickRow(app, "part 2");
        press(Qt::Key_C, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
        std::vector<double> starts;
        for (const Place clip : app.document().selectedParts())
            starts.push_back(partAt<Clip>(app.profile(), clip).start);
        QCOMPARE(starts, (std::vector<double>{307, 306, 305, 304, 303, 302, 301, 300}));
        QCOMPARE(treeOf(app).selectedItems(), QList{rowNamed(app, "part 25")});
        QVERIFY(!rowNamed(app, "part 25")->isExpanded());

        renameRow(app, "part 25", "encore");
        QCOMPARE(std::ranges::count(app.profile().timeline, "encore", &Clip::group), 8);
        app.document().selectParts({{Part::Clip, 190}});
        QVERIFY(rowNamed(app, "part 1")->isExpanded() && !rowNamed(app, "part 0")->isExpanded());
    }

    void anEmitterThatIsCutComesBackWithAllItsClips()
    {
        Studio app(longStage());
        app.select({Part::Emitter});
        app.trigger("cut");
        QVERIFY(app.profile().timeline.empty());
        app.preview().seek(0);
        app.trigger("paste");
        QVERIFY(app.profile() == longStage());
    }

    void aNewStageTakesWavesAndABoss()
    {
        Studio app(profileOf(""));
        app.trigger("newStage");
        for (const char* action : {"addWave", "addWave", "addBoss", "addScroll"})
            app.trigger(action);
        QCOMPARE(branchOf(rowNamed(app, "Clips")), "Clips(Scroll at 60 px/s wave on path wave on path 2 Scroll stops)");
        QVERIFY(app.profile().player.weapon && app.profile().rules.clear && app.profile().canvas.layers.at(0).ground);
        clickRow(app, "fighter");
        app.trigger("addTrigger");
        clickRow(app, "fighter");
        app.trigger("mirroredCopy"); // The trigger uses the body too, but leads to no clip.
        QVERIFY(partAt<Clip>(app.profile(), app.document().selection()).mirror);
    }
};

GRAZE_SUITE(OutlineTest);

} // namespace outline_test

#include "OutlineTest.moc"
