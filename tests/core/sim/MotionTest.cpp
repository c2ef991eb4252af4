// How the player and bodies move: keys, actions, the border, and turning hitboxes.
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <numbers>

namespace motion_test {

using namespace graze;
using namespace graze::test;

namespace {

constexpr Vec2 source{240, 160};

Vec2 playerAfter(const QByteArray& player, Step steps, Keys keys)
{
    return after({profileOf("'player': {" + player + '}'), {}}, steps, keys).player;
}

/// One body after that many moves from `source`. Unless the emitter says otherwise it flies down, 2 px a step.
World flown(const QByteArray& body, Step moves, const QByteArray& emitter = "'angle': 180", const QByteArray& more = {})
{
    return after({profileOf(patternText(emitter + ", 'volleys': 1", body, more)), invincible}, 1 + moves);
}

World acted(const QByteArray& actions, Step moves, const QByteArray& more = {})
{
    return flown("'actions': [" + actions + ']', moves, "'angle': 180", more);
}

Vec2 where(const World& world)
{
    return positionsOf(world).at(0);
}

Vec2 velocity(const World& world)
{
    return velocitiesOf(world).at(0);
}

/// A ship that flies right from (100, 100), 2 px a step, and can run the emitter `e`.
World withCarrier(const QByteArray& ship, const QByteArray& emitter)
{
    return {profileOf("'bodies': {'b': {}, 'ship': {" + ship + "}}, 'emitters': {'e': {'body': 'b', " + emitter +
                      "}, 'ships': {'body': 'ship', 'angle': 90, 'volleys': 1}}, "
                      "'timeline': [{'emitter': 'ships', 'x': 100, 'y': 100}]"),
            invincible};
}

} // namespace

class MotionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePlayerMovesByTheKeysHeld()
    {
        COMPARE_NEAR(playerAfter("", 10, {}), {240, 560});
        COMPARE_NEAR(playerAfter("", 10, {Key::Left}), {210, 560});
        COMPARE_NEAR(playerAfter("", 10, {Key::Left, Key::Right, Key::Up}), {240, 530});
        COMPARE_NEAR(playerAfter("", 10, {Key::Down, Key::Focus}), {240, 575});
        COMPARE_NEAR(playerAfter("'focusSpeed': 6", 10, {Key::Right, Key::Focus}), {241, 560});
        COMPARE_NEAR(playerAfter("", 10, {Key::Right, Key::Up}), Vec2{240, 560} + polar(45, 30));
        COMPARE_NEAR(playerAfter("'diagonal': 'full'", 10, {Key::Right, Key::Up}), {270, 530});
        COMPARE_NEAR(playerAfter("'moves': 'horizontal'", 10, {Key::Right, Key::Up}), {270, 560});
    }

    void thePlayerStopsWhereItsBoundingBoxMeetsTheBorder()
    {
        const QByteArray plane =
            "'hitbox': {'type': 'triangle', 'points': [[0, -8], [6, 6], [-6, 6]], 'offset': [1, 0]}";
        COMPARE_NEAR(playerAfter(plane, 400, {Key::Left, Key::Up}), {5, 8});
        COMPARE_NEAR(playerAfter(plane, 400, {Key::Right, Key::Down}), {473, 634});
        COMPARE_NEAR(playerAfter("'x': -50, 'y': 9000", 1, {}), {3, 637});
        COMPARE_NEAR(playerAfter("'hitbox': {'type': 'aabb', 'w': 999, 'h': 2}", 9, {Key::Left}), {240, 560});
    }

    void aBodysAgeIsZeroAtItsFirstMove()
    {
        COMPARE_NEAR(where(acted("{'speed': 60}", 1)), {240, 161});
        COMPARE_NEAR(where(acted("{'at': 0.5, 'speed': 0}", 100)), {240, 220});
        COMPARE_NEAR(where(acted("{'at': 0.5, 'turn': 90}", 40)), {220, 220});
    }

    void aStoppedBodyKeepsItsHeading()
    {
        const QByteArray actions = "{'speed': 0}, {'at': 0.5, 'turn': -90}, {'at': 1, 'speed': 60}";
        COMPARE_NEAR(where(acted(actions, 60)), source);
        COMPARE_NEAR(where(acted(actions, 70)), {250, 160});
    }

