// The gallery's examples of the genre's common mechanics, each tested for the behaviour that defines it.
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <numbers>

namespace mechanics_test {

using namespace graze;
using namespace graze::test;

namespace {

constexpr Step second = 60;
constexpr Vec2 playersStart{240, 560};

/// With endless lives and no goal, so that the run goes on.
Profile example(const QString& name)
{
    Profile profile = loadProfile(":/gallery/" + name + ".json").value();
    profile.rules.lives = 0;
    profile.rules.survive.reset();
    return profile;
}

World watched(const QString& name, Step steps, Keys keys = {})
{
    return after({example(name), invincible}, steps, keys);
}

/// Gives up after a minute.
World until(World world, const std::function<bool(const World&)>& holds, Keys keys = {})
{
    for (const Step end = world.step + 60 * second; world.step < end && world.isRunning() && !holds(world);)
        step(world, keys);
    return world;
}

double countOf(const World& world, std::string_view body)
{
    return static_cast<double>(groupOf(world, body).size());
}

Vec2 oldest(const World& world, std::string_view body)
{
    return positionsOf(world, body).at(0);
}

/// Clockwise on the screen, by the standard library's trigonometry.
Vec2 turned(Vec2 point, double degrees)
{
    return polar(degrees + 90, point.x) + polar(degrees + 180, point.y);
}

double bearing(Vec2 way)
{
    return std::atan2(way.x, -way.y) * 180 / std::numbers::pi;
}

double variable(const World& world, std::string_view name)
{
    return world.variables.at(*indexOf(world.profile().variables, name));
}

double hpOf(const World& world, std::string_view body)
{
    return groupOf(world, body).extras.at(0).hp;
}

} // namespace

class MechanicsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRingStopsTurnsToThePlayerAndFliesAgain()
    {
        const World resting = watched("11-stop-and-go", second);
        COMPARE_NEAR(velocitiesOf(resting, "arrow").at(0), {0, 0});
        const Vec2 way = playersStart - oldest(resting, "arrow");
        COMPARE_NEAR(velocitiesOf(after(resting, 85), "arrow").at(0), way * (190 / length(way)), 1e-6);
    }

    void familiarsOrbitAMovingBossAndGoWithItsPhase()
    {
        const World early = watched("38-familiars", 2);
        const World later = after(early, 2 * second);
        QVERIFY(length(oldest(later, "witch") - oldest(early, "witch")) > 100);
        std::vector<Vec2> places;
        for (const double angle : {0, 72, 144, 216, 288})
            places.push_back(oldest(later, "witch") + polar(angle + 2 * 72, 80));
        COMPARE_NEAR(positionsOf(later, "familiar"), places, 1e-6);
        QVERIFY(countOf(later, "petal") > 0);
        QVERIFY(countOf(after(later, 6 * second, {Key::Fire}), "familiar") < 5);

        const World alone = after(later, 7 * second + 1);
        COMPARE_NEAR(countOf(alone, "familiar"), 0);
        COMPARE_NEAR(countOf(alone, "witch"), 1);
    }

    void aLaserStaysOnItsBossWarnsSweepsAndIsGrazedOnce()
    {
        Profile profile = example("39-searchlight");
        const std::size_t beam = *indexOf(profile.bodies, "beam");
        const World warning = after({profile, invincible}, second);
        const World sweeping = after(warning, second + 2);
        QVERIFY(isWarmingUp(warning, beam, 0) && !isWarmingUp(sweeping, beam, 0));
        COMPARE_NEAR(positionsOf(sweeping, "beam"), std::vector(3, oldest(sweeping, "warden")), 1e-6);
        COMPARE_NEAR(orientationOf(sweeping, beam, 0) - orientationOf(warning, beam, 0), -8, 1e-6);

        // With this reach, all three beams are near the player for all of their two seconds.
        profile.player.grazeDistance = 2000;
        profile.emitters[*indexOf(profile.emitters, "sparks")].count = 0.0;
        profile.bodies[*indexOf(profile.bodies, "warden")].onTouch = Body::Touch::Nothing;
        QCOMPARE(after({profile, {.playerStart = Vec2{20, 20}}}, 3 * second).grazes, 3);
    }

