// Verdicts against geometry that can be worked out by hand, and against trying every sequence of keys.
#include "core/analysis/Solver.h"
#include "core/analysis/Reach.h"
#include "core/analysis/SafeSpots.h"
#include "core/io/BuiltIn.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QRandomGenerator>

#include <map>

namespace solver_test {

using namespace graze;
using namespace graze::test;

namespace {

/// A debug build under the sanitizers is a hundred times slower, so it takes only a sample of the cases.
#ifdef NDEBUG
constexpr bool thorough = true;
#else
constexpr bool thorough = false;
#endif

/// Ends the work after so many reports, so that no test depends on the machine's speed.
Progress effort(int reports)
{
    return [left = std::make_shared<int>(reports)](double) { return --*left > 0; };
}

Solution solved(const Profile& profile, int reports = 3'000'000)
{
    return findVerdict({profile, {}}, {.seconds = 1e9, .progress = effort(reports)});
}

struct Slab {
    double from;
    double to;
    double start = 0;
};

/// Boxes 10 px high that fall at 2 px a step down a canvas of 240 × 100. The player, a disc of radius 3, starts at
/// (120, 97) on its floor, and the boxes first touch the floor's row in step 46.
QByteArray slabs(const std::vector<Slab>& pieces, const QByteArray& player = {}, const QByteArray& body = {},
                 const QByteArray& rules = {})
{
    QStringList bodies{"'shot': {'role': 'shot'}"};
    QStringList emitters{"'gun': {'body': 'shot', 'angle': 0, 'speed': 600}"};
    QStringList clips;
    for (const Slab& slab : pieces) {
        const auto name = clips.size();
        bodies << QString("'b%1': {'hitbox': {'type': 'aabb', 'w': %2, 'h': 10}%3}")
                      .arg(name)
                      .arg(slab.to - slab.from)
                      .arg(body);
        emitters << QString("'e%1': {'body': 'b%1', 'volleys': 1}").arg(name);
        clips << QString("{'emitter': 'e%1', 'x': %2, 'y': -1, 'start': %3}")
                     .arg(name)
                     .arg((slab.from + slab.to) / 2)
                     .arg(slab.start);
    }
    return QString("'canvas': {'width': 240, 'height': 100}, 'rules': {'survive': 1.6%5}, 'player': {'y': 97%4}, "
                   "'bodies': {%1}, 'emitters': {%2}, 'timeline': [%3]")
        .arg(bodies.join(','), emitters.join(','), clips.join(','), player, rules)
        .toUtf8();
}

QByteArray wallWithGap(double middle, double width, const QByteArray& player = {}, const QByteArray& rules = {})
{
    return slabs({{-20, middle - width / 2}, {middle + width / 2, 400}}, player, {}, rules);
}

Profile smallRandomProfile(QRandomGenerator& chance)
{
    const auto pick = [&](const QStringList& choices) { return choices[chance.bounded(choices.size())]; };
    const auto shape = [&](double size) {
        return pick({"{'type': 'circle', 'r': %1}", "{'type': 'aabb', 'w': %1, 'h': 3, 'offset': [1, -2]}",
                     "{'type': 'triangle', 'points': [[0, -%1], [4, 3], [-3, 4]]}",
                     "{'type': 'capsule', 'points': [[-%1, 0], [5, 2]], 'r': 2}",
                     "{'type': 'polygon', 'points': [[0, 0], [%1, 0], [6, 5], [0, 7]]}"})
            .arg(size);
    };
    const auto number = [&](int low, int high) { return QString::number(low + chance.bounded(1.0 * (high - low))); };
    QString text = "'canvas': {'width': 64, 'height': 64, 'margin': " + pick({"0", "60"}) + "},";
    text += "'rules': {'stepRate': 10, 'survive': 0.5, 'swept': " + pick({"true", "true", "false"}) +
            ", 'touching': " + pick({"'hit'", "'miss'"}) + ", 'hitMargin': " + pick({"0", "0", "2.5", "-1", "-3"}) +
            "},";
    text += "'player': {'x': " + pick({"0", "64", number(0, 64)}) + ", 'y': " + pick({"64", number(0, 64)}) +
            ", 'speed': " + pick({"0", "1.3", "20", number(5, 70)}) + ", 'focusSpeed': " + pick({"0", number(0, 30)}) +
            ", 'moves': " + pick({"'both'", "'both'", "'horizontal'"}) +
            ", 'diagonal': " + pick({"'normalized'", "'full'"}) + ", 'hitbox': " + shape(1 + chance.bounded(4.0)) +
            "},";
    text += "'bodies': {'b': {'hitbox': " + shape(4 + chance.bounded(9.0)) +
            ", 'facing': 'heading', 'spin': " + pick({"0", "200"}) + ", 'warmup': " + pick({"0", "0.1"}) +
            ", 'life': " + pick({"0.3", "9"}) + ", 'edge': " + pick({"'vanish'", "'bounce'", "'wrap'"}) +
            ", 'actions': [" + pick({"", "{'turn': 90, 'over': 0.4}"}) + "]}},";
    text += "'emitters': {'e': {'body': 'b', 'count': " + number(2, 9) +
            ", 'interval': 0.2, 'angle': {'min': 0, 'max': 360}, 'speed': {'min': 0, 'max': " + number(20, 200) +
            "}, 'origin': {'shape': 'point', 'x': {'min': 0, 'max': 64}, 'y': {'min': 0, 'max': 64}}}}, 'timeline': "
            "[{'emitter': 'e'}]";
    return profileOf(text.toUtf8());
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSearchForAClearGivesUpTenMinutesAfterThePlannedEnd()
    {
        const Question question(profileOf("'rules': {'clear': 'wave'}, 'bodies': {'ship': {'role': 'enemy'}}, "
                                          "'emitters': {'ship': {'body': 'ship', 'speed': 0, 'volleys': 1}}, "
                                          "'timeline': [{'name': 'wave', 'emitter': 'ship'}]"),
                                {});
        QCOMPARE(question.goal, (30 + 600) * 60);
    }

    void aRouteGoesRoundAWall()
    {
        // The gap is on the far side of a slanted wall, which leaves a way only over its top.
        const Profile profile =
            profileOf(slabs({{-20, 180}, {200, 400}}, {}, ", 'wall': 'pass'") +
                      ", 'walls': [{'hitbox': {'type': 'capsule', 'points': [[135, 100], [150, 70]], 'r': 2}}]");
        const Solution solution = solved(profile);
        QCOMPARE(solution.verdict, Verdict::Survivable);
        World world(profile, {});
        for (const Keys keys : solution.route.keys)
            step(world, keys);
        QCOMPARE(world.outcome, Outcome::Won);
        QVERIFY(world.player.x > 150);
    }

    void aRouteKeepsClearOfATriggerThatLosesTheGame()
    {
        // The nearer gap, on the left, lies where the trigger takes the only life.
        const Solution solution =
            solved(profileOf(slabs({{-20, 80}, {100, 180}, {200, 400}}) +
                             ", 'triggers': [{'when': 'playerX < 110', 'gives': {'lives': -1}}]"));
        QCOMPARE(solution.verdict, Verdict::Survivable);
        QVERIFY(solution.aimed);
        QVERIFY(std::ranges::min(solution.route.trace.positions, {}, &Vec2::x).x >= 110);
    }

    void optionsAloneCanClearAStage()
    {
        const Solution solution =
            solved(profileOf("'rules': {'clear': 'wave'}, 'player': {'options': 'gun'}, 'bodies': {'shot': {'role': "
                             "'shot'}, 'ship': {'role': 'enemy'}}, "
                             "'emitters': {'gun': {'body': 'shot', 'angle': 0, 'speed': 600, 'interval': 0.1}, 'ship': "
                             "{'body': 'ship', 'speed': 0, 'volleys': 1}}, "
                             "'timeline': [{'name': 'wave', 'emitter': 'ship', 'x': 100, 'y': 200}]"));
        QCOMPARE(solution.verdict, Verdict::Survivable);
    }

    void aWallGivesCoverAndIsNoPlaceToStand()
    {
        // The wall stops the slab, and keeps the player's centre out of the rows from y = 37 to 63.
        const std::optional<SafeSpots> spots = safeSpotsOf(
            {profileOf(slabs({{-20, 400}}) + ", 'walls': [{'hitbox': {'type': 'aabb', 'w': 600, 'h': 20}, 'y': 50}]"),
             {}},
            effort(1'000'000));
        QVERIFY(spots);
        QVERIFY(!spots->region.contains({120, 20}));
        QVERIFY(!spots->region.contains({120, 55}));
        QVERIFY(spots->region.contains({120, 70}));
    }

    void aStageIsClearedByShootingWhatWillNotGo()
    {
        const Profile profile =
            profileOf("'rules': {'clear': 'boss'}, 'player': {'weapon': 'gun'}, 'bodies': {'shot': {'role': 'shot'}, "
                      "'laser': {'tail': 0.3}, "
                      "'boss': {'role': 'enemy', 'phases': [{'hp': 3, 'actions': [{'emit': 'e'}]}, {'hp': 2}]}}, "
                      "'emitters': {'gun': {'body': 'shot', 'angle': 0, 'speed': 900, 'interval': 0.1}, 'boss': "
                      "{'body': 'boss', 'speed': 0, 'volleys': 1}, "
                      "'e': {'body': 'laser', 'aim': 'player', 'speed': 300}}, 'timeline': [{'name': 'boss', "
                      "'emitter': 'boss', 'x': 130, 'y': 200}]");
        const Question question(profile, {});
        const Solution solution = findVerdict(question, {.seconds = 200});
        QCOMPARE(solution.verdict, Verdict::Survivable);
        const World end = play(replayOf(question, solution.route.keys)).world;
        QVERIFY(end.outcome == Outcome::Won && end.phaseResults.size() == 2 && !end.lastHit && end.seconds() < 20);
    }

    void verdicts_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<Verdict>("verdict");
        const auto row = [](const char* name, const QByteArray& members, Verdict verdict) {
            QTest::newRow(name) << members << verdict;
        };
        row("a gap just wide enough", wallWithGap(151.3, 6.5), Verdict::Survivable);
        row("a gap just too narrow", wallWithGap(151.3, 5), Verdict::Impossible);
        if (!thorough)
            return;
        row("a box just fits", wallWithGap(151.3, 10.5, ", 'hitbox': {'type': 'aabb', 'w': 10, 'h': 2}"),
            Verdict::Survivable);
        row("a box just does not", wallWithGap(151.3, 9, ", 'hitbox': {'type': 'aabb', 'w': 10, 'h': 2}"),
            Verdict::Impossible);
        row("a forgiving margin", wallWithGap(151.3, 4.5, {}, ", 'hitMargin': -1"), Verdict::Survivable);
        row("a strict margin", wallWithGap(151.3, 7, {}, ", 'hitMargin': 1"), Verdict::Impossible);
        // At 1 px a step the player is at x = 166 in step 46. It rounds the wall's corner at 2 px down for 1 across,
        // which needs the corner 3 √5 / 2 - 1.5 = 1.85 px further back.
        row("a gap just within reach", wallWithGap(163.5 + 20, 40, ", 'speed': 60"), Verdict::Survivable);
        row("a gap just out of reach", wallWithGap(165.5 + 20, 40, ", 'speed': 60"), Verdict::Impossible);
        // The near gap on the left has another wall right behind it, which leaves no time to cross to the right.
        row("a near gap with a dead end", slabs({{-20, 95}, {115, 200}, {220, 400}, {-20, 200, 0.1}, {220, 400, 0.1}}),
            Verdict::Survivable);
        row("only the dead end", slabs({{-20, 95}, {115, 400}, {-20, 200, 0.1}, {220, 400, 0.1}}), Verdict::Impossible);
        row("enemies and no weapon", slabs({{-20, 400}}, {}, ", 'role': 'enemy'"), Verdict::Impossible);
        row("a weapon could clear the way", slabs({{-20, 400}}, ", 'weapon': 'gun'", ", 'role': 'enemy'"),
            Verdict::Unknown);
        row("a weapon cannot hurt bullets", slabs({{-20, 400}}, ", 'weapon': 'gun'"), Verdict::Impossible);
        row("a win by grazing comes first", slabs({{-20, 400}}, {}, {}, ", 'grazeScore': 1, 'targetScore': 1"),
            Verdict::Survivable);
        row("a wall that watches the player", slabs({{-900, 900}}, {}, ", 'actions': [{'home': 1}]"), Verdict::Unknown);
    }