    void changesFollowTheirEase_data()
    {
        QTest::addColumn<QList<double>>("shares");
        QTest::newRow("linear") << QList{0.25, 0.5, 0.75, 1.0, 1.0};
        QTest::newRow("in") << QList{1 / 16.0, 0.25, 9 / 16.0, 1.0, 1.0};
        QTest::newRow("out") << QList{7 / 16.0, 0.75, 15 / 16.0, 1.0, 1.0};
        QTest::newRow("inOut") << QList{1 / 8.0, 0.5, 7 / 8.0, 1.0, 1.0};
    }

    void changesFollowTheirEase()
    {
        QFETCH(QList<double>, shares);
        const QByteArray timing = QByteArray("{'at': 0.1, 'over': '4/60', 'ease': '") + QTest::currentDataTag() + "', ";
        Step moves = 6;
        for (const double share : shares) {
            ++moves;
            COMPARE_NEAR(velocity(acted(timing + "'speed': 40}", moves)), polar(180, 120 - 80 * share));
            COMPARE_NEAR(velocity(acted(timing + "'turn': 400}", moves)), polar(180 + 400 * share, 120));
            COMPARE_NEAR(velocity(acted(timing + "'face': 420}", moves)), polar(180 - 120 * share, 120));
        }
    }

    void aSteadyTurnFliesARegularPolygon()
    {
        const QByteArray circle = "{'turn': 360, 'over': 1}";
        COMPARE_NEAR(length(where(acted(circle, 30)) - source), 2 / std::sin(std::numbers::pi / 60));
        COMPARE_NEAR(where(acted(circle, 60)), source);
    }

    void facingThePlayerAimsFromWhereTheBodyIs()
    {
        const QByteArray player = "'player': {'x': 270, 'y': 260}";
        COMPARE_NEAR(velocity(acted("{'at': 0.5, 'face': 'player'}", 31, player)), {72, 96});
        COMPARE_NEAR(velocity(acted("{'at': 0.5, 'face': 'player', 'over': 0.2}", 60, player)), {72, 96});
    }

    void homingTurnsAtItsRateAndNoFartherThanThePlayer()
    {
        const QByteArray player = "'player': {'x': 470, 'y': 160}";
        COMPARE_NEAR(velocity(acted("{'home': 30}", 90, player)), polar(135, 120));
        COMPARE_NEAR(velocity(acted("{'home': 30, 'over': 0.5}", 90, player)), polar(165, 120));
        COMPARE_NEAR(velocity(acted("{'home': -30}", 20, player)), polar(190, 120));
        COMPARE_NEAR(where(acted("{'home': 100000}", 50, player)), {340, 160});
    }

    void accelerationAddsToTheVelocityBeforeEachMove()
    {
        // 36 px/s² is 0.01 px a step more each step, and 1 + 2 + … + 100 is 5050.
        COMPARE_NEAR(where(acted("{'accelerate': [36, -72]}", 100)), {240 + 50.5, 160 + 200 - 101});
        COMPARE_NEAR(velocity(acted("{'accelerate': [90, 0], 'over': 1}", 100)), {90, 120});
        COMPARE_NEAR(velocity(acted("{'accelerate': [90, 0], 'over': 1}, {'at': 1, 'speed': 50}", 100)), {30, 40});
    }

    void actionsReadTheVariablesOfTheirBodysBirth()
    {
        const World world = flown("'actions': [{'at': 0.5, 'speed': '10*i + n + t'}]", 40, "'count': 2");
        COMPARE_NEAR(velocitiesOf(world), {{0, 2}, {0, 12}});
    }

    void bodiesGoAtTheEndOfTheirLifeOrWhenTheyVanish()
    {
        QCOMPARE(flown("'life': 0.5", 29).live, 1U);
        QCOMPARE(flown("'life': 0.5", 30).live, 0U);
        QCOMPARE(acted("{'at': 0.5, 'vanish': true}", 30).live, 1U);
        QCOMPARE(acted("{'at': 0.5, 'vanish': true}", 31).live, 0U);
    }

    void aBodyGoesOnceItsBoxIsMoreThanTheMarginOutside()
    {
        QCOMPARE(flown("", 112, "'angle': 0").live, 1U); // Its lowest point is at -60.
        QCOMPARE(flown("", 113, "'angle': 0").live, 0U);
        const QByteArray leading = "'hitbox': {'type': 'circle', 'r': 4, 'offset': [0, -100]}";
        QCOMPARE(flown(leading, 62, "'angle': 0").live, 1U);
        QCOMPARE(flown(leading, 63, "'angle': 0").live, 0U);
    }

