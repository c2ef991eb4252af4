// "Impossible" is never wrong: the proof against every sequence of keys, where bodies depend on what the player does.
#include "core/analysis/Reach.h"
#include "core/analysis/Solver.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace proof_test {

using namespace graze;
using namespace graze::test;

namespace {

#ifdef NDEBUG
constexpr int rounds = 3000;
#else
constexpr int rounds = 20;
#endif

bool always(double)
{
    return true;
}

/// A few steps on a crowded little canvas. A body starts only emitters of later bodies, so nothing multiplies for ever.
class Tangle {
public:
    /// Odd seeds use the means of stages too.
    explicit Tangle(quint32 seed) : m_chance(seed), m_isStage(seed % 2 == 1) {}

    Profile profile()
    {
        QStringList bodies;
        QStringList emitters;
        QStringList clips;
        for (int k = 0; k < kinds; ++k) {
            bodies << QString("'b%1': {%2}").arg(k).arg(body(k));
            emitters << QString("'e%1': {'body': 'b%1'%2}").arg(k).arg(emitter());
            if (k < 3 || m_chance.below(2) == 0) {
                clips << QString("{'emitter': 'e%1', 'x': %2, 'y': %3%4}")
                             .arg(k)
                             .arg(pick({number(0, 64), number(0, 64), "'64 - 540 * t'"}), number(0, 30),
                                  some({"'start': 0.017", "'duration': 0.033", "'salt': 3"}) +
                                      QString(", 'name': 'c%1'").arg(k) +
                                      ofStages({"'mirror': true", k == 0   ? "'muted': false"
                                                                  : k == 1 ? "'after': 'c0'"
                                                                           : "'after': 'c1'"}));
            }
        }
        const QString text = "'canvas': {'width': 64, 'height': 64}, 'rules': {'survive': 0.0667" +
                             some({"'swept': false", "'hitMargin': -1", "'touching': 'miss'", "'lives': 3",
                                   "'targetScore': 1", "'grazeScore': 1", "'escapePenalty': -1"}) +
                             ofStages({pick({"'clear': 'c1'", "'clear': 'c2'"})}) +
                             "}, 'player': {'y': 60, 'moves': 'horizontal', 'speed': " + number(240, 1300) +
                             ", 'focusSpeed': 0" + pick({"", "", ", 'weapon': 'gun'"}) +
                             ofStages({"'magnet': 40", pick({"'bombs': 1", "'power': 0", "'power': 1"}),
                                       "'hitbox': {'type': 'compound', 'parts': [{'type': 'circle', 'r': 2}, {'type': "
                                       "'aabb', 'w': 4, 'h': 2, 'offset': [5, -2]}]}"}) +
                             "}, 'paths': {'p': {'points': [[0, 0], [12, 20], [-9, 50]]}}, 'bodies': {" +
                             bodies.join(',') +
                             ", 'shot': {'role': 'shot', 'hitbox': {'type': 'circle', 'r': 9}}}, 'emitters': {" +
                             emitters.join(',') + ", 'gun': {'body': " + pick({"'shot'", "'shot'", "'b1'", "'b2'"}) +
                             ", 'angle': 0, 'speed': 1500, 'interval': 0.017}}, 'timeline': [" + clips.join(',') + "]";
        return profileOf(text.toUtf8());
    }

private:
    static constexpr int kinds = 5;

    QString pick(const QStringList& choices) { return choices[static_cast<int>(m_chance.below(choices.size()))]; }
    QString number(double low, double high) { return QString::number(m_chance.between(low, high)); }

    QString some(const QStringList& members)
    {
        QString chosen;
        for (const QString& member : members)
            chosen += m_chance.below(5) == 0 ? ", " + member : QString();
        return chosen;
    }

    QString ofStages(const QStringList& members) { return m_isStage ? some(members) : QString(); }