    void aCoreIsShieldedUntilItsWingsAreGone()
    {
        const World oneWing =
            until(watched("40-clipped-wings", 2), [](const World& w) { return countOf(w, "wing") == 1; });
        COMPARE_NEAR(std::abs(oldest(oneWing, "wing").x - oldest(oneWing, "core").x), 68, 1e-6);
        QCOMPARE(hpOf(oneWing, "core"), infinity);
        const World bare = until(oneWing, [](const World& w) { return countOf(w, "wing") == 0; });
        QVERIFY(bare.seconds() < 10); // The gallery's preview gets that far.
        COMPARE_NEAR(countOf(bare, "ball"), 0);
        const World exposed = after(bare, 2 * second);
        QVERIFY(hpOf(exposed, "core") < 60 && countOf(exposed, "ball") > 0);
    }

    void segmentsFollowTheWayOfTheirHead()
    {
        World world = watched("41-serpent", 1);
        std::vector<Vec2> way{oldest(world, "head")};
        while (world.step < 6 * second) {
            step(world, {});
            way.push_back(oldest(world, "head"));
        }
        const auto behindHead = [&](double distance) {
            std::size_t k = way.size() - 1;
            for (; length(way[k] - way[k - 1]) < distance; --k)
                distance -= length(way[k] - way[k - 1]);
            return way[k] + (way[k - 1] - way[k]) * (distance / length(way[k] - way[k - 1]));
        };
        std::vector<Vec2> places;
        for (int link = 1; link <= 16; ++link)
            places.push_back(behindHead(26 * link));
        COMPARE_NEAR(positionsOf(world, "segment"), places, 1e-6);
    }

    void aFigureTurnsAsAWholeAndThenFallsApart()
    {
        const World born = watched("42-falling-stars", 2);
        const Vec2 tip = oldest(born, "bead") - oldest(born, "hub");
        COMPARE_NEAR(length(tip), 62, 1e-6);
        const World later = after(born, second / 2);
        std::vector<Vec2> places;
        for (const Vec2 bead : positionsOf(born, "bead"))
            places.push_back(oldest(born, "hub") + polar(158, 55) + turned(bead - oldest(born, "hub"), 45));
        COMPARE_NEAR(positionsOf(later, "bead"), places, 1e-6);

        // A tip leaves along its tangent, a quarter of a circle of 62 px in each second.
        const World loose = after(born, 160);
        const Vec2 velocity = velocitiesOf(loose, "bead").at(0);
        COMPARE_NEAR(length(velocity - polar(158, 110)), 62 * std::numbers::pi / 2, 0.01);
        COMPARE_NEAR(oldest(after(loose, 6), "bead"), oldest(loose, "bead") + velocity / 10, 1e-6);
    }

    void aTankRollsWithTheRoadTracksThePlayerAndIsFlownOver()
    {
        Profile profile = example("43-convoy");
        profile.emitters[*indexOf(profile.emitters, "shells")].count = 0.0;
        profile.rules.lives = 1;
        const Vec2 player{192, 290};
        const World world = after({profile, {.playerStart = player}}, 1 + 2 * second);
        COMPARE_NEAR(oldest(world, "tank"), {192, -30 + 2 * 80}, 1e-6);
        COMPARE_NEAR(oldest(world, "barrel"), oldest(world, "tank"), 1e-6);
        COMPARE_NEAR(polar(orientationOf(world, *indexOf(profile.bodies, "barrel"), 1), 1),
                     polar(bearing(player - positionsOf(world, "barrel").at(1)), 1), 1e-6);
        const World over = after(world, 2 * second);
        COMPARE_NEAR(oldest(over, "tank"), player, 1e-6);
        QCOMPARE(over.lives, 1);
    }