    void aCarriedEmitterTravelsAndEndsWithItsBody()
    {
        const QByteArray dropper = "'speed': 0, 'interval': 0.5, 'origin': {'y': '10*t'}";
        const World world = withCarrier("'life': 1.5, 'actions': [{'at': 0.25, 'emit': 'e'}]", dropper);
        COMPARE_NEAR(positionsOf(after(world, 300)), {{132, 100}, {192, 105}, {252, 110}});
        COMPARE_NEAR(firingSteps(withCarrier("'actions': [{'emit': 'e', 'over': 1}]", dropper), 150), {1, 2, 32});
    }

    void aBodySplitsAlongItsOwnHeading()
    {
        const World world = after(withCarrier("'actions': [{'turn': 30}, {'emit': 'e'}, {'vanish': true}]",
                                              "'aim': 'parent', 'count': 2, 'spread': 40"),
                                  2);
        COMPARE_NEAR(velocitiesOf(world), {polar(100, 120), polar(140, 120)});
        QCOMPARE(world.live, 2U);
    }

    void aBounceMirrorsTheBoundingBox()
    {
        // The centre of a circle of radius 4 runs to and fro between 4 and 476.
        const auto folded = [](double x) { return 4 + std::abs(std::remainder(x - 4, 2 * 472)); };
        for (const int stride : {7, -7, 450, -1500, 100003}) {
            const QByteArray emitter = "'angle': 90, 'speed': " + QByteArray::number(60 * stride);
            for (const int moves : {1, 34, 35, 200})
                COMPARE_NEAR(where(flown("'edge': 'bounce'", moves, emitter)), {folded(240 + stride * moves), 160});
        }
        const QByteArray box = "'edge': 'bounce', 'hitbox': {'type': 'aabb', 'w': 2, 'h': 20, 'offset': [0, -5]}";
        COMPARE_NEAR(where(flown(box, 80, "'angle': 0")), {240, 30});
    }

    void aBounceMirrorsTheHeading()
    {
        const QByteArray body = "'edge': 'bounce', 'actions': [{'at': 1, 'speed': 60}]";
        COMPARE_NEAR(velocity(flown(body, 61, "'angle': 10, 'speed': 300")), polar(170, 60));
        COMPARE_NEAR(velocity(flown(body, 61, "'angle': 100, 'speed': 300")), polar(260, 60));
    }

    void aBodyFliesOutAfterItsLastBounce()
    {
        const QByteArray body = "'edge': 'bounce', 'bounces': 1";
        COMPARE_NEAR(where(flown(body, 75, "'angle': 90, 'speed': 600")), {476 - (750 - 236), 160});
        QCOMPARE(flown(body, 80, "'angle': 90, 'speed': 600").live, 0U);
    }

    void aBodyBornOutsideFliesInWithoutBouncingOrWrapping()
    {
        for (const char* body : {"'edge': 'bounce'", "'edge': 'wrap'"})
            COMPARE_NEAR(where(flown(body, 5, "'origin': {'y': -190}")), {240, -20});
    }

    void aWrapGoesByTheCentre()
    {
        COMPARE_NEAR(where(flown("'edge': 'wrap'", 81, "'angle': 0")), {240, 638});
        COMPARE_NEAR(where(flown("'edge': 'wrap'", 3, "'angle': 90, 'speed': 60000")), {3240 % 480, 160});
    }

    void hitboxesTurnByFacingAndSpinButBoxesNever()
    {
        const auto tip = [](const QByteArray& body, Step moves) {
            const QByteArray pointer = "'hitbox': {'type': 'circle', 'r': 1, 'offset': [0, -10]}, ";
            return hitboxOf(flown(pointer + body, moves, "'angle': 70, 'speed': 0"), 0, 0).core()[0] - source;
        };
        COMPARE_NEAR(tip("'facing': 'fixed'", 30), polar(0, 10));
        COMPARE_NEAR(tip("'facing': 'heading'", 0), polar(70, 10));
        COMPARE_NEAR(tip("'spin': 90", 30), polar(45, 10));
        COMPARE_NEAR(tip("'facing': 'heading', 'spin': -90, 'actions': [{'turn': 5}]", 30), polar(30, 10));
        const World box = flown("'hitbox': {'type': 'aabb', 'w': 2, 'h': 20}, 'facing': 'heading', 'spin': 90", 30);
        COMPARE_NEAR(hitboxOf(box, 0, 0).bounds().size(), {2, 20});
    }
};

GRAZE_SUITE(MotionTest);

} // namespace motion_test

#include "MotionTest.moc"