    void verdicts()
    {
        QFETCH(QByteArray, members);
        QFETCH(Verdict, verdict);
        const Profile profile = profileOf(members);
        const Solution solution = solved(profile, verdict == Verdict::Unknown ? 3000 : 3'000'000);
        QCOMPARE(solution.verdict, verdict);
        const Playback playback = play(replayOf({profile, {}}, solution.route.keys));
        QVERIFY(!playback.mismatch && !playback.world.lastHit);
        QCOMPARE(playback.world.outcome == Outcome::Won, verdict == Verdict::Survivable);
        if (verdict == Verdict::Survivable)
            QVERIFY(!proveImpossible({profile, {}}, effort(100'000)));
        else
            QVERIFY(solution.route.length() >= 40);
    }

    void theProofEndsWhenTheWallMeetsTheFloor()
    {
        const std::optional<Step> by = proveImpossible({profileOf(slabs({{-20, 400}})), {}}, effort(100'000));
        QVERIFY2(by >= 46 && by <= 47, qPrintable(QString::number(by.value_or(-1))));
    }

    void anAimedClipDoesNotSpoilTheProofByAnother()
    {
        Profile profile = profileOf(slabs({{-20, 400}, {0, 1}}));
        profile.emitters.back().aim = Emitter::Aim::Player;
        QCOMPARE(solved(profile).verdict, Verdict::Impossible);
    }

    void theSetHoldsEveryPlaceThatAnyKeysCanReach()
    {
        QRandomGenerator chance(7);
        std::map<QString, int> outcomes;
        for (int round = 0; round < (thorough ? 150 : 8); ++round) {
            const Question question(smallRandomProfile(chance), {.seed = static_cast<std::uint64_t>(round)});
            const std::vector<Keys> moves = movesOf(*question.start.setup, true);
            Reach reach(question);
            World world = question.scout;
            std::set<std::pair<double, double>> alive{{world.player.x, world.player.y}};
            for (World tried = world; world.isRunning() && !alive.empty() && alive.size() < 2000;) {
                // The bodies are the same for all, so one world with each player in turn stands for every run.
                std::set<std::pair<double, double>> next;
                for (const auto& [x, y] : alive) {
                    for (const Keys keys : moves) {
                        tried = world;
                        tried.setup = question.start.setup;
                        tried.player = {x, y};
                        step(tried, keys);
                        if (!tried.lastHit)
                            next.emplace(tried.player.x, tried.player.y);
                    }
                }
                alive = std::move(next);
                step(world, {});
                QVERIFY(reach.advance(effort(1'000'000)));
                for (const auto& [x, y] : alive)
                    QVERIFY2(reach.holds({x, y}),
                             qPrintable(QString("round %1, step %2: %3, %4").arg(round).arg(world.step).arg(x).arg(y)));
            }
            ++outcomes[!alive.empty() ? "alive" : reach.isEmpty() ? "proved" : "not proved"];
        }
        if (!thorough)
            return;
        QVERIFY2(
            outcomes["alive"] >= 30 && outcomes["proved"] >= 15 && outcomes["not proved"] < outcomes["proved"],
            qPrintable(QString("%1 %2 %3").arg(outcomes["alive"]).arg(outcomes["proved"]).arg(outcomes["not proved"])));
    }

    void whatShipsIsSurvivableUnlessItSaysOtherwise()
    {
        for (const QString& path : builtInGames() + builtInPatterns()) {
            const Profile profile = loadProfile(path).value();
            const bool labelled = profile.description.starts_with("An example of an impossible pattern");
            if (!thorough && !path.contains("classic"))
                continue;
            const Solution solution =
                findVerdict(Question::about(profile), {.seconds = 1e9, .progress = effort(30'000'000)});
            QVERIFY2(solution.verdict == (labelled ? Verdict::Impossible : Verdict::Survivable), qPrintable(path));
        }
    }

    void aRunThatStopsHasNoVerdict()
    {
        for (const QByteArray aim : {"fixed", "player"}) {
            const Solution solution =
                solved(profileOf(patternText("'aim': '" + aim + "', 'speed': '1 / (volley - 1)'")));
            QVERIFY(solution.stopped && solution.verdict == Verdict::Unknown);
        }
    }

    void aPlayerOfAnySpeedCanBeAnywhereAfterOneStep()
    {
        Reach reach({profileOf(slabs({{-20, 400}}, ", 'speed': 1e9", {}, ", 'stepRate': 1")), {}});
        QVERIFY(reach.advance(effort(1000)));
        QVERIFY(reach.holds({3, 97}) && reach.holds({237, 97}) && reach.holds({237, 20}));
    }

    void workEndsSoonAfterItIsToldTo()
    {
        const Question question(profileOf(patternText("'aim': 'player', 'count': 60, 'spread': 360, 'interval': 0.1")),
                                {});
        for (const int allowed : {0, 3, 300, 3000}) {
            int reports = 0;
            solve(question, {.seconds = 1e9, .progress = [&](double) { return ++reports <= allowed; }});
            QVERIFY2(reports <= allowed + 30, qPrintable(QString::number(reports)));
        }
    }
};

GRAZE_SUITE(SolverTest);

} // namespace solver_test

#include "SolverTest.moc"
