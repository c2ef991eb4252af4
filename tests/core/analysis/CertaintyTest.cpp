// The proof among parents, targets, the ground, walls, variables and triggers, against every sequence of keys.
#include "core/analysis/Reach.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace certainty_test {

using namespace graze;
using namespace graze::test;

namespace {

#ifdef NDEBUG
constexpr int rounds = 2000;
#else
constexpr int rounds = 10;
#endif

bool always(double)
{
    return true;
}

/// Five steps on a little canvas. A body fires only later bodies, so no attachment leads round to itself.
class RandomGame {
public:
    explicit RandomGame(quint32 seed) : m_chance(seed) {}

    Profile profile()
    {
        QStringList bodies{"'shot': {'role': 'shot', 'hitbox': {'type': 'circle', 'r': 14}, 'pierce': 1}"};
        QStringList emitters{"'gun': {'body': 'shot', 'angle': 0, 'speed': 300, 'interval': 0.1}"};
        QStringList clips;
        for (int k = 0; k < kinds; ++k) {
            bodies << QString("'b%1': {%2}").arg(k).arg(body(k));
            emitters << QString("'e%1': {'body': 'b%1'%2}").arg(k).arg(emitter());
            if (k < 3)
                clips << clip(k);
        }
        if (oneIn(2))
            clips << "{'scroll': 70" + pick({"", ", 'after': 'c0'", ", 'after': 'c0'"}) + '}';
        QStringList triggers;
        for (std::size_t count = m_chance.below(4); count > 0; --count)
            triggers << trigger();
        const QString text =
            "'canvas': {'width': 64, 'height': 96" + some(3, {"'margin': 0"}) +
            "}, 'variables': {'v': 0, 'w': 0}, 'rules': {'stepRate': 10, "
            "'survive': 0.5" +
            some(8, {"'targetScore': 1", "'lives': 2", "'clear': 'c1'", "'escapePenalty': 1"}) +
            "}, 'player': {'y': 90, 'moves': 'horizontal', 'focusSpeed': 0, 'magnet': 30, 'speed': " + number(60, 200) +
            some(5, {"'weapon': 'gun'", "'options': " + pick({"'gun'", anyEmitter()})}) + some(20, {"'bombs': 1"}) +
            "}, 'paths': {'p': {'points': [[0, 0], [12, 20], [-9, 50]]}}, 'bodies': {" + bodies.join(',') +
            "}, 'emitters': {" + emitters.join(',') + "}, 'timeline': [" + clips.join(',') + "], 'triggers': [" +
            triggers.join(',') + ']' + some(4, {"'walls': [" + wall() + ']'});
        return profileOf(text.toUtf8());
    }

    /// With nothing in it but walls.
    Profile room()
    {
        const QString text =
            "'canvas': {'width': 64, 'height': 96}, 'rules': {'stepRate': 10, 'survive': 0.4}, 'player': {'x': 32, "
            "'y': 48, 'speed': " +
            pick({"2", number(20, 150), number(20, 150)}) + some(2, {"'diagonal': 'full'"}) +
            some(4, {"'moves': 'horizontal'", "'hitbox': {'type': 'aabb', 'w': 6, 'h': 3, 'offset': [2, 1]}"}) +
            "}, 'walls': [" + QStringList{wall(), wall(), wall()}.join(',') + ']';
        return profileOf(text.toUtf8());
    }

private:
    static constexpr int kinds = 6;

    bool oneIn(std::size_t count) { return m_chance.below(count) == 0; }
    QString pick(const QStringList& choices) { return choices[static_cast<int>(m_chance.below(choices.size()))]; }
    QString number(double low, double high) { return QString::number(m_chance.between(low, high)); }
    QString anyBody() { return QString("'b%1'").arg(m_chance.below(kinds)); }
    QString anyEmitter() { return QString("'e%1'").arg(m_chance.below(kinds)); }

    QString some(std::size_t rarity, const QStringList& members)
    {
        QString chosen;
        for (const QString& member : members)
            chosen += oneIn(rarity) ? ", " + member : QString();
        return chosen;
    }

