// The modelled players, the rating that they give, and what is made of it: the curve, the hits and tuning.
#include "core/analysis/CloseCall.h"
#include "core/analysis/DifficultyCurve.h"
#include "core/analysis/HitSummary.h"
#include "core/analysis/LeadIn.h"
#include "core/analysis/RealRun.h"
#include "core/analysis/SafeSpots.h"
#include "core/analysis/Solver.h"
#include "core/analysis/Tuning.h"
#include "core/authoring/ConstantEdits.h"
#include "core/machine/Machine.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace rating_test {

using namespace graze;
using namespace graze::test;

namespace {

bool always(double)
{
    return true;
}

/// With few steps, so that a build with sanitizers is quick too.
QByteArray lasting(double seconds)
{
    return "'rules': {'stepRate': 20, 'survive': " + QByteArray::number(seconds) + "}";
}

Rating played(const Profile& profile, std::size_t rounds = 1, std::uint64_t seed = 1, const Stretch& stretch = {})
{
    Rating rating(profile, {.seed = seed}, stretch);
    rating.play(rounds);
    return rating;
}

Profile rainOf(int count, int radius = 4, int right = 240)
{
    return profileOf(patternText("'interval': 0.25, 'speed': 200, 'count': " + QByteArray::number(count) +
                                     ", 'origin': {'shape': 'line', 'place': 'random', 'from': [-240, 0], 'to': [" +
                                     QByteArray::number(right) + ", 0]}",
                                 "'hitbox': {'type': 'circle', 'r': " + QByteArray::number(radius) + "}", lasting(5)));
}

/// Each body covers the canvas, so everyone is hit by exactly `count` of them each second.
Profile crushOf(const QByteArray& count, const QByteArray& more = {})
{
    return profileOf(patternText("'speed': 0, 'count': '" + count + "'", "'hitbox': {'type': 'circle', 'r': 900}",
                                 lasting(2) + ", 'constants': {'k': 1}" + more));
}

/// A boss that is calm for `first`, then fills the left half for 2 s, and then crushes all.
Profile bossOf(const QByteArray& first = "'timeout': 2")
{
    return profileOf(
        "'rules': {'stepRate': 20, 'clear': 'boss'}, 'player': {'weapon': 'gun'},"
        "'bodies': {'shot': {'role': 'shot'}, 'slab': {'hitbox': {'type': 'aabb', 'w': 240, 'h': 2000}, 'warmup': 1},"
        "  'all': {'hitbox': {'type': 'circle', 'r': 900}},"
        "  'boss': {'role': 'enemy', 'hitbox': {'type': 'circle', 'r': 20}, 'phases': [{'name': 'Calm', " +
        first +
        "},"
        "    {'name': 'Half', 'timeout': 2, 'actions': [{'emit': 'half'}]},"
        "    {'name': 'All', 'timeout': 1, 'actions': [{'at': 0.5, 'emit': 'all'}]}]}},"
        "'emitters': {'gun': {'body': 'shot', 'angle': 0, 'speed': 600, 'interval': 0.2},"
        "  'boss': {'body': 'boss', 'speed': 0, 'volleys': 1}, 'all': {'body': 'all', 'speed': 0, 'volleys': 1},"
        "  'half': {'body': 'slab', 'speed': 0, 'volleys': 1, 'origin': {'shape': 'point', 'x': -280}}},"
        "'timeline': [{'name': 'boss', 'emitter': 'boss', 'x': 400, 'y': 100}]");
}

Stretch phaseOf(const Profile& profile, std::string_view name)
{
    return {.phase = phaseNamed(profile, name).value()};
}

Tuning tuned(const QByteArray& count, Range between, double target)
{
    return tune(crushOf(count), {}, {"k", between, target, {.to = 1}}).value();
}

} // namespace

class RatingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theScaleCountsDoublingsOfHits()
    {
        for (const int count : {1, 2, 8}) {
            const Rating rating = played(crushOf(QByteArray::number(count)));
            COMPARE_NEAR(rating.difficulty()->value, std::log2(1 + 3600.0 * count));
            COMPARE_NEAR(rating.resultOf(0, {}).hitsPerMinute, 60 * count);
        }
        QCOMPARE(played(crushOf("0")).difficulty()->value, 0);
    }

    void aBodyThatStaysCountsOnceASecond()
    {
        const Profile profile = profileOf(patternText(
            "'speed': 0, 'volleys': 1", "'onTouch': 'stay', 'hitbox': {'type': 'circle', 'r': 900}", lasting(3)));
        COMPARE_NEAR(played(profile).resultOf(0, {}).hitsPerMinute, 60);
    }

    void aMissAtTheLeewayIsAnEighthOfAHit()
    {
        const double gap = leewayOf(4 + 3, 0);
        World world = after({profileOf(patternText("'speed': 0, 'volleys': 1")), {}}, 1);
        world.player = {240, 160 + 7 + gap};
        Hazards hazards;
        COMPARE_NEAR(closeCallAhead(world, {}, 1, hazards), 1.0 / 8, 1e-6);
    }

    void difficultyRisesWithEachWayOfMakingItHarder_data()
    {
        QTest::addColumn<int>("seed");
        QTest::newRow("1") << 1;
        QTest::newRow("2") << 2;
    }

    void difficultyRisesWithEachWayOfMakingItHarder()
    {
        QFETCH(int, seed);
        const auto aimed = [](int speed) {
            return profileOf(
                patternText("'aim': 'player', 'interval': 0.4, 'speed': " + QByteArray::number(speed), {}, lasting(5)));
        };
        const auto walls = [](int gap) {
            return profileOf(
                patternText("'count': 2, 'speed': 200, 'origin': {'shape': 'point', 'x': '40 + (2*i - 1)*(200 + " +
                                QByteArray::number(gap) + "/2)'}",
                            "'hitbox': {'type': 'aabb', 'w': 400, 'h': 12}", lasting(4)));
        };
        for (const std::array<Profile, 3>& ladder : {std::array{rainOf(1), rainOf(4), rainOf(16)},
                                                     {rainOf(2, 2), rainOf(2, 10), rainOf(2, 30)},
                                                     {aimed(100), aimed(300), aimed(900)},
                                                     {walls(160), walls(60), walls(20)}}) {
            double last = 0;
            for (const Profile& profile : ladder) {
                const double value = played(profile, 2, seed).difficulty()->value;
                QVERIFY2(value > std::exchange(last, value), QByteArray::number(value));
            }
        }
    }

    void aSafeHalfIsFound()
    {
        QVERIFY(played(rainOf(16, 4, 10)).difficulty()->isBelow(*played(rainOf(3)).difficulty()));
    }

    void theExpertIsHitLessThanTheNovice()
    {
        const Rating rating = played(rainOf(24), 2);
        QVERIFY(2 * rating.resultOf(3, {}).hitsPerMinute < rating.resultOf(0, {}).hitsPerMinute);
    }

    void theSameCallGivesTheSameNumberOnOneCore()
    {
        const double together = played(rainOf(3), 2).difficulty()->value;
        const SingleThreaded alone;
        Rating byTurns = played(rainOf(3));
        QVERIFY(!byTurns.play(1, [](double) { return false; }));
        byTurns.play(1);
        QVERIFY(byTurns.difficulty()->value == together);
        QVERIFY(played(rainOf(3), 2, 2).difficulty()->value != together);
    }

    void theModelsShootTheirWayToTheEndAndTheirRunsReplay()
    {
        const Profile boss = bossOf("'hp': 3");
        const Rating rating = played(boss);
        for (const std::shared_ptr<const ModelRun>& run : rating.runs()) {
            World world(rating.profile(), run->options);
            for (const Keys keys : run->keys)
                step(world, keys);
            QCOMPARE(world.outcome, Outcome::Won);
            QCOMPARE(world.lastHit->step, run->log.hits.back().step);
        }
        // One hit in the last phase's one second, whenever each got there.
        COMPARE_NEAR(rating.resultOf(0, phaseOf(boss, "all")).hitsPerMinute, 60);
        QCOMPARE(rating.resultOf(0, phaseOf(boss, "Calm")).hitsPerMinute, 0);
        QVERIFY(played(boss, 1, 1, phaseOf(boss, "Half")).runs()[0]->keys.size() < rating.runs()[0]->keys.size());
    }

    void theModelsCollect()
    {
        const Rating rating = played(profileOf(
            patternText("'speed': 0, 'volleys': 1, 'origin': {'shape': 'point', 'x': 120, 'y': 400}",
                        "'role': 'item', 'gives': {'score': 5}, 'hitbox': {'type': 'circle', 'r': 14}", lasting(4))));
        for (const std::shared_ptr<const ModelRun>& run : rating.runs()) {
            World world(rating.profile(), run->options);
            for (const Keys keys : run->keys)
                step(world, keys);
            QCOMPARE(world.score, 5);
        }
    }

    void hitsWithNoTimeToReactAreFlagged()
    {
        const auto source = [](const QByteArray& emitter, const QByteArray& body) {
            const Rating rating = played(profileOf(patternText(emitter + ", 'volleys': 1", body, lasting(4))));
            return summaryOf(rating, {}).byEmitter.at("e");
        };
        const auto counts = [](const HitSummary::Source& from) {
            return std::array{from.hits.size(), from.bornOnPlayer, from.fromOffScreen};
        };
        using Counts = std::array<std::size_t, 3>;
        const QByteArray all = "'hitbox': {'type': 'circle', 'r': 900}";
        const QByteArray wall = "'hitbox': {'type': 'aabb', 'w': 2000, 'h': 10}";
        const QByteArray above = "'origin': {'shape': 'point', 'y': -200}, 'speed': ";
        QCOMPARE(counts(source("'speed': 0", all)), (Counts{4, 4, 0}));
        QCOMPARE(counts(source("'speed': 0", all + ", 'warmup': 1")), (Counts{4, 0, 0}));
        QCOMPARE(counts(source(above + "4000", wall)), (Counts{4, 0, 4}));
        QCOMPARE(counts(source(above + "400", wall)), (Counts{4, 0, 0}));
    }

    void theCurveSpikesWhereTheHitsAre()
    {
        Profile profile = crushOf("1");
        profile.rules.survive = 20;
        profile.timeline[0].start = 12;
        profile.timeline[0].duration = 1;
        const Rating rating = played(profile);
        const DifficultyCurve curve = curveOf(rating);
        QCOMPARE(curve.values.size(), 20U);
        QCOMPARE(curve.spikes.size(), 1U);
        QCOMPARE(curve.spikes[0].peakAt, 12.5);
        QCOMPARE(rating.difficulty({0, 12})->value, 0);
        COMPARE_NEAR(rating.difficulty({12, 14})->value, std::log2(1801));
        QVERIFY(!rating.difficulty({.from = 20}));
        QVERIFY(spikesIn(std::vector<std::optional<double>>(30, 11)).empty());
    }

    void runsOfAnotherPaceAreLaidOverTheTimeline()
    {
        const Profile boss = bossOf("'hp': 3, 'timeout': 30");
        World world(boss, invincible);
        Schedule timeline(world);
        while (world.isRunning()) {
            step(world, {});
            timeline.note(world);
        }
        const Rating rating = played(boss);
        QVERIFY(std::ssize(rating.runs()[0]->keys) < world.step / 2);
        COMPARE_NEAR(curveOf(rating, &timeline).spikes.at(0).peakAt, 33, 0.5);
        COMPARE_NEAR(rating.resultOf(0, {32.05, 33.05, {}, std::make_shared<Schedule>(timeline)}).hitsPerMinute, 60);
    }

    void verdictAndSafeSpotsAreOfOnePhase()
    {
        for (const QByteArray first : {"'timeout': 2", "'hp': 3"}) {
            const Profile boss = bossOf(first);
            const Question half = questionAbout(boss, {}, phaseOf(boss, "Half"), always).value();
            QCOMPARE(half.goal - half.shieldedUntil(), 40);
            QCOMPARE(half.leadInFires(), first.contains("hp"));
            COMPARE_NEAR(safeSpotsOf(half, always)->share(), 0.5, 0.02);
            QCOMPARE(findVerdict(half, {1e9}).verdict, Verdict::Survivable);
            QCOMPARE(safeSpotsOf(questionAbout(boss, {}, phaseOf(boss, "All"), always).value(), always)->share(), 0);
        }
    }

    void whatComesBeforeAStretchDoesNotCount()
    {
        Profile profile = crushOf("1");
        profile.timeline[0].duration = 0.5;
        profile.bodies[0].life = 0.5;
        QCOMPARE(findVerdict(questionAbout(profile, {}, {}, always).value(), {1e9}).verdict, Verdict::Impossible);
        const Question later = questionAbout(profile, {}, {.from = 1}, always).value();
        const Solution solution = findVerdict(later, {1e9});
        QCOMPARE(solution.verdict, Verdict::Survivable);
        QCOMPARE(solution.route.trace.leastRoom(), Trace::mostRoom);
        QCOMPARE(safeSpotsOf(later, always)->share(), 1);
        QVERIFY(!questionAbout(profile, {}, {.from = 2}, always));
    }

    void tuningFindsTheValueOrSaysWhyNot()
    {
        using enum Tuning::Outcome;
        const Tuning found = tuned("k", {1, 30}, std::log2(1 + 3600 * 8));
        QCOMPARE(found.outcome, Reached);
        COMPARE_NEAR(found.best.difficulty.value, std::log2(1 + 3600 * 8));
        const Tuning tooLow = tuned("k", {1, 4}, 3);
        QCOMPARE(tooLow.outcome, OutOfReach);
        QCOMPARE(tooLow.best.value, 1);
        QCOMPARE(tuned("1 + 4*abs(k)", {-2, 2}, 13).outcome, Unsteady);
        QCOMPARE(tuned("2", {1, 4}, 3).outcome, NoEffect);
        QCOMPARE(tuned("if(k > 2, 16, 1)", {1, 4}, 14).outcome, Jumps);
    }

    void aTunedFormulaKeepsItsSlope()
    {
        Profile profile = profileOf(patternText("'count': 'k'", {}, "'constants': {'k': '2 + 4*rank'}"));
        setConstantAt(profile, 0, 0.5, 3);
        COMPARE_NEAR(constantValuesOf(profile, 0).at("k"), 1);
        COMPARE_NEAR(constantValuesOf(profile, 1).at("k"), 5);
        QVERIFY(usersOfConstant(profile, 0) == (std::vector<Place>{{Part::Emitter, 0}}));
    }

    void aReplayIsMappedWhereItsPlayerWasHit()
    {
        const auto game = std::make_shared<const Profile>(profileOf(patternText("'speed': 400")));
        Recording recording(*game, {});
        while (recording.world().isRunning())
            recording.step({});
        Replay replay = recording.replay();
        QVERIFY(isReplayOf(replay, *game) && !isReplayOf(replay, bossOf()));
        const RealRun run = realRunOf(replay, game, always).value();
        HitSummary summary;
        summary.add(0, run.log, *run.profile, {});
        QCOMPARE(summary.byEmitter.at("e").hits.at(0).hit.step, 60); // 393 px at 400 a second, from step 2.
        const HeatMap map = heatMapOf(summary, game->canvas);
        QCOMPARE(map.heat.at(static_cast<int>(560 / map.cell) * map.columns + static_cast<int>(240 / map.cell)), 1);
        QCOMPARE(map.heat.front(), 0);
        replay.inputs[0] = {Key::Left};
        QVERIFY(!realRunOf(replay, game, always));
    }
};

GRAZE_SUITE(RatingTest);

} // namespace rating_test

#include "RatingTest.moc"
