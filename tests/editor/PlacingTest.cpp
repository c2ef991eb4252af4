// Putting things in their places on the canvas: children, bodies on the ground, walls and the paths of clips.
#include "tests/editor/support/Studio.h"

namespace placing_test {

using namespace graze;
using namespace graze::test;

namespace {

/// A boss at (240, 200) that fires the child with these fields of its emitter.
Profile family(const QByteArray& boss, const QByteArray& child, const QByteArray& emitter, const QByteArray& clip = {})
{
    return profileOf("'bodies': {'boss': {'role': 'enemy', 'hitbox': {'type': 'circle', 'r': 60}, " + boss +
                     "'actions': [{'emit': 'child'}]}, 'child': {'hitbox': {'type': 'circle', 'r': 9}, " + child +
                     "}}, 'emitters': {'boss': {'body': 'boss', 'speed': 0, 'volleys': 1}, "
                     "'child': {'body': 'child', 'speed': 0, 'volleys': 1, " +
                     emitter + "}}, 'timeline': [{" + clip + "'emitter': 'boss', 'x': 240, 'y': 200}]");
}

Profile onGround(const QByteArray& timeline, const QByteArray& canvas = {})
{
    return profileOf("'canvas': {" + canvas +
                     "}, 'bodies': {'b': {'role': 'enemy', 'attach': 'ground', 'hitbox': "
                     "{'type': 'circle', 'r': 12}}, 'boss': {'role': 'enemy', 'life': 3}}, 'emitters': {'e': "
                     "{'body': 'b', 'speed': 0, 'volleys': 1}, 'boss': {'body': 'boss', 'speed': 0, 'volleys': 1}}, "
                     "'timeline': [" +
                     timeline + ']');
}

void seek(Studio& app, double seconds)
{
    app.preview().seekSeconds(seconds);
    app.settle();
}

/// The mouse is on whole pixels of the screen.
double slack(Studio& app)
{
    return 1 + 1 / app.canvas().magnification();
}

Vec2 birthplaceOf(const Profile& profile)
{
    World world(profile, invincible);
    while (positionsOf(world).empty() && world.seconds() < 60)
        step(world, {});
    return positionsOf(world).at(0);
}

} // namespace

class PlacingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChildIsDraggedInItsParentsFrame_data()
    {
        QTest::addColumn<QByteArray>("attach");
        QTest::addColumn<bool>("mirror");
        QTest::addColumn<QPointF>("origin");
        // After a second the boss has turned by a right angle, the other way in a mirror.
        QTest::newRow("position") << QByteArray("position") << false << QPointF(100, 60);
        QTest::newRow("mirrored position") << QByteArray("position") << true << QPointF(-100, 60);
        QTest::newRow("rotation") << QByteArray("rotation") << false << QPointF(60, -100);
        QTest::newRow("mirrored rotation") << QByteArray("rotation") << true << QPointF(60, 100);
    }

    void aChildIsDraggedInItsParentsFrame()
    {
        QFETCH(QByteArray, attach);
        QFETCH(bool, mirror);
        QFETCH(QPointF, origin);
        Studio app(family("'spin': 90, ", "'attach': '" + attach + "'", "'origin': {'x': 30, 'y': 10}",
                          mirror ? "'mirror': true, " : ""));
        seek(app, 61 / 60.0);
        app.select({Part::Game});
        app.dragCanvas(positionsOf(app.world(), "child").at(0), {340, 260});
        const Origin& dragged = app.profile().emitters[1].origin;
        COMPARE_NEAR(Vec2{std::get<double>(dragged.x), std::get<double>(dragged.y)}, {origin.x(), origin.y()},
                     2 * slack(app));
        COMPARE_NEAR(positionsOf(app.world(), "child"), {{340, 260}}, 2 * slack(app));
        QCOMPARE(app.undoSteps(), 1);

        // Now that its emitter is selected, the origin's handle is on it, and does the same.
        COMPARE_NEAR(app.handle(Grip::OriginPoint), positionsOf(app.world(), "child").at(0), 1e-6);
        app.dragCanvas(app.handle(Grip::OriginPoint), {150, 120});
        COMPARE_NEAR(positionsOf(app.world(), "child"), {{150, 120}}, 2 * slack(app));
        const std::vector<Tether> tethers = tethersOf(app.world(), app.document().selection());
        QCOMPARE(tethers.size(), 1U);
        COMPARE_NEAR(tethers[0].parent, {240, 200});
    }

