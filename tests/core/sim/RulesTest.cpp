// Hits and what follows from them: lives, score, grazes, goals and titles.
#include "core/format/BulletMl.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace rules_test {

using namespace graze;
using namespace graze::test;

namespace {

/// Bodies of radius 4 fall 2 px a step from (240, 160) on a player of radius 3 at (240, 267): they touch after 50
/// moves, which for the first is step 51.
World falling(const QByteArray& rules, const QByteArray& emitter = "'volleys': 1", const QByteArray& body = {})
{
    return {profileOf(patternText(emitter, body, "'player': {'x': 240, 'y': 267}, 'rules': {" + rules + '}')), {}};
}

/// The step in which the run ends, or 0 if it goes on.
Step lastStep(const World& start, Keys keys = {})
{
    const World world = after(start, 400, keys);
    return world.isRunning() ? 0 : world.step;
}

/// Enemies `b` from the emitter `e` at (100, 100) and shots `s` from the emitter `gun` at (100, 300), far from the
/// player. Both have radius 4.
World range(const QByteArray& enemies, const QByteArray& gun, const QByteArray& enemy = "'hp': 1",
            const QByteArray& rules = {})
{
    return {profileOf("'rules': {" + rules + "}, 'bodies': {'b': {'role': 'enemy', " + enemy +
                      "}, 's': {'role': 'shot'}, 'bit': {}}, 'emitters': {'e': {'body': 'b', 'volleys': 1, " + enemies +
                      "}, 'gun': {'body': 's', 'angle': 0, " + gun +
                      "}, 'bits': {'body': 'bit', 'count': 2, 'spread': 360, 'aim': 'parent', 'interval': 0}}, "
                      "'timeline': [{'emitter': 'e', 'x': 100, 'y': 100}, {'emitter': 'gun', 'x': 100, 'y': 300}]"),
            {}};
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void touchingAndTheMarginDecideTheStepOfAHit()
    {
        for (const QByteArray swept : {"'swept': true", "'swept': false"}) {
            QCOMPARE(lastStep(falling(swept)), 51);
            QCOMPARE(lastStep(falling(swept + ", 'touching': 'miss'")), 52);
            QCOMPARE(lastStep(falling(swept + ", 'hitMargin': 40")), 31);
            QCOMPARE(lastStep(falling(swept + ", 'hitMargin': -4")), 53);
            QCOMPARE(lastStep(falling(swept + ", 'hitMargin': -8")), 0);
        }
    }

    void anyHitboxHitsAnyOther()
    {
        // Each reaches exactly 10 px up and down on its centre line, so they touch 20 px apart.
        const QByteArrayList hitboxes{"{'type': 'aabb', 'w': 6, 'h': 20}", "{'type': 'circle', 'r': 10}",
                                      "{'type': 'triangle', 'points': [[0, -10], [6, 10], [-6, 10]]}",
                                      "{'type': 'capsule', 'points': [[0, -12], [0, 2]], 'r': 3, 'offset': [0, 5]}",
                                      "{'type': 'polygon', 'points': [[0, -10], [-5, 0], [0, 10], [5, 0]]}"};
        for (const QByteArray& body : hitboxes) {
            for (const QByteArray& player : hitboxes) {
                Profile profile =
                    profileOf(patternText({}, "'hitbox': " + body, "'player': {'y': 280, 'hitbox': " + player + '}'));
                QCOMPARE(lastStep({profile, {}}), 51);
                profile.rules.touching = Rules::Touching::Miss;
                QCOMPARE(lastStep({profile, {}}), 52);
            }
        }
    }

    void theLookNeverAffectsPlay()
    {
        QCOMPARE(lastStep(falling("", "'volleys': 1", "'look': {'shape': {'type': 'circle', 'r': 90}}")), 51);
    }

    void onlyASweepCatchesAFastBody()
    {
        QCOMPARE(lastStep(falling("", "'speed': 60000")), 2);
        QCOMPARE(lastStep(falling("'swept': false", "'speed': 60000")), 0);
    }

    void aSweepUsesRelativeMotion()
    {
        // In step 2 the player goes from x 200 to 300. One body flies beside it, the other stands in its way.
        const QByteArray dash = "'player': {'x': 100, 'y': 160, 'speed': 6000}";
        const auto outcome = [&](const QByteArray& emitter, Step steps) {
            return after({profileOf(patternText(emitter, {}, dash)), {}}, steps, {Key::Right}).outcome;
        };
        QCOMPARE(outcome("'angle': 90, 'speed': 6000", 2), Outcome::Playing);
        QCOMPARE(outcome("'speed': 0", 2), Outcome::Lost);
        QCOMPARE(outcome("'speed': 0, 'origin': {'x': -90}", 1), Outcome::Playing); // New, so not swept.
    }

    void aNewBodyHitsWhereItIsBorn() { QCOMPARE(lastStep(falling("", "'origin': {'y': 107}")), 1); }

    void aWrapsJumpIsNotSwept()
    {
        // Up through the top in step 82, then up from the bottom: from 640 to 274 takes 183 moves after step 81.
        QCOMPARE(lastStep(falling("", "'angle': 0, 'volleys': 1", "'edge': 'wrap'")), 81 + 183);
    }

    void aLaserIsHarmlessUntilItHasWarmedUp()
    {
        const QByteArray laser =
            "'hitbox': {'type': 'capsule', 'points': [[0, 0], [0, -400]], 'r': 2}, 'facing': 'heading', ";
        QCOMPARE(lastStep(falling("", "'speed': 0", laser + "'warmup': 0.5")), 32); // Its age is 30 in step 32.
        QCOMPARE(lastStep(falling("", "'speed': 0", laser + "'warmup': 0.5, 'life': 0.5")), 0);
        // A degree a step from 90. The player is 107 px away, and 107 sin 3° > 2 + 3 > 107 sin 2°.
        QCOMPARE(lastStep(falling("", "'speed': 0, 'angle': 90", laser + "'spin': 60")), 1 + 88);
    }

    void aHitCostsALifeRemovesTheBodyAndStartsRecovery()
    {
        const World hit = after(falling("'lives': 3", "'count': 2, 'volleys': 1"), 51);
        QCOMPARE(hit.lives, 2);
        QCOMPARE(hit.live, 1U);
        QCOMPARE(lastStep(hit), 0);
        QCOMPARE(lastStep(falling("'lives': 3, 'recovery': 0.5", "'interval': 0")), 51 + 31 + 31);
        QCOMPARE(after(falling("'lives': 2, 'recovery': 0", "'count': 5"), 60).lives, 0);
    }

    void endlessLivesNeverLose()
    {
        const World world = after(falling("'lives': 0"), 60);
        QCOMPARE(world.live, 0U);
        QCOMPARE(world.outcome, Outcome::Playing);
    }

    void nothingTouchesAnInvinciblePlayer()
    {
        const Profile profile = falling("").profile();
        const World world = after({profile, invincible}, 100);
        QCOMPARE(world.live, 1U);
        QCOMPARE(world.grazes, 0);
        QCOMPARE(lastStep({profile, {.invincibleUntil = 52}}), 53);
    }

    void aNearMissCountsOnce()
    {
        const auto passing = [](const QByteArray& aside) {
            return after(falling("'grazeScore': 5", "'volleys': 1, 'origin': {'x': " + aside + '}'), 100);
        };
        QCOMPARE(passing("19").grazes, 1);
        QCOMPARE(passing("8").score, 5);
        QCOMPARE(passing("19.01").grazes, 0);
        QCOMPARE(passing("0").grazes, 0);
        QCOMPARE(passing("0").score, 0);
    }

    void aShotTakesOneHitPointAndGoes()
    {
        // A shot a second, 4 px a step: the first touches after 48 moves.
        const World start = range("'speed': 0", "'speed': 240", "'hp': 3, 'score': 7");
        QCOMPARE(after(start, 48).live, 2U);
        QCOMPARE(after(start, 49).live, 1U);
        QCOMPARE(after(start, 168).score, 0);
        QCOMPARE(after(start, 169).score, 7);
        QCOMPARE(after(start, 169).live, 0U);
    }

    void aShotHitsTheEarliestEnemyThenTheOldest()
    {
        const QByteArray pair = "'speed': 0, 'count': 2, 'origin': {'shape': 'line', ";
        const auto survivors = [&](const QByteArray& ends) {
            return positionsOf(after(range(pair + ends, "'speed': 15000"), 2));
        };
        COMPARE_NEAR(survivors("'from': [0, 0], 'to': [0, 50]}"), {Vec2{100, 100}});
        COMPARE_NEAR(survivors("'from': [0, 50], 'to': [0, 0]}"), {Vec2{100, 100}});
        COMPARE_NEAR(survivors("'from': [-3, 0], 'to': [3, 0]}"), {Vec2{103, 100}});
        COMPARE_NEAR(survivors("'from': [3, 0], 'to': [-3, 0]}"), {Vec2{97, 100}});
    }

    void anEnemyTakesOnlyTheOldestOfTwoShots()
    {
        const World world = after(range("'speed': 0", "'speed': 15000, 'count': 2, 'origin': {'x': '6*i - 3'}"), 2);
        QCOMPARE(world.score, 1);
        COMPARE_NEAR(positionsOf(world, "s"), {Vec2{103, 50}});
    }

    void shotsIgnoreBulletsAndThePlayer()
    {
        QCOMPARE(lastStep(falling("", "'volleys': 1", "'role': 'shot'")), 0);
        Profile profile = range("'speed': 0", "'speed': 15000").profile();
        profile.bodies[0].role = Body::Role::Bullet;
        QCOMPARE(after({profile, {}}, 2).live, 2U);
    }

    void anEnemyShotDownCannotHitInTheSameStep()
    {
        Profile profile = range("'speed': 12000", "'speed': 0, 'origin': {'y': -100}").profile();
        const RunOptions inItsPath{.playerStart = Vec2{100, 300}};
        QCOMPARE(after({profile, inItsPath}, 2).outcome, Outcome::Playing);
        profile.bodies[0].hp = 2.0;
        QCOMPARE(after({profile, inItsPath}, 2).outcome, Outcome::Lost);
    }

    void onDeathFiresOneVolleyWhereTheEnemyWasShotDown()
    {
        const World shot = after(range("'speed': 60", "'speed': 15000, 'volleys': 1", "'onDeath': 'bits'"), 12);
        COMPARE_NEAR(positionsOf(shot, "bit"), {{100, 121}, {100, 81}});
        const World expired = after(range("'speed': 0", "'volleys': 0", "'onDeath': 'bits', 'life': 0.1"), 12);
        QCOMPARE(expired.fired, 1U);
    }

    void bulletMlAsOnDeathRunsToItsEndAndItsEnemiesHoldTheClip()
    {
        Profile profile = range("'speed': 60", "'speed': 15000, 'volleys': 1", "'onDeath': 'bits'").profile();
        profile.emitters[2].bulletml =
            parseScript("<bulletml><action label='top'><repeat><times>3</times><action><wait>10</wait><fire>"
                        "<speed>0</speed><bullet/></fire></action></repeat></action></bulletml>")
                .value();
        const World start(profile, {}); // The enemy dies in step 2, a pixel from where it began.
        QCOMPARE(positionsOf(after(start, 11), "bit").size(), 0U);
        QCOMPARE(positionsOf(after(start, 12), "bit").size(), 1U);
        COMPARE_NEAR(positionsOf(after(start, 100), "bit"), {{100, 101}, {100, 101}, {100, 101}});
        QVERIFY(after(start, 100).lingering.empty());

        profile.rules.clear = profile.timeline[0].name = "wave";
        QCOMPARE(after(World(profile, {}), 100).outcome, Outcome::Won);
        profile.bodies[2].role = profile.bodies[0].role;
        QCOMPARE(after(World(profile, {}), 100).outcome, Outcome::Playing);
    }

    void onlyAnEnemyThatLeavesCostsThePenalty()
    {
        const auto score = [](const QByteArray& enemy, const QByteArray& gun) {
            return after(range("'speed': 60000, 'count': 2", gun, enemy, "'escapePenalty': 3"), 50).score;
        };
        QCOMPARE(score("'hp': 1", "'speed': 6000, 'origin': {'x': 50}"), -6);
        QCOMPARE(score("'life': 0", "'volleys': 0"), 0);
        QCOMPARE(score("'hp': 1", "'speed': 0"), 1 - 3); // Shot down in the step in which it would have left.
    }

    void goalsWinAndALossBeatsAWin()
    {
        QCOMPARE(lastStep(falling("'survive': 0.5")), 30);
        QCOMPARE(after(falling("'survive': 0.84"), 99).outcome, Outcome::Won); // Step 50.
        QCOMPARE(after(falling("'survive': 0.85"), 99).outcome, Outcome::Lost);
        const World scored = after(range("'speed': 0", "'speed': 240", "'score': 7", "'targetScore': 7"), 99);
        QCOMPARE(scored.outcome, Outcome::Won);
        QCOMPARE(scored.step, 49);
    }

    void theLastTitleReachedIsShown()
    {
        const World start = range("'speed': 0", "'speed': 240", "'hp': 1",
                                  "'titles': [{'seconds': 0.5, 'title': 'A'}, {'seconds': 99, 'title': 'B'}, "
                                  "{'score': 1, 'title': 'C'}]");
        const auto titleAfter = [&](Step steps) {
            const World world = after(start, steps);
            return titleOf(world) ? shown(titleOf(world)->title) : QString();
        };
        QCOMPARE(titleAfter(29), "");
        QCOMPARE(titleAfter(30), "A");
        QCOMPARE(titleAfter(49), "C");
    }
};

GRAZE_SUITE(RulesTest);

} // namespace rules_test

#include "RulesTest.moc"
