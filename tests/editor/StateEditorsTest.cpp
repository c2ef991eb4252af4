// The inspector's editors of triggers, variables, conditions and curves.
#include "editor/inspector/CurveDialog.h"
#include "editor/inspector/CurveGraph.h"
#include "editor/inspector/FormulaDialog.h"
#include "editor/inspector/Inspector.h"
#include "tests/editor/support/Studio.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace state_editors_test {

using namespace graze;
using namespace graze::test;

namespace {

constexpr auto chainTrigger =
    "'constants': {'k': 2}, 'variables': {'chain': 0, 'heat': 5}, 'triggers': [{'on': 'kill', 'body': 'b', 'when': "
    "'y > 100', 'set': {'chain': 'chain + 1'}, 'gives': {'score': '100*chain', 'lives': -1}}]";

QString sentence(Studio& app)
{
    return child<QLabel>(app.window(), "sentence").text();
}

CurveDialog& openCurve(Studio& app, const QString& name)
{
    app.window().activateWindow();
    for (QAction* action : child<QToolButton>(app.window(), name + ": number, range or formula").menu()->actions()) {
        if (action->text() == "&Curve…")
            action->trigger();
    }
    return child<CurveDialog>(app.window());
}

} // namespace

class StateEditorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTriggerReadsAsASentenceThatFollowsEdits()
    {
        Studio app("", "'role': 'enemy'", chainTrigger);
        app.select({Part::Trigger, 0});
        QCOMPARE(sentence(app), "When “b” is shot down, and if y > 100, set chain to chain + 1, give 100*chain points, "
                                "lower the lives by 1.");
        app.pick(app.row("set"), "heat");
        app.pick(app.row("on"), "A condition");
        VERIFY_SAYS(sentence(app), {"When y > 100 comes true for the oldest “b”, set heat to heat + 1, give"});
        click(child(app.row("set"), "Do not set variable 1"));
        QVERIFY(app.profile().triggers[0].set.empty());
        QCOMPARE(app.undoSteps(), 3);
    }

    void aNewVariableNeedsAFreeName()
    {
        Studio app("", {}, chainTrigger);
        app.select({Part::Trigger, 0});
        for (const char* name : {"K", "score", "two words", "kills"}) {
            QCOMPARE(app.undoSteps(), 0);
            QMenu* menu = child<QPushButton>(app.window(), "addAssignment").menu();
            Q_EMIT menu->aboutToShow();
            menu->actions().back()->trigger();
            auto& question = child<QInputDialog>(app.window());
            question.setTextValue(name);
            question.accept();
            app.activate();
            QCOMPARE(complaintIn(app.row("set")).isEmpty(), app.undoSteps() == 1);
        }
        VERIFY_SAYS(sentence(app), {"set kills to kills + 1"});
    }

    void variablesAreTickedAmongTheFigures()
    {
        Studio app("", {}, chainTrigger);
        app.select({Part::Game});
        for (const char* figure : {"heat", "Near misses", "Time"})
            QTest::keyClick(&child<QCheckBox>(app.row("hud.show"), figure), Qt::Key_Space);
        QCOMPARE(app.profile().hudItems, (std::vector<std::string>{"score", "lives", "grazes", "heat"}));
    }

    void aUsualConditionLeavesItsNumberToBeTyped()
    {
        Studio app("", {}, chainTrigger);
        app.select({Part::Trigger, 0});
        app.choose(child<QToolButton>(app.row("when")).menu(), "heat reaches a number\theat >= 10");
        QTest::keyClicks(&app.field("when"), "25");
        press(Qt::Key_Return);
        VERIFY_SAYS(sentence(app), {"and if heat >= 25,"});
    }

    void completionKnowsTheRunAndTheVariables()
    {
        Studio app("", {}, chainTrigger);
        app.field("speed").setFocus();
        press(Qt::Key_Return, Qt::AltModifier);
        auto& edit = child<QLineEdit>(child<FormulaDialog>(app.window()));
        for (const auto& [typed, whole] : {std::pair("playerD", "playerDistance"), {"chai", "chain"}}) {
            edit.clear();
            QTest::keyClicks(&edit, typed);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
            QCOMPARE(edit.text(), whole);
        }
    }

    void aSpeedIsDrawnOverTheAgeAndOpensAgain()
    {
        Studio app("'volleys': 1", "'actions': [{'at': 1, 'speed': 100, 'over': 2}]");
        app.select({Part::Body, 0});
        CurveDialog& dialog = openCurve(app, "Speed");
        auto& graph = child<CurveGraph>(dialog);
        drag(graph, graph.pixelOf({2, 100}), graph.pixelOf({1, 20}));
        dialog.accept();
        app.activate();
        QCOMPARE(app.undoSteps(), 1);
        QCOMPARE(app.field("speed").text(), "curve(age, 0, 100, 1, 20, 4, 100)");
        COMPARE_NEAR(velocitiesOf(after({app.profile(), invincible}, 31)), {{0, 60}}, 1e-6);

        const Profile drawn = app.profile();
        CurveDialog& again = openCurve(app, "Speed");
        COMPARE_NEAR(child<CurveGraph>(again).points(), {{0, 100}, {1, 20}, {4, 100}});
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Delete, Qt::Key_Up})
            QTest::keyClick(&child<CurveGraph>(again), key);
        QCOMPARE(app.field("speed").text(), "curve(age, 0, 100, 4, 102)");
        again.reject();
        QVERIFY(app.profile() == drawn);
        QCOMPARE(app.undoSteps(), 1);
    }

    void aPlainPatternShowsLittleThatIsNew()
    {
        Studio app("", "'actions': [{'turn': 5}]");
        app.select({Part::Body, 0});
        for (const char* key : {"attach", "target", "depth", "when", "wall", "pierce", "cancelInto"})
            QVERIFY2(!child<Inspector>(app.window()).findChild<FieldRow*>(key)->isVisible(), key);
    }
};

GRAZE_SUITE(StateEditorsTest);

} // namespace state_editors_test

#include "StateEditorsTest.moc"
