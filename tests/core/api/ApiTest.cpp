// graze.h: a field is the game without its player, and every misuse is an error with a message.
#include "core/io/BuiltIn.h"
#include "tests/core/api/Host.h"
#include "tests/core/support/Chance.h"

#include <thread>

namespace api_test {

using namespace graze;
using namespace graze::test;
using namespace graze::test::hosting;

class ApiTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void soundsFollowTheOtherEventsAndComeOnce()
    {
        const Host host(pattern("'speed': 0, 'count': 2, 'volleys': 1, 'sound': 'a'",
                                "'role': 'enemy', 'sound': {'kill': 'b'}", "'sounds': {'a': {}, 'b': {}}"));
        const auto events = [&] {
            std::vector<Step> all;
            for (const GrazeEvent& event : host.events())
                all.insert(all.end(), {event.type, event.kind});
            return all;
        };
        host.start("e");
        host.step();
        COMPARE_NEAR(events(), {GRAZE_SOUND, 0});
        must(graze_field_damage(host.run, 0, 1));
        COMPARE_NEAR(events(), {GRAZE_KILL, 0, GRAZE_SOUND, 1});
        host.step();
        QVERIFY(events().empty());
        std::array<float, 3> samples{9, 9, 9};
        std::size_t count = 0;
        must(graze_read_samples(host.run, 1, samples.data(), 2, &count));
        QVERIFY(count == 8820 && samples[0] == 0 && samples[2] == 9);
        QCOMPARE(graze_read_samples(host.run, 2, nullptr, 0, &count), GRAZE_BAD_ARGUMENT);
    }

    void aSmallerStructGetsAllOfItsMembersAndNothingBeyond()
    {
        const Host host(pattern("'speed': 60, 'volleys': 1"));
        host.start("e", {10, 20});
        host.step();
        // Each size stands for a header that ended before that member, as today's will once the struct has grown.
        double x = 0;
        double vy = 0;
        std::size_t count = 0;
        GrazeBodies bodies{};
        bodies.capacity = 1;
        bodies.x = &x;
        bodies.vy = &vy;
        bodies.size = offsetof(GrazeBodies, vy);
        must(graze_read_bodies(host.run, &bodies, &count));
        QVERIFY(x == 10 && vy == 0);
        bodies.size = offsetof(GrazeBodies, mirrored);
        must(graze_read_bodies(host.run, &bodies, &count));
        QCOMPARE(vy, 60);

        GrazeState state{};
        state.size = offsetof(GrazeState, score);
        state.score = 5;
        must(graze_get_state(host.run, &state));
        QVERIFY(state.live == 1 && state.score == 5);

        const QByteArray text = pattern({});
        const GrazeOptions options{offsetof(GrazeOptions, level), 0, 0, 0, 0, nullptr, 0, "no such level", nullptr, 0};
        GrazeRun run = 0;
        must(graze_field_create(text.data(), text.size(), &options, &run));
        must(graze_destroy(run));

        state.size = sizeof(void*);
        VERIFY_SAYS(refusal(graze_get_state(host.run, &state), GRAZE_BAD_ARGUMENT), {"size"});
    }

    void aStartedEmitterMakesTheBodiesOfAClip()
    {
        for (const QString& path : builtInPatterns()) {
            Profile profile = loadBuiltInProfile(path);
            profile.rules.survive.reset();
            profile.rules.clear.reset();
            profile.player.options.reset(); // A field leaves the player to its host.
            for (const Emitter& emitter : profile.emitters) {
                profile.timeline = {Clip{}};
                profile.timeline[0].emitter = emitter.name;
                profile.timeline[0].x = 200.0;
                profile.timeline[0].y = 180.0;
                const World clipped =
                    after(World(profile, {.seed = profile.seed.value_or(1), .invincibleUntil = never}), 70);
                std::map<std::uint64_t, double> expected;
                for (const Group& group : clipped.groups) {
                    for (const std::size_t i : group.living())
                        expected[group.tags[i].serial] = group.position(i).x;
                }
                const Host host(profileBytes(profile));
                host.start(emitter.name.c_str(), {200, 180});
                host.step(70);
                const auto isSame = [](const auto& pair, auto value) {
                    return std::get<decltype(value)>(std::tuple<std::uint64_t, double>(pair)) == value;
                };
                QVERIFY2(std::ranges::equal(expected, host.column(&GrazeBodies::id), isSame), qPrintable(path));
                QVERIFY2(std::ranges::equal(expected, host.column(&GrazeBodies::x), isSame), qPrintable(path));
            }
        }
    }

