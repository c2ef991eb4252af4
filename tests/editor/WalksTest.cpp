// The genre's usual mechanics, each made by hand from a new stage, and then run to see that it does what it should.
#include "core/authoring/Uses.h"
#include "editor/inspector/CurveGraph.h"
#include "editor/inspector/Inspector.h"
#include "tests/editor/support/Studio.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace walks_test {

using namespace graze;
using namespace graze::test;

namespace {

/// Counts what the user does. Each click and each drag is an action, and so is typing a value. So it takes two to
/// choose from a menu or to fill in a field, and one more if the field's section is folded.
class Walk : public Driver {
public:
    Walk()
    {
        trigger("newStage");
        settle();
    }

    void add(const QString& action)
    {
        m_actions += 2;
        trigger(action);
    }

    void go(Place place)
    {
        ++m_actions;
        select(place);
    }

    void go(Part part, std::string_view name) { go(placeNamed(profile(), part, name).value()); }

    void push(const QString& button) { push(child(inspector(), button)); }

    void push(QWidget& button)
    {
        ++m_actions;
        click(button);
    }

    /// Opens the button's menu, and chooses the entries that start with these words, each within the last.
    void menu(const QString& button, const QStringList& entries)
    {
        QWidget& opener = child(inspector(), button);
        const auto* plain = qobject_cast<QPushButton*>(&opener);
        QMenu* open = plain ? plain->menu() : qobject_cast<QToolButton*>(&opener)->menu();
        m_actions += 1 + static_cast<int>(entries.size());
        for (const QString& entry : entries) {
            Q_EMIT open->aboutToShow();
            const QList<QAction*> all = open->actions();
            const auto found = std::ranges::find_if(
                all, [&](const QAction* action) { return action->text().remove('&').startsWith(entry); });
            if (found == all.end())
                qFatal("The menu has no \"%s\"", qPrintable(entry));
            if (QMenu* inner = (*found)->menu())
                open = inner;
            else
                (*found)->trigger();
        }
        settle();
    }

    void act(const QString& behaviour) { menu("Add Action", {behaviour}); }

    void fill(const QString& key, const QString& text)
    {
        enter(child<QLineEdit>(unfolded(key)), text);
        m_actions += 2;
    }

    void set(const QString& key, const QString& choice) { set(unfolded(key), choice); }

    void set(QWidget& within, const QString& choice)
    {
        pick(within, choice);
        m_actions += 2;
    }

    /// Clicks the canvas with a tool, and puts the tool away.
    void put(Vec2 at)
    {
        DesignView& canvas = *workspace().designView;
        QTest::mouseClick(canvas.viewport(), Qt::LeftButton, {}, canvas.viewPoint(at).toPoint());
        press(Qt::Key_Escape);
        m_actions += 2;
    }

    void dragPoint(CurveGraph& graph, Vec2 from, Vec2 to)
    {
        ++m_actions;
        drag(graph, graph.pixelOf(from), graph.pixelOf(to));
    }

    /// Ends the walk, and gives the world at its start.
    World finish(const RunOptions& options = invincible)
    {
        qInfo("%d actions", m_actions);
        if (m_actions > 15)
            QTest::qFail("It takes more than 15 actions", __FILE__, __LINE__);
        return {profile(), options};
    }

private:
    Inspector& inspector() { return child<Inspector>(window()); }

    FieldRow& unfolded(const QString& key)
    {
        settle();
        m_actions += inspector().findChild<FieldRow*>(key)->isVisible() ? 0 : 1;
        return row(key);
    }

    int m_actions = 0;
};

/// Steps until the condition holds, for a minute at most.
World until(World world, const std::function<bool(const World&)>& holds, Keys keys = {})
{
    for (const Step last = world.step + 3600; !holds(world) && world.step < last && world.isRunning();)
        world = after(std::move(world), 1, keys);
    return world;
}

std::size_t numberOf(const World& world, std::string_view body)
{
    return positionsOf(world, body).size();
}

Vec2 firstOf(const World& world, std::string_view body)
{
    return positionsOf(world, body).at(0);
}

/// With the player under the body, firing, until the condition holds.
World hunt(World world, std::string_view body, const std::function<bool(const World&)>& holds, double below = 200)
{
    for (int steps = 0; !holds(world) && steps < 3600 && world.isRunning(); ++steps) {
        if (numberOf(world, body) > 0)
            world.player = firstOf(world, body) + Vec2{0, below};
        world = after(std::move(world), 1, {Key::Fire});
    }
    return world;
}

} // namespace

class WalksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRingStopsAndTurnsToThePlayer()
    {
        Walk app;
        app.add("addEmitter");
        app.push("Edit this body");
        for (const char* behaviour : {"Stop", "Face the player", "Change speed"})
            app.act(behaviour);
        const World stopped = after(app.finish(), 135);
        COMPARE_NEAR(velocitiesOf(stopped, "bullet").at(3), Vec2{});
        const Vec2 way = stopped.player - positionsOf(stopped, "bullet").at(3);
        COMPARE_NEAR(velocitiesOf(after(stopped, 60), "bullet").at(3), way * (120 / length(way)), 1e-6);
    }

    void familiarsOrbitAMovingBossAndGoWithItsPhase()
    {
        Walk app;
        app.add("addBoss");
        app.act("Wander about");
        app.push("Add Phase");
        app.go(phasePlace(app.document().selection().index, 0));
        app.menu("Add Child", {"Orbiting ring"});
        app.act("Fire while flying");
        const World first = after(app.finish(), 240);
        const World second = after(first, 60);
        QCOMPARE(numberOf(second, "satellite"), 6U);
        QVERIFY(firstOf(first, "boss") != firstOf(second, "boss"));
        const Vec2 arm = firstOf(first, "satellite") - firstOf(first, "boss");
        COMPARE_NEAR(firstOf(second, "satellite") - firstOf(second, "boss"), {-arm.y, arm.x}, 1e-6);
        QVERIFY(numberOf(second, "spark") > 0);
        const World next = after(second, 1000);
        QCOMPARE(numberOf(next, "satellite"), 0U);
        QCOMPARE(numberOf(next, "boss"), 1U);
    }

    void aLaserStaysOnItsBossAndSweeps()
    {
        Walk app;
        app.add("addBoss");
        app.act("Wander about");
        app.menu("Add Child", {"Laser"});
        const World warning = after(app.finish(), 200);
        const World late = after(warning, 125);
        COMPARE_NEAR(groupOf(warning, "laser").heading(0), 160);
        COMPARE_NEAR(groupOf(late, "laser").heading(0), 200, 1);
        COMPARE_NEAR(firstOf(late, "laser"), firstOf(late, "boss"), 1e-6);
    }

    void aCoreWaitsForItsWings()
    {
        Walk app;
        app.add("addBoss");
        const Place phase = app.document().selection();
        app.menu("Add Child", {"Mirrored pair"});
        app.go(phase);
        app.menu("Ends when: usual conditions", {"It has no children left"});
        app.push("Reset Hit points to its default");
        app.push("Reset Timeout to its default");
        app.push("Add Phase");
        const World shielded = after(app.finish(), 1500, {Key::Fire});
        QCOMPARE(numberOf(shielded, "wing"), 2U);
        QVERIFY(shielded.phaseResults.empty());
        const World bare = hunt(shielded, "wing", [](const World& world) { return !world.phaseResults.empty(); });
        QCOMPARE(numberOf(bare, "wing"), 0U);
        QVERIFY(numberOf(after(bare, 90), "bullet 2") > 0);
    }

    void aSnakeFollowsItsHead()
    {
        Walk app;
        app.add("addWave");
        app.go(Part::Emitter, "wave");
        app.fill("volleys", "1");
        app.go(Part::Body, "fighter");
        app.menu("Add Child", {"Chain"});
        const World early = after(app.finish(), 180);
        const Vec2 passed = firstOf(early, "fighter");
        QCOMPARE(numberOf(early, "segment"), 8U);
        const auto isThere = [&](const World& world) {
            return numberOf(world, "segment") == 8 && length(positionsOf(world, "segment").back() - passed) < 2;
        };
        QVERIFY(isThere(until(early, isThere)));
    }

    void aStarTurnsAsAWholeAndFallsApart()
    {
        Walk app;
        app.add("addEmitter");
        app.push("aimed");
        app.fill("interval", "2");
        app.push("Edit this body");
        app.menu("Add Child", {"Orbiting ring"});
        app.act("Detach");
        app.go(Part::Emitter, "satellite");
        app.menu("morePatterns", {"Star"});
        const auto span = [](const World& world) {
            return firstOf(world, "satellite") - positionsOf(world, "satellite").at(24);
        };
        const World early = after(app.finish(), 70);
        const Vec2 side = span(early);
        COMPARE_NEAR(span(after(early, 60)), {-side.y, side.x}, 1e-6);
        QVERIFY(length(span(after(early, 140))) > 1.5 * length(side));
    }

    void aTankTracksThePlayerAndDoesNotHurtIt()
    {
        Walk app;
        app.add("putOnGround");
        app.put({120, 200});
        app.go(Part::Body, "turret");
        app.menu("Add Child", {"Turret"});
        World world = after(app.finish({}), 30);
        const Vec2 before = firstOf(world, "turret");
        world = after(world, 5);
        COMPARE_NEAR(firstOf(world, "turret 2"), before + Vec2{0, 5}, 1e-6);
        const Vec2 way = world.player - firstOf(world, "turret 2");
        const std::size_t barrel = *indexOf(app.profile().bodies, "turret 2");
        COMPARE_NEAR(direction(orientationOf(world, barrel, 0)), way / length(way), 1e-6);
        world.player = firstOf(world, "turret");
        QCOMPARE(after(world, 1).lives, 3);
    }

    void theScrollHaltsForTheBossAndGoesOn()
    {
        Walk app;
        app.add("addScroll");
        app.add("addBoss");
        app.add("addScroll");
        app.set("after", "boss");
        app.fill("start", "0");
        app.go({Part::Rules});
        app.set("clear", shown(fieldOf(Part::Rules, "clear").leftOut));
        const World start = after(app.finish(), 30);
        COMPARE_NEAR(start.scrollSpeed, 1);
        COMPARE_NEAR(after(start, 600).scrollSpeed, 0);
        COMPARE_NEAR(after(start, 1500).scrollSpeed, 1);
    }

    void optionsCloseInAndGrowWithPower()
    {
        Walk app;
        app.go({Part::Player});
        app.menu("Add Child", {"Mirrored pair"});
        app.act("Fire while flying");
        World world = after(app.finish(), 60, {Key::Left});
        COMPARE_NEAR(firstOf(world, "option") - world.player, {-36, 8}, 1e-6);
        QCOMPARE(numberOf(world, "spark"), 0U);
        world = after(world, 60, {Key::Focus, Key::Fire});
        COMPARE_NEAR(firstOf(world, "option") - world.player, {-16, 8}, 1e-6);
        COMPARE_NEAR(velocitiesOf(world, "spark").at(0), {0, -420}, 1e-6);
        world.power = 8;
        QCOMPARE(numberOf(after(world, 5), "option"), 4U);
    }

    void shotsHomeOnEnemies()
    {
        Walk app;
        app.go(Part::Body, "shot");
        app.act("Home in");
        app.add("addBoss");
        World world = app.finish();
        world.player.x = 40;
        QCOMPARE(after(world, 900, {Key::Fire}).outcome, Outcome::Won);
    }

    void aBeamPiercesEnemies()
    {
        Walk app;
        app.go({Part::Player});
        app.menu("Add Child", {"Laser"});
        app.add("addWave");
        World world = after(app.finish(), 170);
        QCOMPARE(numberOf(world, "laser"), 0U);
        const std::vector<Vec2> fighters = positionsOf(world, "fighter");
        world.player.x = (fighters.at(2).x + fighters.at(3).x) / 2; // The path starts steeply.
        QVERIFY(after(world, 3, {Key::Fire}).score >= 200);
    }

    void bulletsBecomeScoreWhenAPhaseEnds()
    {
        Walk app;
        app.add("addBoss");
        app.push("Add Phase");
        app.go(Part::Body, "bullet");
        app.set("cancelInto", "New score item");
        World world = after(until(app.finish(), [](const World& now) { return !now.phaseResults.empty(); }), 1);
        QCOMPARE(numberOf(world, "bullet"), 0U);
        QVERIFY(numberOf(world, "medal") > 20);
        const auto isNear = [](const World& now) { return length(firstOf(now, "medal") - now.player) < 20; };
        QVERIFY(isNear(until(world, isNear)));
    }

    void bulletsFreezeTurnWhiteAndScatter()
    {
        Walk app;
        app.add("addEmitter");
        app.push("Edit this body");
        app.menu("Add Action", {"Become another body when", "Every few seconds"});
        app.menu("Choose Colour", {"White"});
        app.act("Stop");
        app.act("Scatter");
        const World before = after(app.finish(), 238);
        const World frozen = after(before, 6);
        QCOMPARE(numberOf(before, "bullet 2"), 0U);
        QCOMPARE(numberOf(frozen, "bullet"), 0U);
        COMPARE_NEAR(positionsOf(after(frozen, 40), "bullet 2"), positionsOf(frozen, "bullet 2"));
        QVERIFY(colorOf(app.profile().bodies.back()) == (Color{0xf8, 0xfa, 0xfc}));
        QVERIFY(length(velocitiesOf(after(frozen, 125), "bullet 2").at(0)) >= 60);
    }

    void aMineBurstsNearThePlayer()
    {
        Walk app;
        app.add("addEmitter");
        app.push("rain");
        app.push("Edit this body");
        app.menu("Add Action", {"Become another body when", "The player is near"});
        app.act("Burst");
        const World burst = until(app.finish(), [](const World& world) { return numberOf(world, "shard") > 0; });
        QCOMPARE(numberOf(burst, "shard"), 12U);
        COMPARE_NEAR(length(firstOf(burst, "shard") - burst.player), 76, 4);
    }

    void aBossFiresFasterAsItsHealthFalls()
    {
        Walk app;
        app.add("addBoss");
        app.go(Part::Emitter, "attack");
        app.menu("Interval: number, range or formula", {"Curve"});
        auto& dialog = child<QDialog>(app.window());
        app.set(dialog, "The share of health");
        app.dragPoint(child<CurveGraph>(dialog), {0, 0.8}, {0, 0.2});
        app.push(*child<QDialogButtonBox>(dialog).button(QDialogButtonBox::Ok));
        const World healthy = after(app.finish(), 120);
        const auto gapIn = [](const World& world) {
            const std::vector<Step> steps = firingSteps(world, 200);
            return steps.at(2) - steps.at(1);
        };
        QCOMPARE(gapIn(healthy), 48);
        World hurt = healthy;
        hurt.groups[*indexOf(app.profile().bodies, "boss")].extras[0].hp = 20;
        QCOMPARE(gapIn(hurt), 30);
    }

    void aChainMultipliesTheScoreAndRunsOut()
    {
        Walk app;
        app.add("addVariable");
        const std::string chain = app.profile().variables.at(0).name;
        app.push("Show it on screen");
        app.menu("Add Trigger", {"An enemy is shot down"});
        app.fill("gives.score", "100*" + shown(chain));
        app.menu("Usual changes to variable 1", {"Run out"});
        app.add("addWave");
        const World third = hunt(
            app.finish(), "fighter", [](const World& world) { return world.variables[0] == 3; }, 40);
        QCOMPARE(third.score, 3 * 100 + 100 + 200 + 300);
        World idle = third;
        idle.player = {20, 620};
        const World last = after(idle, 30); // Shots that were under way have hit.
        QVERIFY(after(last, 85).variables[0] >= 3);
        QCOMPARE(after(last, 125).variables[0], 0);
        QVERIFY(hudShows(app.profile(), chain));
    }

    void aScoreGivesALifeAndTheRankFollowsSurvival()
    {
        Walk app;
        app.add("addTrigger");
        for (const char* event : {"Every step", "The player is hit"}) {
            app.menu("Add Trigger", {event});
            app.menu("Set a Variable", {"rank"});
        }
        app.add("addEmitter");
        app.push("aimed");
        World world = after(app.finish({}), 60);
        COMPARE_NEAR(world.rank, 0.51);
        world.score = 5000;
        world = after(world, 5);
        QCOMPARE(world.lives, 4);
        world = until(world, [](const World& now) { return now.lives == 3; });
        COMPARE_NEAR(world.rank, 0.5 + 0.01 * world.seconds() - 0.1);
    }

    void anEnemyFiresBackUnlessThePlayerIsClose()
    {
        Walk app;
        app.add("addWave");
        app.go(Part::Body, "fighter");
        app.menu("Add Trigger", {"An enemy is shot down"});
        app.menu("If: usual conditions", {"The player is far away"});
        app.set("emit", "New emitter");
        const World start = after(app.finish(), 120);
        const auto hasKilled = [](const World& world) { return world.score > 0; };
        const World close = hunt(start, "fighter", hasKilled, 40);
        QVERIFY(hasKilled(close));
        QCOMPARE(numberOf(close, "bullet"), 0U);
        QCOMPARE(numberOf(hunt(start, "fighter", hasKilled, 200), "bullet"), 1U);
    }

    void anEnemyThatChangesFormKeepsItsPathAndItsTriggers()
    {
        Walk app;
        app.add("addWave");
        app.go(Part::Body, "fighter");
        app.menu("Add Trigger", {"A whole wave is shot down"});
        app.set("emit", "New item to drop");
        const std::string item = app.profile().bodies.back().name;
        const World plain = after({app.profile(), invincible}, 200);
        app.go(Part::Body, "fighter");
        app.menu("Add Action", {"Become another body when", "The player is far away"});
        const World start = app.finish();
        COMPARE_NEAR(positionsOf(after(start, 200), "fighter 2"), positionsOf(plain, "fighter"));
        const World whole = hunt(
            start, "fighter 2", [&](const World& world) { return numberOf(world, item) > 0; }, 40);
        QCOMPARE(numberOf(whole, item), 1U);
        QCOMPARE(numberOf(whole, "fighter 2"), 0U);
    }

    void aBodyBecomesOneThatIsThereAlready()
    {
        Walk app;
        app.add("addEmitter");
        const std::string bullet = app.profile().bodies.back().name;
        app.add("addWave");
        app.go(Part::Body, "fighter");
        const std::size_t bodies = app.profile().bodies.size();
        app.menu("Add Action", {"Become an existing body", shown(bullet), "After a while"});
        QCOMPARE(app.profile().bodies.size(), bodies);
        const World changed =
            until(app.finish(), [](const World& world) { return world.step > 200 && numberOf(world, "fighter") == 0; });
        const Group group = groupOf(changed, bullet);
        QVERIFY(std::ranges::any_of(
            group.tags, [&](const Tag& tag) { return changed.profile().emitters[tag.emitter].body == "fighter"; }));
    }

    void aChildsEmitterTakesItsNewName()
    {
        Walk app;
        app.add("addBoss");
        app.menu("Add Child", {"Orbiting ring"});
        enter(child<QLineEdit>(child<Inspector>(app.window()), "name"), "moon");
        QCOMPARE(app.profile().emitters.back().name, "moon");
        QCOMPARE(numberOf(after(app.finish(), 200), "moon"), 6U);
    }

    void aFaultyAssignmentIsToldOffUnderItsOwnField()
    {
        Walk app;
        app.add("addVariable");
        app.menu("Add Trigger", {"Every step"});
        app.menu("Set a Variable", {"rank"});
        FieldRow& row = app.row("set");
        auto& first = child<QLineEdit>(row, "Value 1");
        enter(first, "nonsense");
        app.settle();
        const QList<QLabel*> labels = row.findChildren<QLabel*>();
        const auto complaint = std::ranges::find_if(
            labels, [](const QLabel* label) { return label->isVisible() && label->text().contains("nonsense"); });
        QVERIFY(complaint != labels.end());
        const auto top = [&](const QWidget& widget) { return widget.mapTo(&row, QPoint()).y(); };
        QVERIFY(top(first) < top(**complaint) && top(**complaint) < top(child<QLineEdit>(row, "Value 2")));
    }

    void aRoomStopsThePlayerAndBouncesBullets()
    {
        Walk app;
        app.add("wallsAround");
        app.add("addEmitter");
        app.push("Edit this body");
        app.set("wall", "Bounces");
        const World world = after(app.finish(), 600, {Key::Left});
        QVERIFY(world.player.x > 6); // The border alone would stop it at 3.
        QCOMPARE(numberOf(world, "bullet"), world.fired);
    }
};

GRAZE_SUITE(WalksTest);

} // namespace walks_test

#include "WalksTest.moc"