    QString body(int kind)
    {
        const QString role =
            kind < 3 ? QStringList{"enemy", "shot", "enemy"}[kind]
                     : pick(QStringList{"bullet", "enemy", "shot", "item", "item", "decor"}.first(m_isStage ? 6 : 3));
        const QString later = QString("'e%1'").arg(std::max<int>(kind + 1, 3 + static_cast<int>(m_chance.below(2))));
        QStringList actions{"'at': 0.017, 'speed': 1800",
                            "'turn': 60, 'over': 0.033",
                            "'at': 0.017, 'face': 'player'",
                            "'face': 170, 'over': 0.05",
                            "'home': 2400",
                            "'accelerate': [0, 20000]",
                            "'at': 0.05, 'vanish': true"};
        QStringList fields{"'facing': 'heading'",
                           "'spin': 1800",
                           "'hp': 2",
                           "'life': 0.05",
                           "'warmup': 0.017",
                           pick({"'edge': 'wrap'", "'edge': 'bounce'", "'edge': 'bounce', 'bounces': 1"})};
        if (kind + 1 < kinds) {
            actions << "'at': 0.017, 'emit': " + later;
            fields << "'onDeath': " + later;
        }
        if (m_isStage) {
            actions << "'follow': 'p', 'over': 0.05"
                    << "'moveTo': [20, 60], 'over': 0.033"
                    << "'turn': {'min': -40, 'max': 40}, 'every': 0.017"
                    << "'speed': '1500*(1 - focus)', 'every': 0.017";
            const QString phases =
                QString("'phases': [{'hp': 1, 'timeout': 0.033, 'bonus': 1, 'actions': [{%1}]%2}, {'timeout': 0.033}]")
                    .arg(pick(actions), kind + 1 < kinds ? ", 'onEnd': " + later : QString());
            fields << phases << "'onTouch': 'stay'"
                   << "'damage': 0.5"
                   << pick({"'gives': {'score': 1}", "'gives': {'power': 1}", "'gives': {'bombs': 1}"});
        }
        const QString ofStage = pick({"'circle', 'r': %1}, 'tail': 0.05, 'look': {",
                                      "'compound', 'parts': [{'type': 'circle', 'r': %1, "
                                      "'offset': [9, 0]}, {'type': 'aabb', 'w': 30, 'h': 5}]"});
        const QString hitbox = (m_isStage && m_chance.below(3) == 0
                                    ? ofStage
                                    : pick({"'circle', 'r': %1", "'circle', 'r': %1", "'aabb', 'w': %1, 'h': 8",
                                            "'capsule', 'points': [[-%1, 0], [9, 0]], 'r': 4"}))
                                   .arg(kind == 0 ? number(20, 70) : number(5, 20));
        return QString("'role': '%1', 'hitbox': {'type': %2}, 'actions': [%3]%4")
            .arg(role, hitbox, m_chance.below(2) == 0 ? '{' + pick(actions) + '}' : QString(), some(fields));
    }

    QString emitter()
    {
        if (m_chance.below(12) == 0) {
            return ", 'bulletml': '<bulletml><action label=\\'top\\'><fire><direction type=\\'" +
                   pick({"aim", "absolute"}) + "\\'>" + pick({"0", "180"}) +
                   "</direction><speed>15</speed><bullet/></fire></action></bulletml>'";
        }
        return ofStages({"'volleys': 1"}) + ", 'speed': " +
               pick(QStringList{"0", number(360, 1200), "{'min': 500, 'max': 1200}", "'900*(1 - power)'",
                                "'900*(1 - focus)'"}
                        .first(m_isStage ? 5 : 3)) +
               ", " +
               pick({"'angle': " + number(140, 220), "'angle': 180", "'angle': 180", "'aim': 'player'",
                     "'aim': 'parent', 'angle': 180", "'aim': 'outward', 'origin': {'shape': 'circle', 'radius': 9}",
                     "'origin': {'shape': 'edges', 'sides': ['top']}",
                     "'origin': {'shape': 'line', 'from': [-20, 0], 'to': [20, 0], 'place': 'random'}"}) +
               pick({"", "", ", 'interval': 0.033", ", 'keepAlive': 1",
                     ", 'interval': 0.017, 'burst': 2, 'rest': 0.017"}) +
               some({"'count': 3, 'spread': 70, 'gap': {'index': 1}", "'stack': 2"});
    }