    /// Half of them look at the player themselves, and the others only if a trigger passes that on.
    QString condition()
    {
        return oneIn(3) ? pick({"'playerX < 25'", "'score > 0'", "'grazes > 0'", "'firing'", "'health < 1'",
                                "'children == 0'", "'playerDistance < 50'", "'lives > 1'", "'power > 0'",
                                "'playerSpeed > 0'", "'waveKills > 0'", "'waveEscapes > 0'"})
                        : pick({"'v > 0'", "'v > 0'", "'w > 1'", "'rank > 0.6'", "'x < 25'", "'age > 0.15'",
                                "'time > 0.15'"});
    }

    QString amount()
    {
        return oneIn(4) ? pick({"'40 + 20*v'", "'40 + 20*w'", "'120*rank'"})
                        : pick({"0", number(20, 200), "{'min': 20, 'max': 90}"});
    }

    QString action(int kind)
    {
        QStringList effects{"'orbit': 500",         "'orbit': " + amount(),          "'detach': true",
                            "'speed': " + amount(), "'become': " + anyBody(),        "'become': " + anyBody(),
                            "'home': 400",          "'moveTo': [9, 30], 'over': 0.2"};
        if (kind + 1 < kinds) {
            const QString emits = QString("'emit': 'e%1'").arg(kind + 1 + m_chance.below(kinds - kind - 1));
            effects << emits << emits << emits;
        }
        return '{' + pick(effects) + some(4, {"'at': 0.1", "'when': " + condition()}) + '}';
    }

    QString body(int kind)
    {
        QStringList actions;
        for (std::size_t count = m_chance.below(3); count > 0; --count)
            actions << action(kind);
        const QString role =
            kind == 0 ? "enemy" : pick({"bullet", "bullet", "bullet", "enemy", "enemy", "shot", "item", "decor"});
        const QString phases = QString("'phases': [{'hp': 2, %1}, {'timeout': 0.2, 'bonus': 1}]")
                                   .arg(pick({"'timeout': 0.1", "'until': " + condition()}));
        return QString("'role': '%1', 'hitbox': {'type': %2}, 'actions': [%3]")
                   .arg(role,
                        pick({"'circle', 'r': " + number(3, 14), "'aabb', 'w': 90, 'h': 6",
                              "'capsule', 'points': [[0, 0], [0, -30]], 'r': 3"}),
                        actions.join(',')) +
               some(2, {"'attach': " + pick({"'position'", "'rotation'", "'chain'", "'ground'", "'ground'"})}) +
               some(4, {"'life': 0.2", "'cancelInto': " + anyBody(), "'wall': " + pick({"'bounce'", "'pass'"})}) +
               some(7, {"'endsWith': " + pick({"'nothing'", "'parent'", "'phase'"}), "'passDamage': 1",
                        "'target': 'enemy'", "'facing': " + pick({"'target'", "'heading'"}), "'spin': 400",
                        "'onTouch': 'nothing'", "'hp': 2", "'warmup': 0.1", "'pierce': 1", phases});
    }

    QString emitter()
    {
        return ", 'speed': " + amount() +
               pick({", 'volleys': 1", ", 'volleys': 1", ", 'interval': 0.2", ", 'keepAlive': 1",
                     ", 'keepAlive': 2, 'formation': 90"}) +
               some(3, {"'origin': {'shape': 'circle', 'radius': 12}"}) + some(12, {"'aim': 'player'"});
    }

    QString clip(int index)
    {
        return QString("{'name': 'c%1', 'emitter': 'e%1', 'x': %2, 'y': %3%4}")
            .arg(index)
            .arg(oneIn(8) ? pick({"'20 + 9*v'", "'60*t'"}) : number(0, 64), number(10, 75),
                 some(6, {"'mirror': true", "'path': 'p'", "'duration': 0.2",
                          index == 0 ? "'start': 0.1" : "'after': 'c0'"}));
    }