    void anEmitterIsMovedTurnedAndStopped()
    {
        const Host host(pattern("'speed': 60, 'aim': 'parent', 'interval': 0.01"));
        const GrazeEmitter emitter = host.start("e", {10, 20});
        host.step();
        must(graze_emitter_move(host.run, emitter, 300, 20));
        must(graze_emitter_turn(host.run, emitter, 90));
        host.step();
        must(graze_emitter_stop(host.run, emitter));
        QVERIFY(host.hasFinished(emitter));
        must(graze_emitter_move(host.run, emitter, 0, 0));
        host.step(5);
        QCOMPARE(host.column(&GrazeBodies::x), std::vector({10.0, 305.0}));
        QCOMPARE(host.column(&GrazeBodies::vy), std::vector({60.0, 0.0}));
    }

    void anEmitterFinishesWithItsLastVolley()
    {
        const Host host(pattern("'volleys': 2"));
        const GrazeEmitter emitter = host.start("e");
        host.step(60);
        QVERIFY(!host.hasFinished(emitter));
        host.step();
        QVERIFY(host.hasFinished(emitter));
    }

    void laterStartsDrawOtherNumbersUnlessSalted()
    {
        const Host host(pattern("'volleys': 1, 'speed': {'min': 1, 'max': 99}"));
        for (const char* salt : {static_cast<const char*>(nullptr), static_cast<const char*>(nullptr), "0"}) {
            host.start("e", {240, 160}, salt);
            host.step();
        }
        const std::vector<double> speeds = host.column(&GrazeBodies::vy);
        QVERIFY(speeds.at(0) != speeds.at(1) && speeds.at(0) == speeds.at(2));
    }

    void everyHitIsReportedWithItsBody()
    {
        const Host host(pattern("'count': 300, 'speed': 600, 'volleys': 1"));
        host.start("e");
        // The centres are 7 apart at the hit: 160 + 10 × 14 is the first past 293.
        QCOMPARE(host.step(14, {240, 300}, 0), 0);
        QCOMPARE(host.step(1, {240, 300}, 0), 300);
        const GrazeEvent last = host.events().back();
        QVERIFY(last.id == 299 && last.kind == 0 && last.x == 240 && last.y == 300);
        QVERIFY(host.state().live == 0 && !host.state().finished);
    }

    void thePlayersWayIsSweptUnlessItJumped()
    {
        const Host host(pattern("'speed': 0, 'volleys': 1"));
        host.start("e");
        QCOMPARE(host.step(2, {100, 160}, 0), 0);
        QCOMPARE(host.copy().step(1, {400, 160}, 0), 1);
        QCOMPARE(host.copy().step(1, {400, 160}, GRAZE_JUMPED), 0);
        QCOMPARE(host.copy().step(1, {240, 160}, GRAZE_SHIELDED), 0);
        host.step();
        QCOMPARE(host.step(1, {400, 160}, 0), 0);
    }

    void theHostsHitboxReplacesTheProfiles()
    {
        const Host host(pattern("'speed': 0, 'volleys': 1"));
        host.start("e");
        const std::array<double, 4> ends{0, 0, 50, 0};
        const GrazeShape capsule{1, ends.data(), 2};
        must(graze_field_set_player_hitbox(host.run, &capsule));
        must(graze_field_set_rank(host.run, 1));
        QCOMPARE(host.step(2, {184.5, 160}, 0), 0);
        QCOMPARE(host.step(1, {185, 160}, 0), 1);
    }

    void rankAndConstantsReachFormulas()
    {
        const GrazeConstant given{7, "Pace"};
        const Host host(
            pattern("'speed': 'more', 'interval': 0.01", {}, "'constants': {'pace': 1, 'more': 'pace + 100*rank'}"),
            {0, GRAZE_USE_RANK, 0, 0.25, 0, &given, 1, nullptr, nullptr, 0});
        host.start("e");
        host.step();
        must(graze_field_set_rank(host.run, 1));
        host.step();
        must(graze_field_set_constant(host.run, "pace", 20));
        host.step();
        const std::vector<double> speeds = host.column(&GrazeBodies::vy);
        COMPARE_NEAR(std::vector({Vec2{speeds.at(0), speeds.at(1)}, Vec2{speeds.at(2), 0}}), {{32, 107}, {120, 0}});
    }

    void aPoolRefillsWhatTheHostRemoves()
    {
        const Host host(pattern("'keepAlive': 10, 'speed': 0"));
        host.start("e");
        host.step();
        const std::array<std::uint64_t, 4> ids{2, 2, 5, 77};
        std::size_t count = 0;
        must(graze_field_remove(host.run, ids.data(), ids.size(), &count));
        QCOMPARE(count, 2U);
        must(graze_field_clear(host.run, "enemy", &count));
        QCOMPARE(count, 0U);
        must(graze_field_clear(host.run, "bullet", &count));
        QCOMPARE(count, 8U);
        host.step();
        QVERIFY(host.state().live == 10 && host.state().fired == 20);
    }