    void theScrollHaltsForTheBossAndGoesOn()
    {
        const auto speedAt = [](Step steps) { return watched("44-roadblock", steps).scrollSpeed * second; };
        COMPARE_NEAR(speedAt(2 * second), 200);
        COMPARE_NEAR(speedAt(210), 100);
        COMPARE_NEAR(speedAt(8 * second), 0);
        // Slowing steadily from 200 px/s for 2 s takes 200 px, to within the two steps at its start.
        COMPARE_NEAR(oldest(watched("44-roadblock", 8 * second), "keeper"), {240, -30 + 200}, 2 * 200.0 / second);
        COMPARE_NEAR(speedAt(12 * second), 200);
    }

    void optionsFlyBesideThePlayerCloseInAndGrow()
    {
        const World moved = watched("45-wingmen", second / 2, {Key::Left});
        COMPARE_NEAR(positionsOf(moved, "option"), {{150 - 22, 588}, {150 + 22, 588}}, 1e-6);
        COMPARE_NEAR(positionsOf(after(moved, 10, {Key::Focus}), "option"), {{150 - 7, 588}, {150 + 7, 588}}, 1e-6);
        COMPARE_NEAR(countOf(after(until(moved, [](const World& w) { return w.power >= 1; }), 1), "option"), 4);
    }

    void missilesHomeOnEnemiesAndALancePiercesThem()
    {
        Profile profile = example("46-seekers");
        Profile missiles = profile;
        missiles.timeline[0].muted = true; // That leaves the divers, 170 px to either side of the player.
        QVERIFY(after({missiles, invincible}, 5 * second).score >= 20);
        missiles.bodies[*indexOf(missiles.bodies, "missile")].actions.clear();
        COMPARE_NEAR(after({missiles, invincible}, 4 * second).score, 0);

        profile.emitters[*indexOf(profile.emitters, "missiles")].count = 0.0;
        profile.emitters[*indexOf(profile.emitters, "lance")].volleys = 1.0;
        profile.emitters[*indexOf(profile.emitters, "column")].volleys = 4.0;
        COMPARE_NEAR(after({profile, invincible}, 3 * second).score, 4 * 10);
    }

    void bulletsBecomeMedalsWhenAPhaseEnds()
    {
        World before = watched("47-windfall", 3 * second);
        while (countOf(after(before, 1), "medal") == 0 && before.seconds() < 4)
            step(before, {});
        const World ended = after(before, 1);
        COMPARE_NEAR(countOf(ended, "ball"), 0);
        COMPARE_NEAR(countOf(ended, "medal"), countOf(before, "ball"), 24); // A last ring may come or go in that step.
        const World played = after({example("47-windfall"), {}}, ended.step);
        const double worth = 10 * countOf(played, "medal");
        COMPARE_NEAR(after(played, 3 * second).score, worth, worth / 20); // A few coast out of the margin first.
    }

    void allBulletsFreezeAtOnceAndThenScatter()
    {
        const World warm = watched("48-cold-snap", 3 * second - 2);
        COMPARE_NEAR(countOf(warm, "ice"), 0);
        const World frozen = after(warm, 5);
        COMPARE_NEAR(countOf(frozen, "ember"), 0);
        QVERIFY(countOf(frozen, "ice") > 80);
        COMPARE_NEAR(positionsOf(after(frozen, second), "ice"), positionsOf(frozen, "ice"));
        const World scattered = after(frozen, 3 * second);
        int inward = 0;
        for (std::size_t i = 0; i < positionsOf(scattered, "ice").size(); ++i) {
            const Vec2 velocity = velocitiesOf(scattered, "ice")[i];
            COMPARE_NEAR(length(velocity), 90, 1e-6);
            inward += dot(velocity, positionsOf(scattered, "ice")[i] - Vec2{240, 230}) < 0 ? 1 : 0;
        }
        QVERIFY(inward > 10);
    }

