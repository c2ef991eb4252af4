// What a host does to a field between steps gives what the same would give inside the game.
#include "tests/core/api/Host.h"

#include <set>

namespace field_test {

using namespace graze;
using namespace graze::test;
using namespace graze::test::hosting;

GrazePhase phaseOf(const Host& host)
{
    GrazePhase phase{};
    phase.size = sizeof phase;
    must(graze_get_phase(host.run, &phase));
    return phase;
}

std::uint64_t checksumOfRun(const Host& host)
{
    std::uint64_t checksum = 0;
    must(graze_get_checksum(host.run, &checksum));
    return checksum;
}

std::vector<Vec2> pairsOf(const Host& host, double* GrazeBodies::*x, double* GrazeBodies::*y)
{
    std::vector<Vec2> pairs(host.state().live);
    std::ranges::transform(host.column(x), host.column(y), pairs.begin(), [](double a, double b) {
        return Vec2{a, b};
    });
    return pairs;
}

/// Where an emitter at (100, 200) puts its first bodies.
std::vector<Vec2> birthplaces(const QByteArray& emitter, std::optional<double> heading, const QByteArray& more = {})
{
    const Host host(pattern("'count': 2, 'speed': 0, " + emitter, "'role': 'shot'", more));
    const GrazeEmitter gun = host.start("e", {100, 200});
    if (heading)
        must(graze_emitter_turn(host.run, gun, *heading));
    host.step();
    return pairsOf(host, &GrazeBodies::x, &GrazeBodies::y);
}

QByteArray bulletMl(const QByteArray& action)
{
    return "'bulletml': '<bulletml><action label=\\'top\\'>" + action + "</action></bulletml>'";
}

class FieldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void damageEndsOnePhaseInAStepAtMost()
    {
        const Host host(pattern("'speed': 0, 'volleys': 1",
                                "'role': 'enemy', 'phases': [{'hp': 4}, {'hp': 10, 'timeout': 0.05}, {'hp': 2}]"));
        host.start("e");
        host.step();
        must(graze_field_deal_damage(host.run, 0, 2.5));
        QCOMPARE(phaseOf(host).health, 0.375);
        must(graze_field_deal_damage(host.run, 0, 1.5));
        QCOMPARE(host.events().back().type, GRAZE_PHASE_END);
        must(graze_field_damage(host.run, 0, 99));
        QVERIFY(host.events().empty() && phaseOf(host).index == 1 && phaseOf(host).health == 1);
        host.step();
        must(graze_field_damage(host.run, 0, 5));
        QCOMPARE(phaseOf(host).health, 0.5);
        host.step(2); // The second phase times out in the last of these.
        must(graze_field_damage(host.run, 0, 99));
        QVERIFY(phaseOf(host).index == 2 && phaseOf(host).health == 1);
        host.step();
        must(graze_field_damage(host.run, 0, 99));
        QCOMPARE(host.state().live, 0U);
        VERIFY_SAYS(refusal(graze_field_deal_damage(host.run, 0, -1), GRAZE_BAD_ARGUMENT), {"points"});
    }

    void aCopyKnowsOnlyTheEmittersThatWereStartedBeforeIt()
    {
        const Host host(pattern("'volleys': 2"));
        const GrazeEmitter shared = host.start("e");
        const Host copy = host.copy();
        const GrazeEmitter originals = host.start("e");
        const GrazeEmitter copys = copy.start("e");
        const Host grandchild = copy.copy();
        const GrazeEmitter later = copy.start("e");
        grandchild.start("e");
        for (const bool haveFinished : {false, true}) {
            for (const auto& [field, emitter] :
                 {std::pair(&copy, originals), {&host, copys}, {&grandchild, originals}, {&grandchild, later}})
                VERIFY_SAYS(refusal(graze_emitter_stop(field->run, emitter), GRAZE_BAD_HANDLE),
                            {"not started in this"});
            for (const auto& [field, emitter] : {std::pair(&host, shared),
                                                 {&host, originals},
                                                 {&copy, shared},
                                                 {&copy, copys},
                                                 {&grandchild, shared},
                                                 {&grandchild, copys}})
                QCOMPARE(field->hasFinished(emitter), haveFinished);
            for (const Host* field : {&host, &copy, &grandchild})
                field->step(61);
        }
    }