    void overlapAgreesWithTheDistances()
    {
        const Host host(pattern("'count': 400, 'spread': 360, 'speed': {'min': 0, 'max': 300}, 'volleys': 1"));
        host.start("e");
        host.step(30);
        const std::vector<double> xs = host.column(&GrazeBodies::x);
        const std::vector<double> ys = host.column(&GrazeBodies::y);
        Chance chance(1);
        for (int round = 0; round < 50; ++round) {
            const std::array centre{chance.between(150, 330), chance.between(70, 250)};
            const GrazeShape circle{chance.between(0, 80), centre.data(), 1};
            std::vector<std::uint64_t> expected;
            for (std::size_t i = 0; i < xs.size(); ++i) {
                if (std::hypot(xs[i] - centre[0], ys[i] - centre[1]) <= circle.radius + 4)
                    expected.push_back(i);
            }
            std::vector<std::uint64_t> ids(400);
            std::size_t count = 0;
            must(graze_overlap(host.run, &circle, nullptr, ids.data(), ids.size(), &count));
            ids.resize(count);
            QCOMPARE(ids, expected);
        }
    }

    void theHostsShotsBringAnEnemyDown()
    {
        const Host host(
            profileText("'bodies': {'foe': {'role': 'enemy', 'hp': 3, 'score': 50, 'onDeath': 'burst'}, 'b': {}},"
                        "'emitters': {'e': {'body': 'foe'}, 'burst': {'body': 'b', 'count': 6}}"));
        host.start("e");
        host.step();
        must(graze_field_damage(host.run, 0, 2));
        QCOMPARE(host.events().at(0).type, GRAZE_DAMAGE);
        must(graze_field_damage(host.run, 0, 2));
        QCOMPARE(host.events().at(0).type, GRAZE_KILL);
        must(graze_field_damage(host.run, 1, 1));
        QVERIFY(host.events().empty() && host.state().score == 50);
        QCOMPARE(host.column(&GrazeBodies::kind), std::vector<std::uint32_t>(6, 1));
    }

    void aKindTellsHowToDrawIt()
    {
        const Host host(pattern("'count': 4, 'variant': 'i - 1'",
                                "'warmup': 1, 'spin': 60, 'hitbox': {'type': 'aabb', 'w': 4, 'h': 2},"
                                "'look': {'colors': ['#f00', '#00ff0080', '#00f'], 'shape': {'type': 'capsule', 'r': "
                                "2, 'points': [[0, 0], [0, 9]]}}"));
        GrazeKind kind{};
        kind.size = sizeof kind;
        must(graze_get_kind(host.run, 0, &kind));
        QVERIFY(QByteArray(kind.name) == "b" && QByteArray(kind.role) == "bullet" && !kind.image);
        QVERIFY(kind.color_count == 3 && kind.colors[1] == 0x00ff0080);
        QVERIFY(!kind.hitbox_turns && kind.hitbox->point_count == 4 && kind.hitbox->points[0] == -2);
        QVERIFY(kind.look_turns && kind.look->radius == 2 && kind.look->points[3] == 9);
        host.start("e");
        host.step(11);
        QCOMPARE(host.column(&GrazeBodies::variant), std::vector<std::uint8_t>({2, 0, 1, 2}));
        QCOMPARE(host.column(&GrazeBodies::armed), std::vector<std::uint8_t>(4, 0));
        QCOMPARE(host.column(&GrazeBodies::angle), std::vector<double>(4, 10));
    }

    void aCopyGoesItsOwnWayWithTheSameEmitters()
    {
        const Host host(pattern("'angle': {'min': 0, 'max': 360}, 'interval': 0.05"));
        const GrazeEmitter emitter = host.start("e");
        host.step(20);
        const Host same = host.copy();
        const Host stopped = host.copy();
        must(graze_emitter_stop(stopped.run, emitter));
        for (const Host* each : {&host, &same, &stopped})
            each->step(20);
        QVERIFY(hashOfRun(same.run) == hashOfRun(host.run) && stopped.state().fired < host.state().fired);
    }

