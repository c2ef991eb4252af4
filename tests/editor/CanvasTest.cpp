// Designing with the mouse: the handles, the stand-in, the camera, and the hitbox editor.
#include "editor/inspector/HitboxCanvas.h"
#include "tests/core/support/Chance.h"
#include "tests/editor/support/Studio.h"

#include <QPainter>
#include <QPushButton>

namespace canvas_test {

using namespace graze;
using namespace graze::test;

namespace {

constexpr Vec2 muzzle{240, 160};

QDialog& openHitboxEditor(Studio& app)
{
    app.select({Part::Body, 0});
    click(child(app.row("hitbox"), "editLarge"));
    return child<QDialog>(app.window());
}

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoColourSpiralThatStopsTurnsAndSplitsIsBuiltByMouse()
    {
        Studio app("");
        app.trigger("new");
        click(child(app.window(), "Spiral pattern"));
        click(child(app.row("body"), "Edit this body"));
        for (const char* behaviour : {"Stop", "Turn", "Split"})
            app.choose(child<QPushButton>(app.window(), "addToList").menu(), behaviour);
        app.select({Part::Emitter, 0});
        click(child(app.window(), "Duplicate"));
        app.pick(app.row("body"), "New body");
        app.settle();
        const Gizmo gizmo = app.canvas().gizmo().value();
        app.dragCanvas(app.handle(Grip::Angle), gizmo.muzzle + polar(gizmo.heading + 60, 80));

        const Profile& profile = app.profile();
        QCOMPARE(profile.timeline.size(), 2U);
        const auto bodyOf = [&](std::size_t clip) -> const Body& {
            const Emitter& emitter =
                profile.emitters[indexOf(profile.emitters, profile.timeline[clip].emitter.value()).value()];
            return profile.bodies[indexOf(profile.bodies, emitter.body).value()];
        };
        QVERIFY(colorOf(bodyOf(0)) != colorOf(bodyOf(1)));

        // The first volley stops by 1.1 s, turns a right angle by 1.7 s, and splits three ways at 1.9 s.
        app.scrubTo(0.25);
        const Vec2 first = velocitiesOf(app.world(), bodyOf(0).name).at(0);
        COMPARE_NEAR(velocitiesOf(app.world(), bodyOf(0).name).at(3), polar(headingOf(first) + 11, 120), 1e-6);
        // The copy was exact, and was dragged 60° on.
        COMPARE_NEAR(velocitiesOf(app.world(), bodyOf(1).name).at(0), polar(headingOf(first) + 60, 120), 1e-6);
        app.scrubTo(1.2);
        COMPARE_NEAR(velocitiesOf(app.world(), bodyOf(0).name).at(0), Vec2{});
        app.scrubTo(1.95);
        std::vector<Vec2> shards;
        for (const Body& body : profile.bodies) {
            if (body.actions.empty())
                std::ranges::copy(velocitiesOf(app.world(), body.name), std::back_inserter(shards));
        }
        QCOMPARE(shards.size(), 2U * 3 * 3);
        QVERIFY(
            std::ranges::any_of(shards, [&](Vec2 v) { return length(v - polar(headingOf(first) + 90, 120)) < 1e-6; }));
    }