    void overlapLeavesOutWhatNothingCanTouchUnlessAsked()
    {
        const Host host(profileText(
            "'bodies': {'plain': {}, 'warm': {'warmup': 0.5}, 'leaf': {'role': 'decor'},"
            "'foe': {'role': 'enemy', 'warmup': 0.5}, 'coin': {'role': 'item', 'warmup': 0.5}},"
            "'emitters': {'0': {'body': 'plain', 'speed': 0}, '1': {'body': 'warm', 'speed': 0},"
            "'2': {'body': 'leaf', 'speed': 0}, '3': {'body': 'foe', 'speed': 0}, '4': {'body': 'coin', 'speed': 0}}"));
        for (const char* name : {"0", "1", "2", "3", "4"})
            host.start(name);
        const auto found = [&](const char* role, std::uint32_t flags) {
            const std::array centre{240.0, 160.0};
            const GrazeShape point{0, centre.data(), 1};
            const GrazeFilter filter{sizeof filter, flags, role};
            std::vector<std::uint64_t> ids(5);
            std::size_t count = 0;
            must(flags != 0 ? graze_overlap_filtered(host.run, &point, &filter, ids.data(), ids.size(), &count)
                            : graze_overlap(host.run, &point, role, ids.data(), ids.size(), &count));
            ids.resize(count);
            return ids;
        };
        using Ids = std::vector<std::uint64_t>;
        host.step();
        QCOMPARE(found(nullptr, 0), Ids({0, 3}));
        QCOMPARE(found("bullet", 0), Ids({0}));
        QCOMPARE(found("decor", 0), Ids({2}));
        QCOMPARE(found("bullet", GRAZE_WITH_UNARMED), Ids({0, 1}));
        QCOMPARE(found(nullptr, GRAZE_WITH_UNARMED), Ids({0, 1, 3, 4}));
        host.step(31);
        QCOMPARE(found(nullptr, 0), Ids({0, 1, 3, 4}));
    }

    void everyUnsaltedStartDrawsItsOwnNumbers()
    {
        const Host host(pattern("'volleys': 1, 'speed': {'min': 1, 'max': 9}"));
        host.start("e");
        const Host copy = host.copy();
        for (const Host* field : {&host, &copy}) {
            for (int step = 0; step < 12; ++step) {
                for (int start = 0; start < 12; ++start)
                    field->start("e");
                field->step();
            }
        }
        const std::vector<double> speeds = host.column(&GrazeBodies::vy);
        QCOMPARE(std::set(speeds.begin(), speeds.end()).size(), 145U);
        QCOMPARE(copy.column(&GrazeBodies::vy), speeds);
    }

    void startsOfSeveralEmittersKeepTheEditorsHash()
    {
        const QByteArray text = profileText(
            "'bodies': {'b': {}}, 'emitters': {'e': {'body': 'b', 'angle': {'min': 0, 'max': 360}},"
            "'f': {'body': 'b', 'speed': {'min': 1, 'max': 99}}}, 'timeline': [{'emitter': 'e', 'x': 240, 'y': 160},"
            "{'emitter': 'f', 'x': 240, 'y': 160}, {'emitter': 'e', 'x': 9, 'y': 9}]");
        const Host clips(text, {0, GRAZE_WITH_TIMELINE, 0, 0, 0, nullptr, 0, nullptr, nullptr, 0});
        const Host host(text);
        host.start("e");
        host.start("f");
        host.start("e", {9, 9}, "0");
        clips.step(70);
        host.step(70);
        QCOMPARE(hashOfRun(host.run), hashOfRun(clips.run));
    }