    void aMineBurstsWhenThePlayerIsNear()
    {
        const World burst = until(watched("49-minefield", 1), [](const World& w) { return countOf(w, "shard") > 0; });
        COMPARE_NEAR(countOf(burst, "shard"), 14);
        COMPARE_NEAR(length(oldest(burst, "shard") - playersStart), 150, 2 * 130.0 / second);
        QVERIFY(groupOf(burst, "mine").tags[0].born > 1);
    }

    void aBossFiresFasterAsItIsHurt()
    {
        World world = watched("50-fury", 1);
        std::vector<std::pair<Step, double>> volleys; // With the health at each.
        while (countOf(world, "brute") == 1 && world.seconds() < 20) {
            const double health = hpOf(world, "brute") / 110;
            step(world, {});
            if (const Group balls = groupOf(world, "ball"); balls.size() > 0 && balls.tags.back().born == world.step)
                volleys.emplace_back(world.step, health);
        }
        QVERIFY(volleys.size() > 20 && volleys.back().second < 0.05);
        for (std::size_t k = 1; k < volleys.size(); ++k)
            COMPARE_NEAR(static_cast<double>(volleys[k].first - volleys[k - 1].first),
                         (0.1 + 0.7 * volleys[k - 1].second) * second, 0.501);
    }

    void aChainMultipliesTheScoreAndRunsOut()
    {
        const World ninth = until(watched("51-chain", 1), [](const World& w) { return variable(w, "chain") == 9; });
        COMPARE_NEAR(ninth.score, 100 * 9 * 10 / 2.0);
        COMPARE_NEAR(variable(after(ninth, 2 * second - 1), "chain"), 9);
        COMPARE_NEAR(variable(after(ninth, 2 * second + 1), "chain"), 0);
    }

    void aScoreEarnsALifeAndTheRankRisesAndFalls()
    {
        Profile profile = example("52-promotion");
        profile.rules.lives = 3;
        const World nearly = after({profile, invincible}, 499);
        COMPARE_NEAR(nearly.rank, 499.0 / second / 12);
        QCOMPARE(nearly.lives, 3);
        QCOMPARE(after(nearly, 1).lives, 4);
        QCOMPARE(after(nearly, 10 * second).lives, 4);

        const World hit =
            until({profile, {.invincibleUntil = 6 * second}}, [](const World& w) { return w.lastHit.has_value(); });
        COMPARE_NEAR(hit.rank, std::min(1.0, hit.seconds() / 12) - 0.3);
    }

    void anEnemyFiresBackUnlessThePlayerIsClose()
    {
        const auto thornsOfFirstKill = [](Vec2 player) {
            const World start(example("53-revenge"), {.invincibleUntil = never, .playerStart = player});
            const World killed = until(start, [](const World& w) { return w.score > 0; });
            return killed.score > 0 ? countOf(killed, "thorn") : -1;
        };
        // The first enemy crosses at y = 100.
        COMPARE_NEAR(thornsOfFirstKill({240, 260}), 5 * 3);
        COMPARE_NEAR(thornsOfFirstKill({240, 240}), 0);
    }

    void wallsStopThePlayerAndBounceBullets()
    {
        COMPARE_NEAR(watched("54-pinball", 3 * second, {Key::Left}).player, {20 + 3, 560}, 0.01);
        // The first ball heads up at 20°, and is reflected where its rim meets the top wall.
        const Vec2 unhindered = Vec2{240, 170} + polar(20, 140 * 1.5);
        COMPARE_NEAR(oldest(watched("54-pinball", 91), "ball"), {unhindered.x, 2 * (20 + 5) - unhindered.y}, 0.01);
    }
};

GRAZE_SUITE(MechanicsTest);

} // namespace mechanics_test

#include "MechanicsTest.moc"