    QString trigger()
    {
        const QString on = "'on': " + pick({"'kill'", "'damage'", "'escape'", "'wave'", "'step'", "'collect'",
                                            "'graze'", "'hit'", "'bomb'", "'step'", "'step'", "'step'"});
        const QString when = "'when': " + condition();
        const QString sets = "'set': " + pick({"{'v': 1}", "{'v': 0}", "{'w': 'w + 1'}", "{'w': 'w + 2*v'}",
                                               "{'rank': 0.9}", "{'v': 'x/30'}"});
        return '{' + pick({on, when, on + ", " + when}) + some(4, {"'body': " + anyBody()}) + ", " +
               pick({sets, sets, sets, "'emit': " + anyEmitter(), "'emit': " + pick({"'gun'", anyEmitter()}),
                     "'gives': " + pick({"{'score': 1}", "{'score': 'v'}", "{'lives': 1}", "{'lives': -1}",
                                         "{'bombs': 1}", "{'power': 1}"})}) +
               '}';
    }

    QString wall()
    {
        const QString shape =
            pick({"'circle', 'r': " + number(2, 12), "'aabb', 'w': 30, 'h': 1",
                  QString("'capsule', 'points': [[0, 0], [%1, %2]], 'r': 1").arg(number(-40, 40), number(-40, 40))});
        return QString("{'hitbox': {'type': %1}, 'x': %2, 'y': %3}").arg(shape, number(8, 56), number(24, 90));
    }

    Chance m_chance;
};

/// The places, moves and sizes of hazards, in order.
using Dangers = std::vector<std::array<double, 6>>;

Dangers dangersIn(const World& world, const Certainty* certainty = nullptr)
{
    static Hazards hazards;
    hazards.gatherStep(world, world.profile().canvas.bounds(), 100, certainty);
    Dangers dangers;
    for (const Hazard& each : hazards.list)
        dangers.push_back({each.position.x, each.position.y, each.move.x, each.move.y, each.reach, each.orientation});
    std::ranges::sort(dangers);
    return dangers;
}

struct Played {
    World world;
    Dangers dangers{};
    bool hasFired = false; ///< Or bombed.
};

/// Every run that one more step leads to with no hit.
std::vector<Played> successors(const std::vector<Played>& runs, std::vector<Keys> choices)
{
    choices.emplace_back();
    std::vector<Played> next;
    for (const Played& run : runs) {
        const World& world = run.world;
        choices.back() = world.bombs > 0 ? Keys{Key::Bomb} : Keys{Key::Fire};
        for (const Keys keys : world.isRunning() ? choices : std::vector<Keys>()) {
            Played tried{
                world, {}, run.hasFired || keys.has(Key::Bomb) || (keys.has(Key::Fire) && world.setup->weapon)};
            step(tried.world, keys, [&](const World& now) { tried.dangers = dangersIn(now); });
            if (!tried.world.lastHit && !tried.world.stopped)
                next.push_back(std::move(tried));
        }
    }
    return next;
}

/// A ring of 60 discs that overlap, around the player's start. It turns, and closes from 100 px at 50 px/s.
QByteArray closingRing(const QByteArray& more = {}, const QByteArray& ring = {})
{
    return "'canvas': {'width': 240, 'height': 240}, 'rules': {'stepRate': 20, 'survive': 3}, 'variables': {'pace': "
           "50}, "
           "'bodies': {'hub': {'role': 'decor', 'actions': [{'emit': 'ring'}]}, 'pod': {'role': 'shot'}, "
           "'link': {'attach': 'position', 'hitbox': {'type': 'circle', 'r': 8}, 'actions': [{'orbit': 60}]" +
           ring +
           "}}, 'emitters': {'hub': {'body': 'hub', 'speed': 0, 'volleys': 1}, 'pods': {'body': 'pod', 'aim': "
           "'player'}, "
           "'ring': {'body': 'link', 'count': 60, 'volleys': 1, 'aim': 'outward', 'angle': 180, 'speed': 'pace', "
           "'origin': {'shape': 'circle', 'radius': 100}}}, 'timeline': [{'emitter': 'hub', 'x': 120, 'y': 120}], "
           "'player': {'x': 120, 'y': 120" +
           more;
}

bool isProvedImpossible(const QByteArray& members)
{
    return proveImpossible({profileOf(members), {}}, always).has_value();
}

} // namespace

class CertaintyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsCalledCertainIsThereWhateverTheKeys()
    {
        int proofs = 0;
        int certainToTheEnd = 0;
        int sharedToTheEnd = 0;
        for (int round = 0; round < rounds; ++round) {
            const Question question(RandomGame(round).profile(), {.seed = static_cast<std::uint64_t>(round)});
            const std::optional<Step> impossibleBy = proveImpossible(question, always);
            Reach reach(question);
            World scout = question.scout;
            Dangers certain;
            Dangers all;
            for (std::vector<Played> unhurt{{question.start}}; scout.isRunning() && reach.advance(always);) {
                step(scout, {}, [&](const World& now) {
                    certain = dangersIn(now, &reach.certainty());
                    all = dangersIn(now);
                });
                if (!reach.certainty().holdsForAny() && reach.certainty().dependsOnPlayer(scout))
                    break; // Nothing more is claimed.
                unhurt = successors(unhurt, {{}, {Key::Left}, {Key::Right}});
                for (const auto& [world, dangers, hasFired] : unhurt) {
                    const QByteArray where = QString("round %1, step %2").arg(round).arg(world.step).toUtf8();
                    QVERIFY2(std::ranges::includes(dangers, certain), where);
                    QVERIFY2(reach.holds(world.player), where);
                    QVERIFY2(!impossibleBy || (world.outcome != Outcome::Won && world.step < *impossibleBy), where);
                    if (!hasFired && !reach.certainty().dependsOnPlayer(scout))
                        QVERIFY2(dangers == all && (world.outcome == Outcome::Lost) == (scout.outcome == Outcome::Lost),
                                 where);
                    QVERIFY2(world.outcome != Outcome::Won || scout.outcome == Outcome::Won ||
                                 reach.certainty().mayWinSooner(),
                             where);
                }
            }
            proofs += impossibleBy ? 1 : 0;
            certainToTheEnd += certain.empty() ? 0 : 1;
            sharedToTheEnd += reach.certainty().dependsOnPlayer(scout) ? 0 : 1;
        }
        QVERIFY2(proofs >= rounds / 100 && certainToTheEnd >= rounds / 20 && sharedToTheEnd >= rounds / 20,
                 qPrintable(QString("%1 %2 %3").arg(proofs).arg(certainToTheEnd).arg(sharedToTheEnd)));
    }

    void noSlideAlongAWallLeadsOutOfTheSet()
    {
        for (int round = 0; round < rounds / 10; ++round) {
            const Question question(RandomGame(round).room(), {});
            const RunSetup& setup = *question.start.setup;
            Reach reach(question);
            for (std::vector<Vec2> places{question.start.player}; reach.world().isRunning() && reach.advance(always);) {
                for (const Vec2 from : std::exchange(places, {})) {
                    for (const Keys keys : movesOf(setup, false))
                        QVERIFY2(reach.holds(places.emplace_back(playerAfter(setup, from, strideOf(setup, keys)))),
                                 QByteArray::number(round));
                }
            }
        }
    }

    void aClosedRingThatOrbitsIsProved()
    {
        // Its discs reach the centre, less the player's 3 px, after (100 - 8 - 3) / 50 = 1.78 s, counted from step 2.
        const std::optional<Step> by = proveImpossible({profileOf(closingRing("}")), {}}, always);
        QVERIFY(by);
        QVERIFY2(*by >= 37 && *by <= 39, QByteArray::number(*by));
    }

    void whatCannotTouchTheRingLeavesTheProofStanding_data()
    {
        QTest::addColumn<QByteArray>("more");
        QTest::newRow("options that shoot") << QByteArray(", 'options': 'pods'}");
        QTest::newRow("an extra life") << QByteArray("}, 'triggers': [{'when': 'score > 9', 'gives': {'lives': 1}}]");
        QTest::newRow("a variable that follows the clock")
            << QByteArray("}, 'triggers': [{'when': 'time > 0', 'set': {'pace': 60}}]");
        QTest::newRow("a wall") << QByteArray(
            "}, 'walls': [{'hitbox': {'type': 'circle', 'r': 9}, 'x': 150, 'y': 130}]");
    }

    void whatCannotTouchTheRingLeavesTheProofStanding()
    {
        QFETCH(QByteArray, more);
        QVERIFY(isProvedImpossible(closingRing(more)));
    }

    void theProofGivesUpWhereThePlayerHasASay()
    {
        for (const QByteArray condition : {"playerX < 119", "x < 119", "playerSpeed > 0"}) {
            const QByteArray game = closingRing("}, 'triggers': [{'when': '" + condition + "', 'set': {'pace': 0}}]");
            QCOMPARE(after(after(World(profileOf(game), {}), 1, {Key::Left}), 60).outcome, Outcome::Won);
            QVERIFY(!isProvedImpossible(game));
        }
        QVERIFY(isProvedImpossible(closingRing("}", ", 'role': 'enemy'")));
        QVERIFY(!isProvedImpossible(closingRing(", 'options': 'pods'}", ", 'role': 'enemy'")));
        QVERIFY(!isProvedImpossible(closingRing("}", ", 'onTouch': 'nothing'")));
    }

    void aLoopholeIsNotProvedShut_data()
    {
        // In each, a flood drowns a player who does nothing, and one who holds those keys gets through.
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QByteArray>("flood");
        QTest::addColumn<Key>("key");
        const QByteArray rules = "'rules': {'stepRate': 10, 'survive': 2}, ";
        QTest::newRow("a trigger's points win first")
            << QByteArray("'rules': {'stepRate': 10, 'survive': 2, 'targetScore': 1}, 'triggers': [{'when': 'playerX < "
                          "200', 'gives': {'score': 1}}]")
            << QByteArray("{'emitter': 'flood', 'start': 1}") << Key::Left;
        QTest::newRow("a trigger's enemy holds up the clip that the flood waits for")
            << rules + "'triggers': [{'body': 'ship', 'when': 'playerX < 200', 'emit': 'guard'}]"
            << QByteArray("{'name': 'wave', 'emitter': 'ship'}, {'after': 'wave', 'emitter': 'flood'}") << Key::Left;
        QTest::newRow("a damaged enemy calls a guard that holds up the flood")
            << rules + "'player': {'weapon': 'gun'}, 'triggers': [{'on': 'damage', 'emit': 'guard'}]"
            << QByteArray(
                   "{'name': 'wave', 'emitter': 'ship', 'x': 240, 'y': 500}, {'after': 'wave', 'emitter': 'flood'}")
            << Key::Fire;
        QTest::newRow("a whole wave wins first")
            << QByteArray("'rules': {'stepRate': 10, 'survive': 2, 'targetScore': 9}, 'player': {'weapon': 'gun'}, "
                          "'triggers': [{'on': 'wave', 'gives': {'score': 9}}]")
            << QByteArray("{'emitter': 'guard', 'x': 240, 'y': 500, 'duration': 0.1}, {'emitter': 'flood', 'start': 1}")
            << Key::Fire;
        QTest::newRow("collecting what a body became ends the child that floods")
            << rules + "'player': {'x': 300, 'y': 20}" << QByteArray("{'emitter': 'seed', 'x': 200, 'y': 20}")
            << Key::Left;
    }

    void aLoopholeIsNotProvedShut()
    {
        QFETCH(QByteArray, members);
        QFETCH(QByteArray, flood);
        QFETCH(Key, key);
        const Profile profile =
            profileOf(members +
                      ", 'bodies': {'flood': {'hitbox': {'type': 'circle', 'r': 900}}, 'ship': {'role': 'enemy', "
                      "'life': 1, 'hp': 9}, 'shot': {'role': 'shot'}, "
                      "'guard': {'role': 'enemy'}, 'gem': {'role': 'item'}, "
                      "'seed': {'role': 'decor', 'actions': [{'emit': 'fuse'}, {'at': 0.1, 'become': 'gem'}]}, "
                      "'fuse': {'role': 'decor', 'attach': 'position', 'actions': [{'at': 1, 'emit': 'flood'}]}}, "
                      "'emitters': {'gun': {'body': 'shot', 'angle': 0, 'volleys': 1}, 'flood': {'body': 'flood'}, "
                      "'ship': {'body': 'ship', 'speed': 0, 'volleys': 1}, "
                      "'guard': {'body': 'guard', 'speed': 0}, 'seed': {'body': 'seed', 'speed': 0, 'volleys': 1}, "
                      "'fuse': {'body': 'fuse', 'speed': 0, 'volleys': 1}}, 'timeline': [" +
                      flood + "]");
        QCOMPARE(after(World(profile, {}), 20).outcome, Outcome::Lost);
        QCOMPARE(after(World(profile, {}), 20, {key}).outcome, Outcome::Won);
        QVERIFY(!proveImpossible({profile, {}}, always));
    }

    void thePlayersShotsDoNotChangeWhatABulletIsCancelledInto()
    {
        const World start(
            profileOf(
                "'player': {'weapon': 'gun'}, 'bodies': {'shot': {'role': 'shot'}, 'b': {'cancelInto': 'c'}, "
                "'c': {'actions': [{'turn': {'min': 0, 'max': 360}}]}, "
                "'boss': {'role': 'decor', 'phases': [{'timeout': 0.1, 'actions': [{'emit': 'e'}]}]}}, "
                "'emitters': {'gun': {'body': 'shot'}, 'e': {'body': 'b'}, 'boss': {'body': 'boss', 'volleys': 1}}, "
                "'timeline': [{'emitter': 'boss', 'x': 99, 'y': 99}]"),
            {});
        QCOMPARE(positionsOf(after(start, 20), "c").size(), 1U);
        QVERIFY(positionsOf(after(start, 20), "c") == positionsOf(after(start, 20, {Key::Fire}), "c"));
    }

    void aTriggerOfThePlayersDoesNotRearmOneThatGoesByTheClock()
    {
        const World start(profileOf("'variables': {'on': 0, 'count': 0}, 'triggers': [{'on': 'step', 'set': {'on': "
                                    "0}}, {'when': 'playerX < 230'}, "
                                    "{'on': 'step', 'set': {'on': 1}}, {'when': 'on', 'set': {'count': 'count + 1'}}]"),
                          {});
        QCOMPARE(after(start, 20, {Key::Left}).variables, after(start, 20).variables);
    }

    void aPlayerThatWallsKeepUnderAFallingBlockIsProvedLost()
    {
        const auto pit = [](int rightWall) {
            return "'canvas': {'width': 200, 'height': 100}, 'rules': {'stepRate': 30, 'survive': 2}, 'player': {'x': "
                   "100, 'y': 90}, "
                   "'bodies': {'b': {'wall': 'pass', 'hitbox': {'type': 'aabb', 'w': 60, 'h': 8}}}, "
                   "'emitters': {'e': {'body': 'b', 'volleys': 1, 'speed': 80}}, 'timeline': [{'emitter': 'e', 'x': "
                   "100}], "
                   "'walls': [{'hitbox': {'type': 'aabb', 'w': 8, 'h': 200}, 'x': 70}, "
                   "{'hitbox': {'type': 'aabb', 'w': 8, 'h': 200}, 'x': " +
                   QByteArray::number(rightWall) + "}]";
        };
        // The block covers a player's centre up to x = 133, and the wall keeps that 7 px from its own.
        QVERIFY(isProvedImpossible(pit(138)));
        QVERIFY(!isProvedImpossible(pit(141)));
    }
};

GRAZE_SUITE(CertaintyTest);

} // namespace certainty_test

#include "CertaintyTest.moc"