    void turningAnEmitterTurnsItsOrigin()
    {
        // Heading down, these barrels are 5 ahead, and 10 to the gun's right and left.
        const QByteArray twin = "'aim': 'parent', 'origin': {'shape': 'line', 'from': [-10, 5], 'to': [10, 5]}";
        COMPARE_NEAR(birthplaces(twin, {}), {{90, 205}, {110, 205}});
        COMPARE_NEAR(birthplaces(twin, 180), {{90, 205}, {110, 205}});
        COMPARE_NEAR(birthplaces(twin, 90), {{105, 210}, {105, 190}});
        COMPARE_NEAR(birthplaces("'origin': {'x': 0, 'y': 20}", 270), {{80, 200}, {80, 200}});
        const QByteArray edges = "'origin': {'shape': 'edges'}";
        QVERIFY(birthplaces(edges, 90) == birthplaces(edges, {}));

        const Host host(pattern("'speed': 60, 'aim': 'outward', 'origin': {'shape': 'circle', 'radius': 10}"));
        must(graze_emitter_turn(host.run, host.start("e", {100, 200}), 270));
        host.step();
        COMPARE_NEAR(pairsOf(host, &GrazeBodies::x, &GrazeBodies::y), {{110, 200}});
        COMPARE_NEAR(pairsOf(host, &GrazeBodies::vx, &GrazeBodies::vy), {{60, 0}});
    }

    void thePlayersWeaponIsDrawnPointingUp()
    {
        const QByteArray muzzle = "'aim': 'parent', 'origin': {'x': 0, 'y': -20}";
        COMPARE_NEAR(birthplaces(muzzle, 0, "'player': {'weapon': 'e'}"), {{100, 180}, {100, 180}});
        COMPARE_NEAR(birthplaces(muzzle, 90, "'player': {'weapon': 'e'}"), {{120, 200}, {120, 200}});
    }

    void aFormulaWithNoValueEndsOnlyWhatHasIt_data()
    {
        QTest::addColumn<QByteArray>("emitter");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("left"); // Of the faulty emitter's bodies.
        const auto row = [](const char* name, const QByteArray& emitter, const QByteArray& body, int left) {
            QTest::newRow(name) << emitter << body << left;
        };
        const QByteArray once = "'volleys': 1, 'speed': 0";
        row("a volley", "'interval': 0.1, 'speed': '1/(1 - volley)'", "", 1);
        row("too large", "'interval': 0.1, 'speed': 'volley*100000*100000'", "", 1);
        row("a pool", "'keepAlive': 3, 'speed': '1/(1 - i)'", "", 1);
        row("an action", "'speed': 0", "'actions': [{'turn': '1/i'}]", 0);
        row("a repeat", once, "'actions': [{'turn': 'sqrt(0.05 - t)', 'every': 0.1}]", 0);
        row("a carried emitter", once, "'actions': [{'emit': 'child'}]", 1);
        row("a later phase", once, "'role': 'enemy', 'phases': [{'timeout': 0.1}, {'hp': '1/i'}]", 0);
        row("a phase's end", once, "'role': 'enemy', 'phases': [{'timeout': 0.1, 'onEnd': 'child'}, {'hp': 1}]", 1);
        row("BulletML", bulletMl("<wait>2</wait><wait>1/($rank - $rank)</wait><fire><bullet/></fire>"), "", 0);
        row("its bullet", bulletMl("<fire><bullet><action><wait>1/($rank - $rank)</wait></action></bullet></fire>"), "",
            0);
        row("its body", bulletMl("<fire><bullet/></fire>"), "'actions': [{'turn': '1/i'}]", 0);
    }

    void aFormulaWithNoValueEndsOnlyWhatHasIt()
    {
        QFETCH(QByteArray, emitter);
        QFETCH(QByteArray, body);
        QFETCH(int, left);
        const Host host(profileText(
            "'bodies': {'faulty': {" + body + "}, 'b': {}}, 'emitters': {'bad': {'body': 'faulty', " + emitter +
            "}, 'child': {'body': 'b', 'speed': '1/i'}, 'good': {'body': 'b', 'interval': 0.01},"
            "'script': {'body': 'b', " +
            bulletMl("<fire><bullet/></fire>") + "}}"));
        const GrazeEmitter bad = host.start("bad", {50, 50});
        host.start("script", {400, 50});
        host.start("good");
        int faults = 0;
        for (int step = 0; step < 20; ++step) {
            if (const GrazeStatus status = graze_field_step(host.run, 240, 160, 0); status != GRAZE_OK) {
                VERIFY_SAYS(refusal(status, GRAZE_STOPPED), {"the formula gives"});
                ++faults;
            }
            QCOMPARE(std::ranges::count(host.events(), GRAZE_HIT, &GrazeEvent::type), 1); // By the good emitter.
        }
        QVERIFY(faults == 1 && host.hasFinished(bad) && !host.state().finished);
        QCOMPARE(std::ranges::count(host.column(&GrazeBodies::kind), 0U), left);
        QCOMPARE(std::ranges::count(host.column(&GrazeBodies::kind), 1U), 1); // The script's.
    }