    Chance m_chance;
    bool m_isStage;
};

/// Every world that one more step leads to with no hit.
std::vector<World> successors(const std::vector<World>& worlds, bool fires, bool isStage)
{
    std::vector<World> next;
    for (const World& world : worlds) {
        std::vector<Keys> choices = movesOf(*world.setup, false);
        for (std::size_t k = 0, moves = choices.size(); fires && k < moves; ++k)
            choices.emplace_back(Keys(choices[k])).add(Key::Fire);
        if (isStage)
            choices.push_back(world.bombs > 0 ? Keys{Key::Bomb} : Keys{Key::Focus});
        for (const Keys keys : world.isRunning() ? choices : std::vector<Keys>()) {
            if (World tried = after(world, 1, keys); !tried.lastHit)
                next.push_back(std::move(tried));
        }
    }
    return next;
}

Verdict verdictOn(const Profile& profile)
{
    return findVerdict({profile, {}},
                       {.seconds = 1e9, .progress = [left = 20'000](double) mutable { return --left > 0; }})
        .verdict;
}

} // namespace

class ProofTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noKeysLeadOutOfTheSet()
    {
        int proofs = 0;
        int doubts = 0;
        for (int round = 0; round < rounds; ++round) {
            const Question question(Tangle(round).profile(), {.seed = static_cast<std::uint64_t>(round)});
            const std::optional<Step> impossibleBy = proveImpossible(question, always);
            Reach reach(question);
            for (std::vector<World> unhurt{question.start}; reach.world().isRunning() && reach.advance(always);) {
                unhurt = successors(unhurt, question.start.setup->weapon.has_value(), round % 2 == 1);
                for (const World& world : unhurt) {
                    const QByteArray where = QString("round %1, step %2").arg(round).arg(world.step).toUtf8();
                    QVERIFY2(reach.holds(world.player), where);
                    QVERIFY2(!impossibleBy || (world.outcome != Outcome::Won && world.step < *impossibleBy), where);
                }
            }
            proofs += impossibleBy ? 1 : 0;
            doubts += reach.certainty().holdsFor(0) ? 0 : 1;
        }

        QVERIFY2(proofs >= rounds / 100 && doubts >= rounds / 10, qPrintable(QString("%1 %2").arg(proofs).arg(doubts)));
    }

    void aChaserThatIsLedPastAMineLeavesItForTheWall()
    {
        const Profile profile = profileOf(
            "'canvas': {'width': 200, 'height': 200}, 'rules': {'stepRate': 20, 'survive': 3}, "
            "'player': {'y': 190, 'moves': 'horizontal'}, "
            "'bodies': {'wall': {'role': 'enemy', 'hitbox': {'type': 'aabb', 'w': 400, 'h': 4}}, "
            "'mine': {'role': 'shot'}, 'chaser': {'role': 'enemy', 'life': 0.8}}, "
            "'emitters': {'wall': {'body': 'wall', 'speed': 200, 'volleys': 1}, "
            "'mine': {'body': 'mine', 'speed': 0, 'volleys': 1}, "
            "'chaser': {'body': 'chaser', 'aim': 'player', 'volleys': 1}}, "
            "'timeline': [{'emitter': 'wall', 'x': 100, 'start': 1.5}, {'emitter': 'mine', 'x': 100, 'y': 60}, "
            "{'emitter': 'chaser', 'x': 100, 'start': 0.5}]");
        QCOMPARE(after(World(profile, {}), 60).outcome, Outcome::Lost);
        QCOMPARE(after(World(profile, {}), 60, {Key::Left}).outcome, Outcome::Won);
        QVERIFY(!proveImpossible({profile, {}}, always));
    }

    void firingCanPutAnEnemyInTheWayOfAShotThatWouldHaveDoneHarm()
    {
        const Profile profile =
            profileOf("'rules': {'stepRate': 20, 'survive': 3}, 'player': {'weapon': 'gun'}, 'bodies': {'pellet': "
                      "{'role': 'shot'}, "
                      "'pod': {'role': 'enemy', 'onDeath': 'debris'}, 'debris': {'role': 'enemy'}, "
                      "'rocket': {'role': 'shot', 'actions': [{'at': 1, 'emit': 'blast'}]}, "
                      "'blast': {'hitbox': {'type': 'circle', 'r': 900}}}, "
                      "'emitters': {'gun': {'body': 'pellet', 'angle': 0, 'speed': 400, 'volleys': 1}, "
                      "'pod': {'body': 'pod', 'speed': 0, 'volleys': 1}, 'blast': {'body': 'blast'}, "
                      "'debris': {'body': 'debris', 'speed': 0, 'origin': {'shape': 'point', 'x': 100}}, "
                      "'rocket': {'body': 'rocket', 'volleys': 1}}, "
                      "'timeline': [{'emitter': 'pod', 'x': 240, 'y': 400}, {'emitter': 'rocket', 'start': 1, 'x': "
                      "340, 'y': 340}]");
        QCOMPARE(after(World(profile, {}), 60).outcome, Outcome::Lost);
        QCOMPARE(after(World(profile, {}), 60, {Key::Fire}).outcome, Outcome::Won);
        QCOMPARE(verdictOn(profile), Verdict::Unknown);
    }
};

GRAZE_SUITE(ProofTest);

} // namespace proof_test

#include "ProofTest.moc"