    void wingsStaySymmetricAndAnOrbitChangesItsRadius()
    {
        Studio wings(family("", "'attach': 'position'",
                            "'count': 2, 'origin': {'shape': 'line', 'from': [-40, 0], 'to': [40, 0]}"));
        seek(wings, 1);
        wings.select({Part::Game});
        wings.dragCanvas({200, 200}, {150, 230});
        COMPARE_NEAR(positionsOf(wings.world(), "child"), {{150, 230}, {330, 230}}, 2 * slack(wings));
        wings.dragCanvas(wings.handle(Grip::LineTo), {360, 180});
        COMPARE_NEAR(positionsOf(wings.world(), "child"), {{120, 180}, {360, 180}}, 2 * slack(wings));

        for (const char* origin : {"'origin': {'shape': 'circle', 'radius': 40}", "'origin': {'y': -40}"}) {
            Profile profile = family("", "'attach': 'position', 'actions': [{'orbit': 90}]", origin);
            const World world = after({profile, invincible}, 62); // It is now at (280, 200).
            dragChild(profile, childGripOf(world, 1, 0).value(), {350, 200}, 1);
            COMPARE_NEAR(positionsOf(after({profile, invincible}, 62), "child"), {{350, 200}}, 1e-6);
        }
    }

    void anOptionIsDraggedBesideThePlayer()
    {
        Studio app(profileOf("'player': {'options': 'e'}, 'bodies': {'b': {'role': 'decor', 'attach': 'position'}}, "
                             "'emitters': {'e': {'body': 'b', 'keepAlive': 1, 'formation': 600}}"));
        seek(app, 1);
        app.select({Part::Emitter, 0});
        app.dragCanvas(app.handle(Grip::OriginPoint), {300, 530});
        COMPARE_NEAR(positionsOf(app.world()), {{300, 530}}, 2 * slack(app));
        COMPARE_NEAR(app.world().player, {240, 560});
    }

    void aGroundBodyEntersFromOutsideAndStandsWhereItIsPut_data()
    {
        QTest::addColumn<QByteArray>("timeline");
        QTest::addColumn<QByteArray>("canvas");
        const auto row = [](const char* name, const QByteArray& timeline, const QByteArray& canvas = {}) {
            QTest::newRow(name) << timeline << canvas;
        };
        row("steady", "{'scroll': 60}");
        row("changing", "{'scroll': 150}, {'start': 6, 'duration': 2, 'scroll': 0}, {'start': 9, 'scroll': 40}");
        row("slanting", "{'scroll': 90}", "'scrollHeading': 250");
        row("backward", "{'scroll': -90}");
        row("fast with a thin margin", "{'scroll': 900}", "'margin': 40");
    }

    void aGroundBodyEntersFromOutsideAndStandsWhereItIsPut()
    {
        QFETCH(QByteArray, timeline);
        QFETCH(QByteArray, canvas);
        Studio app(onGround(timeline, canvas));
        seek(app, 10);
        app.select({Part::Body, 0});
        app.trigger("putOnGround");
        app.clickCanvas({120, 300});
        press(Qt::Key_Escape);
        QCOMPARE(app.canvas().tool(), DesignView::Tool::Select);
        COMPARE_NEAR(positionsOf(app.world()), {{120, 300}}, slack(app));
        QVERIFY(!app.profile().canvas.bounds().grown(12).contains(birthplaceOf(app.profile())));

        app.dragCanvas({120, 300}, {330, 150});
        COMPARE_NEAR(positionsOf(app.world()), {{330, 150}}, 3 * slack(app));
        QVERIFY(!app.profile().canvas.bounds().grown(12).contains(birthplaceOf(app.profile())));
        QCOMPARE(app.undoSteps(), 2);
        QCOMPARE(app.profile().emitters.size(), 2U);
    }

    void aGroundBodyAfterABossKeepsItsPlaceHoweverLongTheFightTakes()
    {
        Profile profile = onGround(
            "{'name': 'boss', 'emitter': 'boss', 'x': 99, 'y': 99}, {'after': 'boss', 'start': 1, 'scroll': 60}");
        const World world = after({profile, invincible}, 600);
        addOnGround(profile, world, 600, 0, {100, 200}, inUsersLanguage);
        COMPARE_NEAR(positionsOf(after({profile, invincible}, 600)), {{100, 200}}, 0.01);
        profile.bodies[1].life = 5;
        COMPARE_NEAR(positionsOf(after({profile, invincible}, 720)), {{100, 200}}, 0.01);
    }

    void theFirstGroundBodyComesWithAScroll()
    {
        Studio app(profileOf(""));
        seek(app, 0);
        app.trigger("putOnGround");
        app.clickCanvas({120, 300});
        seek(app, 1 + 1 / 60.0);
        COMPARE_NEAR(positionsOf(app.world(), "turret"), {{120, 360}}, slack(app));
    }