    void aFormulaWithNoValueInAClipOrADeathIsGotOverToo()
    {
        const Host host(profileText("'bodies': {'foe': {'role': 'enemy', 'onDeath': 'burst'}, 'b': {}},"
                                    "'emitters': {'e': {'body': 'foe'}, 'burst': {'body': 'b', 'speed': '1/i'}},"
                                    "'timeline': [{'emitter': 'e', 'x': '1/t'}, {'emitter': 'e'}]"),
                        {0, GRAZE_WITH_TIMELINE, 0, 0, 0, nullptr, 0, nullptr, nullptr, 0});
        VERIFY_SAYS(refusal(graze_field_step(host.run, 0, 0, GRAZE_NO_PLAYER), GRAZE_STOPPED), {"timeline", "step 1"});
        VERIFY_SAYS(refusal(graze_field_damage(host.run, 0, 1), GRAZE_STOPPED), {"emitters.burst.speed"});
        QCOMPARE(host.events().at(0).type, GRAZE_KILL);
        host.step(61);
        QCOMPARE(host.state().fired, 2U);
    }

    void theChecksumSeesEachChangeAtOnceAndTheHashDoesNot()
    {
        const QByteArray text = pattern("'speed': 'pace'", "'role': 'enemy', 'hp': 9", "'constants': {'pace': 1}");
        const Host host(text);
        const GrazeEmitter gun = host.start("e");
        host.step();
        const std::array centre{0.0, 0.0};
        const GrazeShape dot{1, centre.data(), 1};
        GrazeEmitter another = 0;
        const std::vector<std::function<GrazeStatus(GrazeRun)>> changes{
            [&](GrazeRun run) { return graze_field_start(run, "e", 1, 2, nullptr, &another); },
            [&](GrazeRun run) { return graze_field_start(run, "e", 1, 2, "salt", &another); },
            [&](GrazeRun run) { return graze_emitter_move(run, gun, 1, 2); },
            [&](GrazeRun run) { return graze_emitter_turn(run, gun, 1); },
            [&](GrazeRun run) { return graze_emitter_stop(run, gun); },
            [&](GrazeRun run) { return graze_field_set_player_hitbox(run, &dot); },
            [](GrazeRun run) { return graze_field_set_rank(run, 0.9); },
            [](GrazeRun run) { return graze_field_set_constant(run, "pace", 2); },
            [](GrazeRun run) { return graze_field_damage(run, 0, 1); }};
        std::set<std::uint64_t> checksums{checksumOfRun(host)};
        for (const auto& change : changes) {
            const Host one = host.copy();
            const Host other = host.copy();
            must(change(one.run));
            must(change(other.run));
            QCOMPARE(hashOfRun(one.run), hashOfRun(host.run));
            QCOMPARE(checksumOfRun(one), checksumOfRun(other));
            QVERIFY(checksums.insert(checksumOfRun(one)).second);
        }
        const Host changedBack(text, {0, GRAZE_USE_RANK, 0, 0.9, 0, nullptr, 0, nullptr, nullptr, 0});
        QVERIFY(checksumOfRun(changedBack) != checksumOfRun(Host(text)));
        must(graze_field_set_rank(changedBack.run, 0.5));
        must(graze_field_set_constant(changedBack.run, "pace", 1));
        QCOMPARE(checksumOfRun(changedBack), checksumOfRun(Host(text)));
    }
};

GRAZE_SUITE(FieldTest);

} // namespace field_test

#include "FieldTest.moc"