    void misuseIsAnErrorThatChangesNothing()
    {
        const QByteArray text = pattern({});
        const Host host(text);
        const GrazeEmitter foreign = Host(text).start("e");
        const GrazeRun stale = Host(text).run;
        GrazeEmitter emitter = host.start("e");
        GrazeRun none = 0;
        const std::uint64_t before = hashOfRun(host.run);
        const GrazeShape empty{1, &infinity, 0};
        GrazeState unsized{};
        VERIFY_SAYS(refusal(graze_field_step(stale, 0, 0, 0), GRAZE_BAD_HANDLE), {"destroyed"});
        VERIFY_SAYS(refusal(graze_destroy(stale), GRAZE_BAD_HANDLE), {"destroyed"});
        VERIFY_SAYS(refusal(graze_game_step(host.run, 0), GRAZE_BAD_HANDLE), {"not for a field"});
        VERIFY_SAYS(refusal(graze_emitter_stop(host.run, foreign), GRAZE_BAD_HANDLE), {"not started in this field"});
        VERIFY_SAYS(refusal(graze_field_step(host.run, 0, std::nan(""), 0), GRAZE_BAD_ARGUMENT), {"y: NaN"});
        VERIFY_SAYS(refusal(graze_emitter_move(host.run, emitter, infinity, 0), GRAZE_BAD_ARGUMENT), {"x: ", "range"});
        VERIFY_SAYS(refusal(graze_field_start(host.run, "f", 0, 0, nullptr, &emitter), GRAZE_BAD_ARGUMENT),
                    {"\"f\"", "\"e\""});
        VERIFY_SAYS(refusal(graze_field_set_constant(host.run, "k", 1), GRAZE_BAD_ARGUMENT), {"no constant \"k\""});
        VERIFY_SAYS(refusal(graze_field_set_rank(host.run, 2), GRAZE_BAD_ARGUMENT), {"rank", "0 to 1"});
        VERIFY_SAYS(refusal(graze_field_clear(host.run, "bulet", nullptr), GRAZE_BAD_ARGUMENT), {"bullet, enemy"});
        VERIFY_SAYS(refusal(graze_field_set_player_hitbox(host.run, &empty), GRAZE_BAD_ARGUMENT), {"point_count"});
        VERIFY_SAYS(refusal(graze_get_state(host.run, &unsized), GRAZE_BAD_ARGUMENT), {"size"});
        VERIFY_SAYS(refusal(graze_get_hash(host.run, nullptr), GRAZE_BAD_ARGUMENT), {"null"});
        VERIFY_SAYS(refusal(graze_game_create("{\n,", 3, nullptr, &none), GRAZE_BAD_TEXT), {"Line 2"});
        VERIFY_SAYS(refusal(graze_field_create("a.json", 6, nullptr, &none), GRAZE_BAD_TEXT), {"a file's name"});
        VERIFY_SAYS(refusal(graze_field_create("\n<!DOCTYPE html>", 16, nullptr, &none), GRAZE_BAD_TEXT),
                    {"a web page"});
        VERIFY_SAYS(refusal(graze_replay_create(text.data(), text.size(), &none), GRAZE_BAD_TEXT), {"not a replay"});
        QVERIFY(none == 0 && hashOfRun(host.run) == before);
    }

    void aRunAtItsLimitSaysWhyAndCanStillBeRead()
    {
        const Host host(pattern("'count': '1 + 3000000*volley'"));
        host.start("e");
        host.step(60);
        for (int again = 0; again < 2; ++again)
            VERIFY_SAYS(refusal(graze_field_step(host.run, 0, 0, 0), GRAZE_STOPPED),
                        {"emitters.e", "step 61", "live bodies"});
        QVERIFY(host.state().finished && host.column(&GrazeBodies::x).size() == 1);
    }

    void aStructFromALaterHeaderGetsZerosForWhatIsNew()
    {
        struct {
            GrazeState state;
            double added;
        } later{{}, 5};
        later.state.size = sizeof later;
        must(graze_get_state(Host(pattern({})).run, &later.state));
        QVERIFY(later.state.player_y == 560 && later.added == 0);
    }

    void aReplayThatWasAlteredIsAMismatch()
    {
        Replay replay = std::get<Replay>(loadStored(dataPath("shooter.replay.json")).value());
        replay.hashes.at(1) ^= 1U;
        const QByteArray text = replayBytes(replay);
        GrazeRun run = 0;
        must(graze_replay_create(text.data(), text.size(), &run));
        for (int done = 1; done < 120; ++done)
            must(graze_replay_step(run));
        VERIFY_SAYS(refusal(graze_replay_step(run), GRAZE_MISMATCH), {"after step 120"});
        must(graze_destroy(run));
    }

    void separateRunsGoOnSeparateThreads()
    {
        const QByteArray text = profileBytes(kitchenSink());
        const auto play = [&text] {
            const Host host(text, {0, GRAZE_WITH_TIMELINE, 0, 0, 0, nullptr, 0, nullptr, nullptr, 0});
            host.step(200, {240, 500}, 0);
            return hashOfRun(host.copy().run);
        };
        std::array<std::uint64_t, 4> hashes{};
        std::vector<std::jthread> threads;
        threads.reserve(hashes.size());
        for (std::uint64_t& hash : hashes)
            threads.emplace_back([&] { hash = play(); });
        threads.clear();
        QCOMPARE(std::ranges::count(hashes, play()), 4);
    }
};

GRAZE_SUITE(ApiTest);

} // namespace api_test

#include "ApiTest.moc"