    void draggingAHandleIsOneStepThatRedrawsThePausedFrame_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<int>("grip");
        QTest::addColumn<QPointF>("by");
        QTest::addColumn<QByteArray>("expected");
        const auto add = [](const char* name, const char* before, Grip grip, QPointF by, const char* expected) {
            QTest::newRow(name) << QByteArray(before) << static_cast<int>(grip) << by << QByteArray(expected);
        };
        add("point", "'origin': {'shape': 'point', 'x': 50}", Grip::OriginPoint, {10, -20},
            "'origin': {'shape': 'point', 'x': 60, 'y': -20}");
        add("line from", "'origin': {'shape': 'line'}", Grip::LineFrom, {-30, 10},
            "'origin': {'shape': 'line', 'from': [-130, 10]}");
        add("line to", "'count': 2, 'origin': {'shape': 'line'}", Grip::LineTo, {30, 10},
            "'count': 2, 'origin': {'shape': 'line', 'to': [130, 10]}");
        add("radius", "'origin': {'shape': 'circle'}", Grip::Radius, {25, 0},
            "'origin': {'shape': 'circle', 'radius': 65}");
        // A speed's handle moves by the distance flown in half a second.
        add("speed", "'speed': 100", Grip::Speed, {0, 20}, "'speed': 140");
        add("formula", "'speed': '100 + i'", Grip::Speed, {0, 20}, "'speed': '100 + i + 40'");
        add("least speed", "'speed': {'min': 60, 'max': 160}", Grip::SpeedMin, {0, -10},
            "'speed': {'min': 40, 'max': 160}");
        add("most speed", "'speed': {'min': 60, 'max': 160}", Grip::SpeedMax, {0, 10},
            "'speed': {'min': 60, 'max': 180}");
    }

    void draggingAHandleIsOneStepThatRedrawsThePausedFrame()
    {
        QFETCH(QByteArray, before);
        QFETCH(int, grip);
        QFETCH(QPointF, by);
        QFETCH(QByteArray, expected);
        Studio app(before);
        const Vec2 at = app.handle(static_cast<Grip>(grip));
        app.dragCanvas(at, at + Vec2{by.x(), by.y()});
        QVERIFY2(app.profile() == profileOf(patternText(expected)), profileBytes(app.profile()));
        QCOMPARE(app.undoSteps(), 1);
        QVERIFY(app.showsStraightRun());
    }

    void positionAngleAndSpreadFollowThePointer()
    {
        Studio app("'count': 3, 'spread': 90");
        app.dragCanvas(app.handle(Grip::Angle), muzzle + Vec2{100, 0});
        QVERIFY(app.profile().emitters[0].angle == Value(90.0));
        app.dragCanvas(app.handle(Grip::Spread), muzzle + polar(90 - 20, 100));
        QVERIFY(app.profile().emitters[0].spread == Value(40.0));
        app.dragCanvas(muzzle, {100, 300});
        QCOMPARE(app.undoSteps(), 3);
        app.scrubTo(0.5); // Born in step 1, so 29 moves of 2 px.
        const Vec2 from{100, 300};
        COMPARE_NEAR(positionsOf(app.world()),
                     std::vector{from + polar(70, 58), from + polar(90, 58), from + polar(110, 58)}, 1e-6);
    }

    void gridSnapsPositionsAndAngles()
    {
        Studio app("");
        press(Qt::Key_G);
        app.dragCanvas(app.handle(Grip::Angle), muzzle + polar(130, 100));
        QVERIFY(app.profile().emitters[0].angle == Value(135.0));
        app.dragCanvas(muzzle, {107, 293});
        COMPARE_NEAR(app.handle(Grip::Position), Vec2{100, 300});
    }

    void aimFollowsTheStandInWhichIsNoEdit()
    {
        Studio app("'aim': 'player', 'speed': 30");
        app.dragCanvas({240, 560}, muzzle + Vec2{30, 40});
        COMPARE_NEAR(velocitiesOf(app.world()).at(0), Vec2{18, 24}, 1e-6);
        QCOMPARE(app.world().step, 240); // The first bullet has passed through it.
        QCOMPARE(app.undoSteps(), 0);
    }

    void clickingABulletSelectsItsEmitter()
    {
        Studio app("'angle': 90, 'speed': 40");
        app.select({Part::Game});
        app.clickCanvas({50, 400});
        QVERIFY(app.document().selection() == Place{Part::Game});
        app.clickCanvas(positionsOf(app.world()).at(0));
        QVERIFY(app.document().selection() == (Place{Part::Emitter, 0}));
    }

    void trailsShowWhereTheBodiesWillGo()
    {
        Studio app("'angle': 90, 'speed': 20");
        await([&] { return !app.canvas().trails().empty(); });
        for (const Trail& trail : app.canvas().trails()) {
            COMPARE_NEAR(trail.back().y, 160, 1e-6);
            QVERIFY(trail.back().x > trail.front().x);
        }
        press(Qt::Key_T);
        QVERIFY(app.canvas().trails().empty());
    }

