// The techniques that the modelled players know: streaming, heeding a warning, and following a curve.
#include "core/analysis/Rating.h"
#include "core/analysis/Sight.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace modelled_player_test {

using namespace graze;
using namespace graze::test;

namespace {

constexpr std::size_t novice = 0;
constexpr std::size_t expert = skills.size() - 1;

Rating played(const QByteArray& emitter, const QByteArray& body, double seconds, const QByteArray& more = {})
{
    Rating rating(profileOf(patternText(emitter, body, more)), {}, {.to = seconds});
    rating.play(1);
    return rating;
}

double hitsOf(const Rating& rating, std::size_t skill)
{
    return rating.resultOf(skill, {}).hitsPerMinute;
}

Rating underLasers(double warning, const QByteArray& more = {})
{
    return played("'aim': 'player', 'speed': 0, 'interval': 2",
                  "'hitbox': {'type': 'capsule', 'points': [[0, 0], [0, -700]], 'r': 6}, 'facing': 'heading',"
                  "'onTouch': 'stay', 'life': 1.5, 'warmup': " +
                      QByteArray::number(warning) + more,
                  6);
}

} // namespace

class ModelledPlayerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAimedStreamIsFarEasierThanAWall_data()
    {
        QTest::addColumn<QByteArray>("emitter");
        QTest::addColumn<QByteArray>("more");
        QTest::newRow("thick") << QByteArray("'speed': 220, 'interval': 0.05") << QByteArray();
        QTest::newRow("from a corner") << QByteArray("'speed': 300, 'interval': 0.07, 'origin': {'shape': 'point', "
                                                     "'x': -200, 'y': -120}")
                                       << QByteArray();
        QTest::newRow("sideways only") << QByteArray("'speed': 200, 'interval': 0.08")
                                       << QByteArray("'player': {'moves': 'horizontal'}");
    }

    void anAimedStreamIsFarEasierThanAWall()
    {
        QFETCH(QByteArray, emitter);
        QFETCH(QByteArray, more);
        static const Rating wall =
            played("'speed': 300, 'interval': 1.5", "'hitbox': {'type': 'aabb', 'w': 999, 'h': 8}", 5);
        const Rating stream = played("'aim': 'player', " + emitter, {}, 8, more);
        QCOMPARE(hitsOf(stream, expert), 0);
        QVERIFY(stream.difficulty()->value + 3 < wall.difficulty()->value);
        // It taps: on the whole it goes at a small share of its 180 px/s.
        const std::vector<Keys>& keys = stream.runs()[expert]->keys;
        QVERIFY(3 * std::ranges::count(keys, Keys{}) > 2 * std::ssize(keys));
    }

    void aWarningIsHeededByThoseWhoAreQuickEnough()
    {
        // It takes 0.05 s to get out from under the beam. The novice reacts after 0.4 s, and the expert after 0.2 s.
        const Rating ample = underLasers(0.9);
        const Rating enough = underLasers(0.5);
        const Rating brief = underLasers(0.3);
        QCOMPARE(hitsOf(enough, novice), 0);
        QVERIFY(hitsOf(brief, novice) > 0);
        QCOMPARE(hitsOf(brief, expert), 0);
        QVERIFY(ample.difficulty()->value < enough.difficulty()->value);
        QVERIFY(enough.difficulty()->value < brief.difficulty()->value);
    }

    void aGunThatIsTooQuickToReactToIsDodgedByItsBeat()
    {
        // Each shot takes 0.2 s. The first comes with no warning, and whoever then waits to see one is hit by all.
        const Rating rating = played("'aim': 'player', 'speed': 2000, 'interval': 0.6", {}, 6);
        QVERIFY(rating.runs()[expert]->log.hits.size() <= 2);
    }

    void aBeamThatSweepsIsLeftOnTheSafeSide()
    {
        for (const QByteArray turn : {"40", "-40"})
            QCOMPARE(hitsOf(underLasers(0.6, ", 'actions': [{'turn': " + turn + ", 'over': 1.5}]"), expert), 0);
    }

    void aCurveIsForeseen_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("turning") << QByteArray("'actions': [{'turn': 300, 'over': 3}]");
        QTest::newRow("falling") << QByteArray("'actions': [{'accelerate': [0, 300]}]");
        QTest::newRow("braking") << QByteArray("'actions': [{'speed': 0, 'over': 0.8}]");
        QTest::newRow("bouncing") << QByteArray("'edge': 'bounce'");
        QTest::newRow("orbiting") << QByteArray("'actions': [{'speed': 0}, {'orbit': 120}]");
    }

    void aCurveIsForeseen()
    {
        QFETCH(QByteArray, body);
        const Skill exact{.key = {}, .name = {}, .foresight = 3, .attention = 8};
        constexpr Step delay = 12;
        constexpr Step later = 30;
        World world(profileOf(patternText(
                        "'angle': 100, 'speed': 250, 'volleys': 1, 'origin': {'shape': 'point', 'x': 60}", body)),
                    invincible);
        const Vec2 truth = positionsOf(after(world, 15 + delay + later)).at(0);
        Sight sight(exact, 1);
        std::span<const Threat> threats;
        for (int look = 0; look < 3; ++look) {
            world = after(world, 5);
            threats = sight.look(world, truth, delay);
        }
        const Vec2 straightOn = positionsOf(world).at(0) + velocitiesOf(world).at(0) * ((delay + later) / 60.0);
        QVERIFY(length(straightOn - truth) > 20);
        const auto leg = std::ranges::find_if(threats, [](const Threat& threat) { return threat.until >= later; });
        QVERIFY(leg != threats.end());
        COMPARE_NEAR(length(leg->position + leg->move * later), 0, 6);
    }

    void aWallIsSeenToStopOrBounceABullet()
    {
        const Skill exact{.key = {}, .name = {}, .foresight = 3, .attention = 8};
        const auto threatsOf = [&](const QByteArray& body) {
            const World world(
                profileOf(patternText("'volleys': 1", "'hitbox': {'type': 'circle', 'r': 4}" + body,
                                      "'walls': [{'hitbox': {'type': 'aabb', 'w': 99, 'h': 12}, 'x': 240, 'y': 290}]")),
                invincible);
            Sight sight(exact, 1);
            const std::span<const Threat> seen = sight.look(after(world, 1), {}, 10);
            return std::vector(seen.begin(), seen.end());
        };
        // It has 120 px to go at 2 px a step, and times count from 10 steps ahead.
        const std::vector<Threat> stopped = threatsOf({});
        QCOMPARE(stopped.size(), 1U);
        COMPARE_NEAR(stopped[0].until, 50, 1e-3);
        const std::vector<Threat> bounced = threatsOf(", 'wall': 'bounce'");
        QCOMPARE(bounced.size(), 2U);
        COMPARE_NEAR(bounced[1].position + bounced[1].move * 60, {240, 260}, 1e-3);
        QCOMPARE(threatsOf(", 'wall': 'pass'").at(0).until, 180);
    }

    void aStreamIsDodgedInARoomWithSlantedWalls()
    {
        const Rating rating =
            played("'aim': 'player', 'speed': 200, 'interval': 0.5", "'wall': 'pass'", 10,
                   "'walls': [{'hitbox': {'type': 'capsule', 'points': [[150, 480], [240, 600]], 'r': 4}}, "
                   "{'hitbox': {'type': 'capsule', 'points': [[330, 480], [240, 600]], 'r': 4}}]");
        QCOMPARE(hitsOf(rating, expert), 0);
    }

    void whatCannotHurtIsNotFeared()
    {
        const Rating rating = played("'aim': 'player', 'interval': 0.2", "'role': 'enemy', 'onTouch': 'nothing'", 6);
        QCOMPARE(rating.difficulty()->value, 0);
        for (const std::shared_ptr<const ModelRun>& run : rating.runs())
            QCOMPARE(std::ranges::count(run->keys, Keys{}), std::ssize(run->keys));
    }

    void aBeamThatAnotherBodyBecomesIsHeededToo_data()
    {
        const QByteArray line =
            "'hitbox': {'type': 'capsule', 'points': [[0, 0], [0, -700]], 'r': 1}, 'facing': 'heading'";
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("warmup");
        QTest::addColumn<bool>("isFair");
        QTest::newRow("a telegraph") << line << QByteArray("0") << true;
        QTest::newRow("a dot, and a warm-up from the change")
            << QByteArray("'facing': 'heading'") << QByteArray("0.6") << true;
        QTest::newRow("a dot alone") << QByteArray("'facing': 'heading'") << QByteArray("0") << false;
    }

    void aBeamThatAnotherBodyBecomesIsHeededToo()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, warmup);
        QFETCH(bool, isFair);
        Rating rating(
            profileOf("'bodies': {'sign': {'onTouch': 'nothing', 'actions': [{'at': 0.9, 'become': 'beam'}], " +
                      before +
                      "}, 'beam': {'hitbox': {'type': 'capsule', 'points': [[0, 0], [0, -700]], 'r': 6}, 'facing': "
                      "'heading', "
                      "'life': 0.9, 'warmup': " +
                      warmup +
                      "}}, 'emitters': {'e': {'body': 'sign', 'aim': 'player', 'speed': 0, "
                      "'interval': 2}}, 'timeline': [{'emitter': 'e', 'x': 240, 'y': 160}]"),
            {}, {.to = 6});
        QVERIFY(rating.play(1));
        const std::vector<LoggedHit>& hits = rating.runs()[expert]->log.hits;
        QCOMPARE(hits.empty(), isFair);
        QVERIFY(isFair || hits.front().unavoidable == UnavoidableHit::BornOnPlayer);
    }

    void formulasSeeTheLivesThatAPlayerStartsWith()
    {
        Rating rating(profileOf(patternText("'speed': '360/lives'", {}, "'rules': {'lives': 3}")), {}, {.to = 1});
        QVERIFY(rating.play(1));
        COMPARE_NEAR(velocitiesOf(after(World(rating.profile(), {}), 1)).at(0), {0, 120});
    }

    void whatHomesIsDodgedLate()
    {
        // Whoever steps aside early is followed. Each of these would hit a player who stands still.
        const Rating rating =
            played("'aim': 'player', 'speed': 180, 'interval': 0.7", "'actions': [{'home': 60, 'over': 3}]", 8);
        QCOMPARE(hitsOf(rating, expert), 0);
    }
};

GRAZE_SUITE(ModelledPlayerTest);

} // namespace modelled_player_test

#include "ModelledPlayerTest.moc"
