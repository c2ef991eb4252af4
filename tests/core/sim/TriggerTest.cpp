// Variables, triggers, and formulas that read the run.
#include "core/format/ProfileJson.h"
#include "core/format/ResultJson.h"
#include "core/sim/Hosting.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace trigger_test {

using namespace graze;
using namespace graze::test;

namespace {

QByteArray withTriggers(const QByteArray& triggers)
{
    return "'variables': {'a': 0, 'Chain': 0}, 'triggers': [" + triggers + "]";
}

/// Each clip sends three enemies `b` down the canvas, a fifth of a second apart. The player's shots go up x = 240.
Profile waves(const QByteArray& triggers, const QByteArray& clips, const QByteArray& enemy = {})
{
    return profileOf(withTriggers(triggers) +
                     ", 'player': {'weapon': 'gun'}, 'bodies': {'b': {'role': 'enemy', 'score': 0" + enemy +
                     "}, 'c': {'role': 'enemy', 'score': 0}, 'gem': {'role': 'item'}, 's': {'role': 'shot'}}, "
                     "'emitters': {'gun': {'body': 's', 'angle': 0, 'speed': 3000, 'interval': 0.05}, "
                     "'e': {'body': 'b', 'volleys': 3, 'interval': 0.2, 'speed': 300}, 'one': {'body': 'c', 'volleys': "
                     "1, 'speed': 300}, 'gem': {'body': 'gem', 'speed': 0}}, 'timeline': [" +
                     clips + "]");
}

QString faultsIn(const QByteArray& members)
{
    return reportOf(parseProfile(profileText(members)));
}

} // namespace

class TriggerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTriggerRunsOnceForEachEvent()
    {
        // One piercing shot kills three enemies in one step.
        const Profile profile = profileOf(
            withTriggers("{'on': 'kill', 'body': 'b', 'set': {'chain': 'chain + 1', 'a': 'chain*y'}, 'gives': "
                         "{'score': '100*chain'}}, {'on': 'kill', 'body': 's', 'set': {'chain': 0}}") +
            ", 'player': {'weapon': 'gun'}, 'bodies': {'b': {'role': 'enemy', 'score': 0}, 's': {'role': 'shot', "
            "'pierce': 9}}, "
            "'emitters': {'e': {'body': 'b', 'count': 3, 'speed': 0, 'volleys': 1}, 'gun': {'body': 's', 'angle': 0, "
            "'speed': 600, 'volleys': 1}}, "
            "'timeline': [{'emitter': 'e', 'x': 240, 'y': 160}]");
        const World world = after({profile, {}}, 60, {Key::Fire});
        QCOMPARE(world.score, 600);
        QCOMPARE(resultJson(world, {})["variables"].dump(), std::string("{\"a\":480,\"Chain\":3}"));

        World hosted = hostedWorld(profile, {}, WhoseTimeline::Profiles);
        step(hosted, HostPlayer{});
        damageSerial(hosted, 0, 1);
        damageSerial(hosted, 1, 1);
        step(hosted, HostPlayer{});
        QCOMPARE(hosted.score, 300);
    }

    void eachKindOfEventIsCounted()
    {
        const auto count = [](const QByteArray& event, const QByteArray& body, const QByteArray& x, Keys keys = {}) {
            return after({profileOf(patternText(
                              "'volleys': 2, 'speed': 600", body,
                              withTriggers("{'on': '" + event + "', 'set': {'a': 'a + 1'}}") +
                                  ", 'rules': {'lives': 0, 'recovery': 0}, 'player': {'bombs': 3, 'x': " + x + "}")),
                          {}},
                         200, keys)
                .variables[0];
        };
        QCOMPARE(count("hit", "", "240"), 2);
        QCOMPARE(count("hit", "", "255"), 0);
        QCOMPARE(count("graze", "", "255"), 2);
        QCOMPARE(count("collect", "'role': 'item'", "240"), 2);
        QCOMPARE(count("bomb", "", "0", {Key::Bomb}), 1);
        QCOMPARE(count("step", "", "0"), 200);
    }

    void damageIsEachHitThatAnEnemySurvives()
    {
        const Profile profile = waves("{'on': 'damage', 'set': {'a': 'a + health'}, 'emit': 'gem'}",
                                      "{'emitter': 'e', 'x': 240, 'duration': 0.1}", ", 'hp': 4");
        const World world = after({profile, invincible}, 60, {Key::Fire});
        QCOMPARE(world.variables[0], 0.75 + 0.5 + 0.25);
        QCOMPARE(positionsOf(world, "gem").size(), 3U);
        QVERIFY(positionsOf(world, "gem").back().y < 200);

        World hosted = hostedWorld(profile, {}, WhoseTimeline::Profiles);
        step(hosted, HostPlayer{});
        damageSerial(hosted, 0, 2);
        QCOMPARE(hosted.variables[0], 0.5);
    }

    void eachWaveCountsItsOwnEscapes()
    {
        const World world = after(
            {waves("{'on': 'escape', 'set': {'a': 'a + 1'}}, {'on': 'escape', 'when': 'waveEscapes == 1', 'gives': "
                   "{'score': -50}}",
                   "{'emitter': 'e', 'x': 40}, {'emitter': 'e', 'x': 80, 'start': 0.1}, {'emitter': 'e', 'x': 240}"),
             invincible},
            300, {Key::Fire});
        QCOMPARE(world.variables[0], 6);
        QCOMPARE(world.score, -100);
        QVERIFY(world.waves.empty());
    }

    void onlyAWaveThatIsAllShotDownIsWhole()
    {
        // Each enemy is shot down before the next one comes. The second wave moves out of the line of fire.
        const Profile profile = waves(
            "{'on': 'wave', 'set': {'a': 'waveKills'}, 'emit': 'gem'}, {'on': 'kill', 'gives': {'score': 'waveKills'}}",
            "{'emitter': 'e', 'x': 240, 'y': 400}, {'emitter': 'e', 'x': 'if(volley == 0, 40, 240)', 'y': 300, "
            "'start': 0.1}");
        const World world = after({profile, invincible}, 300, {Key::Fire});
        QCOMPARE(positionsOf(world, "gem").size(), 1U);
        QCOMPARE(world.variables[0], 3);
        QCOMPARE(world.score, (1 + 2 + 3) + (1 + 2));
    }

    void killsInOneStepAreCountedOneByOne()
    {
        Profile profile =
            waves("{'on': 'wave', 'emit': 'gem'}, {'on': 'kill', 'when': 'waveKills == 2', 'set': {'a': 'a + 1'}}",
                  "{'emitter': 'e', 'x': 240}");
        profile.emitters[1].volleys = 1.0;
        profile.emitters[1].count = 3.0;
        profile.bodies[3].pierce = 9;
        const World world = after({profile, invincible}, 60, {Key::Fire});
        QCOMPARE(positionsOf(world, "gem").size(), 1U);
        QCOMPARE(world.variables[0], 1);
    }

    void aTriggerFollowsItsBodyThroughAChangeOfForm()
    {
        // One c was never a b.
        const auto count = [](const QByteArray& trigger) {
            return after({waves("{" + trigger + ", 'set': {'a': 'a + 1'}}",
                                "{'emitter': 'e', 'x': 240}, {'emitter': 'one', 'x': 240}",
                                ", 'actions': [{'become': 'c'}], 'hp': 99"),
                          invincible},
                         120, {Key::Fire})
                .variables[0];
        };
        QCOMPARE(count("'on': 'kill', 'body': 'b'"), 3);
        QCOMPARE(count("'on': 'kill', 'body': 'c'"), 4);
        QCOMPARE(count("'on': 'wave', 'body': 'b'"), 1);
        QCOMPARE(count("'on': 'step', 'body': 'b', 'when': 'age == 3*dt and time < 0.1'"), 1);
        QCOMPARE(count("'body': 'b', 'when': 'time == 4*dt'"), 1);
    }

    void aFormulaKnowsHowThePlayerMoves()
    {
        const World start(profileOf(withTriggers("{'on': 'step', 'set': {'a': 'playerSpeed', 'chain': 'focus'}}")), {});
        COMPARE_NEAR(after(start, 5, {Key::Left, Key::Up}).variables[0], 180);
        COMPARE_NEAR(after(start, 5, {Key::Left, Key::Focus}).variables[0], 90);
        QCOMPARE(after(start, 5, {Key::Focus}).variables, (std::vector<double>{0, 1}));
        QCOMPARE(after(start, 200, {Key::Left}).variables[0], 0); // The border has stopped it.
    }

    void aConditionRunsEachTimeThatItComesTrue()
    {
        const World world =
            after({profileOf(withTriggers(
                       "{'when': 'a == 2', 'gives': {'lives': 1}}, {'when': 'time % 2 >= 1', 'set': {'a': 'a + 1'}}")),
                   {}},
                  179);
        QCOMPARE(world.variables[0], 1);
        QCOMPARE(after(world, 1).lives, 2); // The earlier trigger hears of it in the same step.
        QCOMPARE(after(world, 200).lives, 2);
        QCOMPARE(after(world, 200).variables[0], 3);
    }

    void triggersThatFeedEachOtherStopTheRun()
    {
        const World world = after(
            {profileOf(withTriggers("{'when': 'a == 0', 'set': {'a': 1}}, {'when': 'a == 1', 'set': {'a': 0}}")), {}},
            5);
        VERIFY_SAYS(reportOf({world.stopped.value()}), {"triggers[1].when", "step 1", "never end"});
    }

    void aTriggerFiresWhereItsEventWas()
    {
        const auto revenge = [](const QByteArray& player) {
            World world =
                after({profileOf(withTriggers("{'on': 'kill', 'when': 'playerDistance > 100', 'emit': 'back'}") +
                                 ", 'player': {" + player +
                                 "}, 'bodies': {'b': {}, 't': {'role': 'enemy'}}, 'emitters': {'t': {'body': 't', "
                                 "'speed': 0, 'volleys': 1}, 'back': {'body': 'b', 'count': 2}}, "
                                 "'timeline': [{'emitter': 't', 'x': 240, 'y': 160}]"),
                       {}},
                      2);
            damageSerial(world, 0, 1);
            return positionsOf(world);
        };
        COMPARE_NEAR(revenge("'y': 261"), {{240, 160}, {240, 160}});
        QVERIFY(revenge("'y': 259").empty());
    }

    void aChangedRankReachesFormulasAndTheHash()
    {
        const auto run = [](const QByteArray& rise) {
            return after(
                {profileOf(patternText("'speed': '100*rank', 'volleys': 3", "",
                                       withTriggers("{'on': 'step', 'set': {'rank': 'rank + " + rise + "*dt'}}"))),
                 invincible},
                121);
        };
        COMPARE_NEAR(velocitiesOf(run("0.3")), {{0, 50}, {0, 80}, {0, 100}});
        const auto hashWith = [](const QByteArray& set) {
            return hashOf(after({profileOf(withTriggers("{'on': 'step', 'set': {" + set + "}}")), {}}, 1));
        };
        QVERIFY(hashWith("'a': 1") != hashWith("'a': 2"));
        QVERIFY(hashWith("'rank': 1") != hashWith("'rank': 0"));
    }

    void anActionWaitsForItsCondition()
    {
        const auto stopsAt = [](const QByteArray& action) {
            return positionsOf(after({profileOf(patternText("'volleys': 1, 'speed': 60",
                                                            "'actions': [{'speed': 0, " + action + "}]")),
                                      invincible},
                                     300))
                .at(0)
                .y;
        };
        COMPARE_NEAR(stopsAt("'when': 'y >= 200'"), 200);
        COMPARE_NEAR(stopsAt("'when': 'y >= 200', 'at': 1"), 220);
        COMPARE_NEAR(stopsAt("'when': 'playerDistance < 300 or age > 9'"), 261);
        COMPARE_NEAR(stopsAt("'when': 'y > 170 and 0'"), 459);
    }

    void aCarriedEmitterReadsItsBodysHealth()
    {
        World world = after({profileOf("'bodies': {'b': {}, 't': {'role': 'enemy', 'hp': 4, 'actions': [{'emit': "
                                       "'e'}]}}, 'emitters': {'t': {'body': 't', 'speed': 0, 'volleys': 1}, "
                                       "'e': {'body': 'b', 'interval': 'health'}}, 'timeline': [{'emitter': 't'}]"),
                             invincible},
                            2);
        damageSerial(world, 0, 3);
        COMPARE_NEAR(firingSteps(world, 100), {62, 77, 92});
    }

    void aScoreThatReadsTheRunIsWorkedOutAtTheKill()
    {
        World world =
            after({profileOf(patternText("'volleys': 1, 'speed': 60", "'role': 'enemy', 'score': 'y + 100/age'")),
                   invincible},
                  121);
        damageSerial(world, 0, 1);
        COMPARE_NEAR(world.score, 280 + 50);
    }

    void aConstantWinsOverTheNewNames()
    {
        const World world =
            after({profileOf(patternText(
                       "'speed': 'x + score + and + both'", "",
                       "'constants': {'x': 1, 'score': 2, 'and': 4, 'both': 8}, 'variables': {'both': 100}")),
                   invincible},
                  1);
        COMPARE_NEAR(velocitiesOf(world), {{0, 15}});
    }

    void namesAreCheckedAndKept()
    {
        VERIFY_SAYS(faultsIn("'variables': {'rank': 0}"), {"variables.rank"});
        VERIFY_SAYS(faultsIn("'variables': {'score': 0}"), {"variables.score", "taken"});
        VERIFY_SAYS(faultsIn(withTriggers("{'on': 'hit', 'set': {'chian': 0}}")),
                    {"triggers[0].set", "nearest is \"Chain\""});
        VERIFY_SAYS(faultsIn(withTriggers("{'on': 'hit', 'set': {'score': 0}}")), {"triggers[0].set", "cannot be set"});
        VERIFY_SAYS(faultsIn(withTriggers("{'set': {'a': 0}}")), {"triggers[0].on", "never run"});
        VERIFY_SAYS(faultsIn(withTriggers("{'when': 'chian'}")), {"triggers[0].when", "chain"});
        VERIFY_SAYS(faultsIn(withTriggers("") + ", 'hud': {'show': ['b']}"), {"hud.show"});
        VERIFY_SAYS(faultsIn(withTriggers("") + ", 'constants': {'k': 'a'}"), {"constants.k"});
        const Profile profile = profileOf(withTriggers("{'on': 'hit', 'set': {'chain': 0, 'a': 'a + 1'}}") +
                                          ", 'hud': {'show': ['Score', 'Chain']}");
        QVERIFY(profile.hudItems == (std::vector<std::string>{"score", "Chain"}));
        QVERIFY(readProfile(profileJson(profile)).value() == profile);
    }
};

GRAZE_SUITE(TriggerTest);

} // namespace trigger_test

#include "TriggerTest.moc"