    void wheelZoomsAboutThePointerAndDraggingPans()
    {
        Studio app("");
        DesignView& canvas = app.canvas();
        const double fitted = canvas.magnification();
        const Vec2 spot{100, 400};
        const QPointF pointer = canvas.viewPoint(spot);
        turnWheel(*canvas.viewport(), pointer, 3);
        QVERIFY(canvas.magnification() > fitted);
        QVERIFY(QLineF(canvas.viewPoint(spot), pointer).length() < 3);
        drag(*canvas.viewport(), pointer, pointer + QPointF(40, -30));
        QVERIFY(QLineF(canvas.viewPoint(spot), pointer + QPointF(40, -30)).length() < 3);
        press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(canvas.magnification(), fitted);
        QCOMPARE(canvas.viewPoint(spot), pointer);
        QCOMPARE(app.undoSteps(), 0);
    }

    void hitboxRadiusAndCornersAreDragged()
    {
        Studio app("", "'hitbox': {'type': 'circle', 'r': 10}");
        QDialog& dialog = openHitboxEditor(app);
        auto& canvas = child<HitboxCanvas>(dialog);
        drag(canvas, canvas.pointOf({10, 0}), canvas.pointOf({12, 0}));
        QVERIFY(app.profile().bodies[0].hitbox == Hitbox{Hitbox::Circle{12}});
        QCOMPARE(app.undoSteps(), 1);
        app.document().set({Part::Body, 0}, fieldOf(Part::Body, "hitbox"), Hitbox{Hitbox::Box{20, 20}});
        drag(canvas, canvas.pointOf({10, 10}), canvas.pointOf({12, 4}));
        QVERIFY(app.profile().bodies[0].hitbox == (Hitbox{Hitbox::Box{24, 8}}));
    }

    void noDragOfAVertexGivesAnInvalidShape()
    {
        Studio app("", "'hitbox': {'type': 'polygon', 'points': [[0, -10], [10, -3], [6, 9], [-6, 9], [-10, -3]]}");
        QDialog& dialog = openHitboxEditor(app);
        auto& canvas = child<HitboxCanvas>(dialog);
        Chance chance(1);
        for (int i = 0; i < 25; ++i) {
            const Hitbox before = app.profile().bodies[0].hitbox;
            const auto anyVertex = [&] {
                return before.points()[chance.below(before.points().size())] + before.offset;
            };
            const Vec2 from = anyVertex();
            drag(canvas, canvas.pointOf(from), canvas.pointOf(i % 3 == 0 ? anyVertex() : chance.point(15)));
            QVERIFY(!faultOf(app.profile().bodies[0].hitbox));
            // The point is held back before the document could refuse it.
            QVERIFY(complaintIn(dialog).isEmpty() || complaintIn(dialog).startsWith("The point stops here"));
        }
        QVERIFY(app.undoSteps() > 5);
    }

    void hitboxFitsTheOpaquePartOfAnImportedPicture()
    {
        QImage picture(40, 40, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        QPainter(&picture).fillRect(10, 15, 20, 10, Qt::red);
        QVERIFY(picture.save(scratchPath("ship.png")));
        Studio app("", "'hitbox': {'type': 'aabb', 'w': 4, 'h': 4}");
        QDialog& dialog = openHitboxEditor(app);
        app.willChooseFile(scratchPath("ship.png"));
        click(child(dialog, "import"));
        click(child(dialog, "fit"));
        const Body& body = app.profile().bodies[0];
        QCOMPARE(body.look.picture, "ship");
        COMPARE_NEAR(shapeOf(body.hitbox).bounds().min, Vec2{-10, -5}, 0.5);
        COMPARE_NEAR(shapeOf(body.hitbox).bounds().max, Vec2{10, 5}, 0.5);
    }
};

GRAZE_SUITE(CanvasTest);

} // namespace canvas_test

#include "CanvasTest.moc"
