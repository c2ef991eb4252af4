// A hit is blamed on the game only when the player had no choice.
#include "core/analysis/HitSummary.h"
#include "core/io/BuiltIn.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <set>

namespace blame_test {

using namespace graze;
using namespace graze::test;

namespace {

using Blames = std::set<UnavoidableHit>;

/// Of the hits on a player who starts at (240, 560) and holds those keys for so many steps, and then stands.
Blames blamesIn(const QByteArray& members, Keys keys = {}, Step held = 0)
{
    World world(profileOf(members + ", 'rules': {'lives': 0, 'recovery': 0}"), {});
    RunLog log(world);
    while (world.step < 300)
        log.step(world, world.step < held ? keys : Keys{});
    Blames blames;
    for (const LoggedHit& hit : log.hits)
        blames.insert(hit.unavoidable);
    return blames;
}

/// It takes the player to (240, 185), just below the clip.
constexpr Step toTheGun = 125;

} // namespace

class BlameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void flyingIntoAGunThatIsSeenToFireIsThePlayersChoice()
    {
        QCOMPARE(blamesIn(patternText("'aim': 'player', 'speed': 300, 'interval': 0.1"), {Key::Up}, toTheGun),
                 Blames{UnavoidableHit::None});
    }

    void aGunThatOpensFireOutOfNowhereIsNot()
    {
        QCOMPARE(blamesIn("'bodies': {'b': {}}, 'emitters': {'e': {'body': 'b', 'speed': 300, 'volleys': 1}},"
                          "'timeline': [{'emitter': 'e', 'x': 240, 'y': 160, 'start': 3}]",
                          {Key::Up}, toTheGun),
                 Blames{UnavoidableHit::BornOnPlayer});
    }

    void anEnemyIsExpectedToFire()
    {
        QCOMPARE(
            blamesIn(
                "'bodies': {'b': {}, 'ship': {'role': 'enemy', 'actions': [{'at': 3, 'emit': 'e'}]}},"
                "'emitters': {'e': {'body': 'b', 'speed': 300}, 'ship': {'body': 'ship', 'speed': 0, 'volleys': 1}},"
                "'timeline': [{'emitter': 'ship', 'x': 240, 'y': 160}]",
                {Key::Up}, toTheGun),
            Blames{UnavoidableHit::None});
    }

    void aLaserWithNoWarningLeavesNoChoiceHoweverOftenItFires()
    {
        const QByteArray laser =
            "'hitbox': {'type': 'capsule', 'points': [[0, 0], [0, -700]], 'r': 6}, 'facing': 'heading'";
        QCOMPARE(blamesIn(patternText("'aim': 'player', 'speed': 0", laser)), Blames{UnavoidableHit::BornOnPlayer});
        QCOMPARE(blamesIn(patternText("'aim': 'player', 'speed': 0", laser + ", 'warmup': 0.5")),
                 Blames{UnavoidableHit::None});
    }

    void onlyTheFirstBodyOnThePlayersStartSurprises()
    {
        const QByteArray onStart = "'origin': {'shape': 'point', 'y': 400}";
        QCOMPARE(blamesIn(patternText(onStart + ", 'volleys': 1")), Blames{UnavoidableHit::BornOnPlayer});
        QCOMPARE(blamesIn(patternText(onStart)), (Blames{UnavoidableHit::BornOnPlayer, UnavoidableHit::None}));
    }

    void huggingTheBorderIsThePlayersChoice_data()
    {
        QTest::addColumn<int>("x");
        QTest::newRow("born on it") << -240;
        QTest::newRow("born beyond it") << -260;
    }

    void huggingTheBorderIsThePlayersChoice()
    {
        QFETCH(int, x);
        const auto fromTheLeft = [&](int speed) {
            return blamesIn(
                "'bodies': {'b': {}}, 'emitters': {'e': {'body': 'b', 'angle': 90, 'volleys': 1, 'speed': " +
                    QByteArray::number(speed) + "}}, 'timeline': [{'emitter': 'e', 'start': 2, 'y': 560, 'x': " +
                    QByteArray::number(240 + x) + "}]",
                {Key::Left}, 100);
        };
        QCOMPARE(fromTheLeft(120), Blames{UnavoidableHit::None});
        QCOMPARE(fromTheLeft(1500), Blames{x == -240 ? UnavoidableHit::BornOnPlayer : UnavoidableHit::FromOffScreen});
    }

    void whatWaitsInSightAndThenDartsIsNotFromOffScreen()
    {
        for (const QByteArray y : {"640", "655"}) {
            QCOMPARE(blamesIn("'bodies': {'b': {'actions': [{'at': 1.5, 'speed': 900}]}},"
                              "'emitters': {'e': {'body': 'b', 'angle': 0, 'speed': 20, 'volleys': 1}},"
                              "'timeline': [{'emitter': 'e', 'x': 240, 'y': " +
                              y + "}]"),
                     Blames{UnavoidableHit::None});
        }
    }

    void whatATriggerFiresIsBlamedOnItsOwnEmitter()
    {
        World world(profileOf("'bodies': {'b': {}, 'ship': {'role': 'decor'}}, 'emitters': {'ship': {'body': 'ship', "
                              "'speed': 0, 'volleys': 1}, "
                              "'trap': {'body': 'b'}}, 'timeline': [{'emitter': 'ship', 'x': 240, 'y': 545}], "
                              "'triggers': [{'body': 'ship', 'when': 'age > 1', 'emit': 'trap'}]"),
                    {});
        RunLog log(world);
        while (world.isRunning() && world.step < 90)
            log.step(world, {});
        QCOMPARE(log.hits.size(), 1U);
        QCOMPARE(world.profile().emitters[log.hits[0].emitter].name, "trap");
        QCOMPARE(log.hits[0].unavoidable, UnavoidableHit::BornOnPlayer);
    }

    void aBodyThatChangesSurprisesOnlyIfItGrows()
    {
        const auto becoming = [](int radius) {
            return blamesIn(
                "'bodies': {'seed': {'onTouch': 'nothing', 'hitbox': {'type': 'circle', 'r': " +
                QByteArray::number(radius) +
                "}, 'actions': [{'at': 2, 'become': 'blast'}]}, 'blast': {'hitbox': {'type': 'circle', 'r': 80}}}, "
                "'emitters': {'e': {'body': 'seed', 'speed': 0, 'volleys': 1}}, 'timeline': [{'emitter': 'e', 'x': "
                "240, 'y': 500}]");
        };
        QCOMPARE(becoming(4), Blames{UnavoidableHit::BornOnPlayer});
        QCOMPARE(becoming(80), Blames{UnavoidableHit::None});
    }

    void theBuiltInDodgersAreNeverToBlame()
    {
#ifdef NDEBUG
        constexpr std::size_t rounds = 12;
        const Stretch whole;
#else
        constexpr std::size_t rounds = 1;
        const Stretch whole{.to = 5};
#endif
        for (const char* path : {":/profiles/dodge.json", ":/profiles/dodge-classic.json"}) {
            Rating rating(loadBuiltInProfile(path), {.rank = 1}, whole);
            QVERIFY(rating.play(rounds));
            for (const auto& [name, source] : summaryOf(rating, {}).byEmitter)
                QVERIFY2(source.bornOnPlayer + source.fromOffScreen == 0, name.c_str());
        }
    }
};

GRAZE_SUITE(BlameTest);

} // namespace blame_test

#include "BlameTest.moc"