    void wallsAreDrawnMovedAndResized()
    {
        Studio app(profileOf(""));
        const auto boxOf = [&](std::size_t wall) {
            const Bounds box = boundsOf(app.profile().walls.at(wall).hitbox).moved(centreOf(app.profile().walls[wall]));
            return std::vector{box.min, box.max};
        };
        app.trigger("grid");
        app.trigger("drawWalls");
        app.dragCanvas({200, 160}, {100, 100});
        app.dragCanvas({100, 300}, {400, 300});
        app.trigger("drawWalls");
        COMPARE_NEAR(boxOf(0), {{100, 100}, {200, 160}});
        COMPARE_NEAR(boxOf(1), {{100, 292}, {400, 308}});

        app.dragCanvas({150, 130}, {190, 150});
        QVERIFY(app.document().selection() == (Place{Part::Wall, 0}));
        COMPARE_NEAR(boxOf(0), {{140, 120}, {240, 180}});
        app.dragCanvas({240, 120}, {300, 60});
        COMPARE_NEAR(boxOf(0), {{140, 60}, {300, 180}});
        COMPARE_NEAR(boxOf(1), {{100, 292}, {400, 308}});
        QCOMPARE(app.undoSteps(), 4);

        click(child(app.row("hitbox"), "editLarge"));
        QVERIFY(child<QDialog>(app.window()).close());
    }

    void oneCommandWallsTheCanvasIn()
    {
        Studio app(profileOf(""));
        app.trigger("wallsAround");
        app.trigger("wallsAround");
        QCOMPARE(app.profile().walls.size(), 4U);
        const World start(app.profile(), {});
        COMPARE_NEAR(after(start, 600, {Key::Left, Key::Up}).player, {16 + 3, 16 + 3}, 0.01);
        COMPARE_NEAR(after(start, 600, {Key::Right, Key::Down}).player, {480 - 19, 640 - 19}, 0.01);
    }

    void aClipsPathIsEditedWithoutTheOtherWaves()
    {
        Studio app(profileOf("'paths': {'p': {'points': [[0, 0], [0, 240]]}, 'q': {'points': [[0, 0], [50, 240]]}}, "
                             "'bodies': {'b': {}}, 'emitters': {'e': {'body': 'b', 'volleys': 1}}, 'timeline': ["
                             "{'emitter': 'e', 'x': 100, 'y': 40, 'path': 'p'}, "
                             "{'emitter': 'e', 'x': 400, 'y': 40, 'path': 'q', 'mirror': true}]"));
        for (const Place place : {Place{Part::Path, 1}, Place{Part::Clip, 1}}) {
            app.document().select(place);
            COMPARE_NEAR(pointsOnCanvas(app.profile(), app.canvas().pathTool().gizmo().value()),
                         {{400, 40}, {350, 280}});
        }
        app.trigger("grid");
        app.dragCanvas({350, 280}, {300, 280});
        app.dragCanvas({400, 40}, {440, 40});
        COMPARE_NEAR(app.profile().paths[1].points, {{0, 0}, {140, 240}});
        QVERIFY(app.profile().timeline[0].x == Value(100.0) && app.profile().timeline[1].x == Value(440.0));

        // At 120 px/s, the marks are 30 px apart.
        app.document().select({Part::Clip, 0});
        COMPARE_NEAR(stationsOf(app.profile(), app.canvas().pathTool().gizmo().value()).at(3).at, {100, 130}, 1e-6);
    }

    void theViewShowsTheMargin()
    {
        Studio app("");
        const QRectF seen = app.canvas().viewport()->rect();
        QVERIFY(seen.contains(app.canvas().viewPoint({-60, -60})) && seen.contains(app.canvas().viewPoint({540, 700})));
    }

    void aTrailGoesOnWhenItsBodyBecomesAnother()
    {
        const Profile profile =
            profileOf("'bodies': {'b': {'actions': [{'at': 0.5, 'become': 'c'}]}, 'c': {}}, 'emitters': "
                      "{'e': {'body': 'b', 'volleys': 1}}, 'timeline': [{'emitter': 'e', 'x': 240}]");
        COMPARE_NEAR(trailsOf(after({profile, invincible}, 1), Keys(), 0, 2).at(0), {{240, 0}, {240, 240}}, 1e-6);
    }
};

GRAZE_SUITE(PlacingTest);

} // namespace placing_test

#include "PlacingTest.moc"
