// Running the same run again: from a recording, from a snapshot, and ahead of time for trails.
#include "core/authoring/Approximation.h"
#include "core/authoring/Trails.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace replay_test {

using namespace graze;
using namespace graze::test;

namespace {

/// 3.5 seconds of the kitchen sink, with every option set and keys that change at random.
Replay recorded()
{
    Recording recording(kitchenSink(),
                        {.seed = 9007199254740991, .rank = 0.1, .invincibleUntil = 20, .playerStart = Vec2{90.5, 300}});
    Chance chance(1);
    for (int change = 0; change < 35; ++change) {
        const Keys keys{static_cast<Key>(chance.below(6)), static_cast<Key>(chance.below(6))};
        for (int held = 0; held < 5; ++held)
            recording.step(keys);
    }
    return recording.replay();
}

QString mismatchOf(const Replay& replay)
{
    const Playback playback = play(replay);
    return playback.mismatch ? reportOf({*playback.mismatch}) : QString();
}

std::vector<Trail> trails(const QByteArray& emitter, const QByteArray& body, double seconds)
{
    return trailsOf(after({profileOf(patternText(emitter, body)), invincible}, 1), {}, 0, seconds);
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anApproximationIsTheTrueWorldWhenItsWindowHoldsEveryLiveBullet()
    {
        const World turning(profileOf(patternText("'count': 8, 'spread': 360, 'interval': 0.1",
                                                  "'life': 2, 'actions': [{'home': 40}]")),
                            invincible);
        for (const World& start : {turning, World(kitchenSink(), invincible)}) {
            const World truth = after(start, 600, {Key::Fire});
            const World approximation = approximateWorld(start, {Key::Fire}, 600, approximationWindow(truth));
            QCOMPARE(hashOf(approximation), hashOf(truth));
            QCOMPARE(approximation.live, truth.live);
        }
        // Volleys come in steps 1, 7, 13 and so on; five of them are within the last 30 steps.
        QCOMPARE(approximateWorld(turning, {}, 600, 30).live, 5U * 8);
    }

    void anApproximationKeepsTheBulletsThatOthersDependOn()
    {
        // In each, bullets that live for 0.5 s leave a trace that outlasts them.
        const QByteArray rest =
            "'emitters': {'e': {'body': 'b', 'speed': 0}}, 'timeline': [{'emitter': 'e', 'x': 9, 'y': 9}], "
            "'variables': {'steps': 0}, ";
        for (const QByteArray members : {"'bodies': {'b': {'life': 0.5}}, 'triggers': [{'on': 'step', 'body': 'b', "
                                         "'set': {'steps': 'steps + 1'}}]",
                                         "'bodies': {'b': {'actions': [{'at': 0.5, 'become': 'c'}]}, 'c': {}}"}) {
            const World start(profileOf(rest + members), invincible);
            QCOMPARE(hashOf(approximateWorld(start, {}, 300, 60)), hashOf(after(start, 300)));
        }
    }

    void anApproximationKeepsOldChildrenOnlyIfTheyAreCounted()
    {
        const auto liveWith = [](const QByteArray& more) {
            const World start(profileOf("'bodies': {'p': {'actions': [{'emit': 'e'}" + more +
                                        "]}, 'b': {'attach': 'position'}}, "
                                        "'emitters': {'p': {'body': 'p', 'speed': 0, 'volleys': 1}, 'e': {'body': 'b', "
                                        "'count': 4, 'speed': 0, 'volleys': 1}}, "
                                        "'timeline': [{'emitter': 'p', 'x': 9, 'y': 9}]"),
                              invincible);
            return approximateWorld(start, {}, 300, 60).live;
        };
        QCOMPARE(liveWith(""), 1U);
        QCOMPARE(liveWith(", {'when': 'children == 0', 'vanish': true}"), 5U);
    }

    void goldenReplaysStillComeOutTheSame_data()
    {
        QTest::addColumn<int>("leastSeconds");
        QTest::newRow("shooter.replay.json") << 9;
        QTest::newRow("dodge-classic.replay.json") << 100;
        QTest::newRow("kitchen-sink.replay.json") << 20;
        QTest::newRow("stage-sink.replay.json") << 4;
    }

    void goldenReplaysStillComeOutTheSame()
    {
        QFETCH(int, leastSeconds);
        const Result<Stored> stored = loadStored(dataPath(QTest::currentDataTag()));
        QCOMPARE(reportOf(stored), "");
        const auto& replay = std::get<Replay>(*stored);
        QVERIFY(!engineWarning(replay));
        QVERIFY(std::ssize(replay.hashes) >= leastSeconds);
        QCOMPARE(mismatchOf(replay), "");
    }

    void aReplaySurvivesItsFile()
    {
        Replay replay = recorded();
        QCOMPARE(replay.hashes.size(), 3U);
        QVERIFY(std::get<Replay>(parseStored(replayBytes(replay)).value()) == replay);
        QCOMPARE(mismatchOf(replay), "");
        replay.options = {.fixedRandom = 0.25, .invincibleUntil = never};
        QVERIFY(std::get<Replay>(parseStored(replayBytes(replay)).value()) == replay);
    }

    void aRecordingEndsWithItsRun()
    {
        Recording recording(profileOf("'rules': {'survive': 1}"), {});
        for (int done = 0; done < 200; ++done)
            recording.step({});
        Replay replay = recording.replay();
        QCOMPARE(replay.inputs.size(), 60U);
        QCOMPARE(play(replay).world.outcome, Outcome::Won);
        replay.inputs.emplace_back();
        VERIFY_SAYS(mismatchOf(replay), {"finalHash:"});
    }

    void tamperingNamesTheFirstBadCheckpoint()
    {
        const Replay honest = recorded();
        Replay replay = honest;
        std::fill_n(replay.inputs.begin() + 60, 20, Keys{Key::Right, Key::Down, Key::Focus});
        VERIFY_SAYS(mismatchOf(replay), {"hashes[1]:", "step 100"});
        replay = honest;
        replay.options.seed = 2;
        VERIFY_SAYS(mismatchOf(replay), {"hashes[0]:", "step 50"});
        replay = honest;
        replay.finalHash = 0xabc;
        VERIFY_SAYS(mismatchOf(replay), {"finalHash:", "step 175", "0000000000000abc"});
    }

    void anotherEngineIsWorthAWarningOnlyIfItMayHaveRunOtherwise()
    {
        const auto warningFor = [](int engine, bool comesOutTheSame) {
            Replay replay = recorded();
            replay.engine = engine;
            replay.finalHash += comesOutTheSame ? 0 : 1;
            const std::optional<Problem> warning =
                engineWarning(std::get<Replay>(parseStored(replayBytes(replay)).value()));
            return warning ? reportOf({*warning}) : QString();
        };
        QCOMPARE(warningFor(1, true), "");
        VERIFY_SAYS(warningFor(1, false), {"warning:", "engine 1"});
        VERIFY_SAYS(warningFor(engineNumber + 1, true), {"warning:", QString("engine %1").arg(engineNumber + 1)});
    }

    void aDamagedReplayNamesItsField()
    {
        const QByteArray good = replayBytes(recorded());
        const auto with = [&](const char* before, const char* changed) {
            return reportOf(parseStored(QByteArray(good).replace(before, changed)));
        };
        VERIFY_SAYS(with("\"steps\": 175", "\"steps\": 176"), {"f: inputs:", "176"});
        VERIFY_SAYS(with("\"steps\": 175", "\"steps\": 1e12"), {"f: steps:", "20000000"});
        VERIFY_SAYS(with("\"stepRate\": 50", "\"stepRate\": 25"), {"f: hashes:", "expected 7"});
        VERIFY_SAYS(with("fire\"]", "jump\"]"), {"f: inputs[", "\"jump\""});
        VERIFY_SAYS(with("\"finalHash\": \"", "\"finalHash\": \"x"), {"f: finalHash:"});
        VERIFY_SAYS(with("\"body\": \"shot\"", "\"body\": \"shoot\""), {"f: profile.emitters.gun.body:"});
        VERIFY_SAYS(with("\"version\": 1", "\"version\": 2"), {"f: version:", "newer"});
        VERIFY_SAYS(reportOf(parseProfile(good)), {"replay, not a profile"});
    }

    void theHashCoversWhatCanBeObserved()
    {
        const World world = after({profileOf(patternText({})), {}}, 5);
        const std::vector<void (*)(World&)> changes{
            [](World& w) { w.groups[0].column(Quantity::X)[w.groups[0].oldest()] += 1e-12; },
            [](World& w) { w.groups[0].column(Quantity::Y)[w.groups[0].oldest()] += 1e-12; },
            [](World& w) { w.groups[0].column(Quantity::VelocityX)[w.groups[0].oldest()] += 1e-12; },
            [](World& w) { w.groups[0].column(Quantity::VelocityY)[w.groups[0].oldest()] += 1e-12; },
            [](World& w) { w.player.x += 1e-12; },
            [](World& w) { ++w.score; },
            [](World& w) { ++w.lives; }};
        for (const auto change : changes) {
            World changed = world;
            change(changed);
            QVERIFY(hashOf(changed) != hashOf(world));
        }
    }

    void theOrderOfAProfilesListsDoesNotChangeTheHash()
    {
        Profile reordered = kitchenSink();
        std::ranges::reverse(reordered.bodies);
        std::ranges::reverse(reordered.emitters);
        std::ranges::reverse(reordered.timeline);
        QCOMPARE(hashOf(after({reordered, invincible}, 300, {Key::Fire})),
                 hashOf(after({kitchenSink(), invincible}, 300, {Key::Fire})));
    }

    void seekingEqualsRunningStraightThrough_data()
    {
        QTest::addColumn<std::size_t>("budget");
        QTest::newRow("ample memory") << Track::defaultBudget;
        QTest::newRow("a few snapshots") << std::size_t{50000};
        QTest::newRow("no snapshot") << std::size_t{0};
    }

    void seekingEqualsRunningStraightThrough()
    {
        QFETCH(std::size_t, budget);
        const Keys held{Key::Fire};
        World world(kitchenSink(), invincible);
        Track track(world, held, budget);
        std::vector<std::uint64_t> hashes{hashOf(world)};
        std::size_t mostLive = 0;
        while (world.step < 400) {
            step(world, held);
            hashes.push_back(hashOf(world));
            mostLive = std::max(mostLive, world.live);
        }
        for (const Step target : {100, 0, 29, 30, 31, 400, 399, 120, 241, 1}) {
            QCOMPARE(hashOf(track.seek(target)), hashes[target]);
            QVERIFY(track.bytes() <= budget);
        }
        QCOMPARE(track.seek(-100).step, 0);
        QCOMPARE(track.known(), 400);
        QCOMPARE(track.mostLive(-5, 999), mostLive);
        QVERIFY(track.costOf(400) && !track.costOf(401));
    }

    void aSeekEndsWhenCancelledOrWhenTheRunStops()
    {
        Track track({profileOf(patternText("'speed': '1/(1 - volley)'")), invincible}, {});
        QCOMPARE(track.seek(500, [](const World& world) { return world.step < 40; }).step, 40);
        QVERIFY(!track.stopped());
        QCOMPARE(track.seek(500).step, 61);
        QVERIFY(track.stopped());
        QVERIFY(track.seek(60).isRunning());
    }

    void trailsShowWhereBodiesWillGo()
    {
        const std::vector<Trail> bent = trails("'volleys': 1", "'actions': [{'at': 0.5, 'turn': 90}]", 1);
        QCOMPARE(bent.size(), 1U);
        COMPARE_NEAR(bent[0], {{240, 160}, {240, 220}, {180, 220}});
        const std::vector<Trail> unborn = trails("'interval': 0.25, 'volleys': 2, 'angle': '90*volley'", {}, 1);
        QCOMPARE(unborn.size(), 2U);
        COMPARE_NEAR(unborn[1], {{240, 160}, {330, 160}});
    }

    void aWrapStartsANewTrail()
    {
        const std::vector<Trail> found = trails("'volleys': 1, 'angle': 0", "'edge': 'wrap'", 2);
        QCOMPARE(found.size(), 2U);
        COMPARE_NEAR(found[0], {{240, 160}, {240, 0}});
        COMPARE_NEAR(found[1], {{240, 638}, {240, 560}});
    }

    void trailsAreFewHoweverManyBodiesFly()
    {
        const std::size_t count = trails("'count': 1000, 'spread': 360, 'interval': 0.1", {}, 0.5).size();
        QVERIFY(count > 50 && count < 500);
    }
};

GRAZE_SUITE(ReplayTest);

} // namespace replay_test

#include "ReplayTest.moc"
