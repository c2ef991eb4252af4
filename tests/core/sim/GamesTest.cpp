// The two games that come from tutorials keep the tutorials' numbers, and none of their faults.
#include "core/authoring/Warnings.h"
#include "core/io/BuiltIn.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <map>

namespace games_test {

using namespace graze;
using namespace graze::test;

namespace {

Profile shooter()
{
    return loadProfile(":/profiles/shooter.json").value();
}

Profile dodger()
{
    return loadProfile(":/profiles/dodge-classic.json").value();
}

const Body& bodyOf(const Profile& profile, std::string_view name)
{
    return profile.bodies[indexOf(profile.bodies, name).value()];
}

/// The shooter with every sample in the middle: enemies fall at x 240 and 110 px/s.
World headOn(const Profile& profile, double playerX = 240)
{
    return {profile, {.fixedRandom = 0.5, .playerStart = Vec2{playerX, 572}}};
}

} // namespace

class GamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyBuiltInGameIsFreeOfProblems()
    {
        QVERIFY(builtInGames().size() >= 2);
        for (const QString& path : builtInGames()) {
            const Result<Profile> profile = loadProfile(path);
            QCOMPARE(reportOf(profile), "");
            QCOMPARE(reportOf(warningsIn(*profile)), "");
        }
    }

    void theShooterHasTheTutorialsSizesAndColours()
    {
        const Profile profile = shooter();
        COMPARE_NEAR(profile.canvas.bounds().size(), {480, 640});
        QCOMPARE(profile.rules.stepRate, 60);
        QVERIFY(!profile.rules.swept);
        QVERIFY(profile.hudItems == std::vector<std::string>{"score"});
        QVERIFY((profile.player.hitbox == Hitbox{Hitbox::Box{40, 24}}));
        QVERIFY((bodyOf(profile, "shot").hitbox == Hitbox{Hitbox::Box{6, 12}}));
        QVERIFY((bodyOf(profile, "enemy").hitbox == Hitbox{Hitbox::Box{28, 28}}));
        QCOMPARE(colorText(profile.canvas.background), "#0b1220");
        QCOMPARE(colorText(profile.hudColor), "#f8fafc");
        QCOMPARE(colorText(colorOf(profile.player)), "#fbbf24");
        QCOMPARE(colorText(colorOf(bodyOf(profile, "shot"))), "#e2e8f0");
        QCOMPARE(colorText(colorOf(bodyOf(profile, "enemy"))), "#f87171");
    }

    void theShootersPlayerMovesSidewaysUpToTheBorder()
    {
        const World start(shooter(), invincible);
        COMPARE_NEAR(after(start, 30, {Key::Right, Key::Up}).player, {240 + 130, 572});
        COMPARE_NEAR(after(start, 99, {Key::Right}).player, {460, 572});
        COMPARE_NEAR(after(start, 99, {Key::Left}).player, {20, 572});
    }

    void shotsLeaveAtOnceThenFourTimesASecond()
    {
        Profile profile = shooter();
        profile.timeline.clear();
        const World idle = after({profile, {}}, 9);
        COMPARE_NEAR(firingSteps(idle, 45, {Key::Fire}), {10, 25, 40});
        const World fired = after(idle, 1, {Key::Fire});
        COMPARE_NEAR(positionsOf(fired, "shot"), {Vec2{240, 556}});
        COMPARE_NEAR(positionsOf(after(fired, 80), "shot"), {Vec2{240, -4}}); // 2 px of it still show.
        QCOMPARE(after(fired, 81).live, 0U);

        World tapping = idle;
        for (int done = 0; done < 150; ++done)
            step(tapping, done % 3 == 0 ? Keys{Key::Fire} : Keys{});
        QCOMPARE(tapping.fired, 10U);
    }

    void enemiesEnterAtRandomPlacesAndSpeeds()
    {
        COMPARE_NEAR(firingSteps({shooter(), {}}, 100), {1, 43, 85});
        const Profile profile = shooter();
        std::vector<Vec2> placesAndSpeeds;
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            const World world = after({profile, {.seed = seed}}, 1);
            const Vec2 at = positionsOf(world, "enemy").at(0);
            const Vec2 velocity = velocitiesOf(world, "enemy").at(0);
            COMPARE_NEAR(Vec2{velocity.x, at.y}, {0, -14});
            placesAndSpeeds.push_back({at.x, velocity.y});
        }
        const Bounds seen = boundsOf(placesAndSpeeds);
        const Bounds allowed{{14, 80}, {466, 140}};
        QVERIFY(allowed.united(seen) == allowed);
        COMPARE_NEAR(seen.size(), allowed.size(), 5);
    }

    void oneShotRemovesOneEnemyAndScores()
    {
        // They close at 530 px/s from 570 px apart, and overlap under 20 px: after 63 moves.
        const World fired = after(headOn(shooter()), 1, {Key::Fire});
        QCOMPARE(after(fired, 62).score, 0);
        QCOMPARE(after(fired, 63).score, 1);
        QCOMPARE(after(fired, 63).live, 1U); // The second enemy.
    }

    void anEnemyThatReachesThePlayerEndsTheGame()
    {
        // From -14 to past 572 - 26 at 110 px/s takes 306 moves.
        Profile profile = shooter();
        const World world = after(headOn(profile, 273.9), 999);
        QCOMPARE(world.outcome, Outcome::Lost);
        QCOMPARE(world.step, 307);
        profile.rules.lives = 0;
        QCOMPARE(after(headOn(profile), 999).outcome, Outcome::Playing);
    }

    void aSharedEdgeIsAMissAndAnEscapeIsFree()
    {
        // The first enemy is wholly off the canvas past 654: after 365 moves.
        Profile profile = shooter();
        const World world = after(headOn(profile, 274), 999);
        QCOMPARE(world.outcome, Outcome::Playing);
        QCOMPARE(world.score, 0);
        profile.rules.escapePenalty = 1;
        QCOMPARE(after(headOn(profile, 274), 365).score, 0);
        QCOMPARE(after(headOn(profile, 274), 366).score, -1);
    }

    void theDodgerHasTheTutorialsSizes()
    {
        const Profile profile = dodger();
        COMPARE_NEAR(profile.canvas.bounds().size(), {500, 400});
        QCOMPARE(profile.canvas.margin, 20);
        QCOMPARE(profile.rules.stepRate, 10);
        QVERIFY(!profile.rules.swept);
        QVERIFY(profile.player.hitbox == Hitbox{Hitbox::Circle{20}});
        QVERIFY(bodyOf(profile, "bullet").hitbox == Hitbox{Hitbox::Circle{5}});
    }

    void theDodgersPlayerIsNotSlowedDiagonallyAndCannotLeave()
    {
        const World start(dodger(), invincible);
        COMPARE_NEAR(after(start, 10, {Key::Right, Key::Up}).player, {280, 170});
        COMPARE_NEAR(after(start, 200, {Key::Right, Key::Up}).player, {480, 20});
        COMPARE_NEAR(after(start, 200, {Key::Left, Key::Down}).player, {20, 380});
    }

    void thePoolKeepsAimingFromEverySideUntilTheGameIsWon()
    {
        World world(dodger(), invincible);
        std::map<long, int> speeds;
        std::array<std::vector<Vec2>, 4> sides;
        while (world.isRunning()) {
            const std::size_t lacking = 20 - world.live;
            const std::uint64_t before = world.fired;
            step(world, {world.step % 60 < 30 ? Key::Left : Key::Right});
            QCOMPARE(world.fired - before, lacking);
            const Group bullets = groupOf(world, "bullet");
            for (std::size_t i = 0; i < bullets.size(); ++i) {
                const Vec2 at = bullets.position(i);
                QVERIFY((Bounds{{-25, -25}, {525, 425}}.contains(at)));
                if (bullets.tags[i].born != world.step)
                    continue;
                const long speed = std::lround(length(bullets.velocity(i)) * 10);
                COMPARE_NEAR(bullets.velocity(i) * 10, normalized(world.player - at) * static_cast<double>(speed));
                ++speeds[speed];
                QVERIFY(at.y == 0 || at.x == 500 || at.y == 400 || at.x == 0);
                sides[at.y == 0 ? 0 : at.x == 500 ? 1 : at.y == 400 ? 2 : 3].push_back(at);
            }
        }
        QCOMPARE(world.outcome, Outcome::Won);
        QCOMPARE(world.step, 1000);
        QVERIFY(speeds.size() == 3 && speeds[30] > 20 && speeds[40] > 20 && speeds[50] > 20);
        for (const std::vector<Vec2>& side : sides)
            QVERIFY(side.size() > 15 && largestComponent(boundsOf(side).size()) > 300);
    }

    void inTheDodgerTouchingIsAHit()
    {
        // With every sample 0, bullets fly 3 px a step: from 55 px away, they touch after 10 moves.
        Profile profile = dodger();
        profile.emitters[0].origin = {};
        profile.timeline[0].x = 250.0;
        profile.timeline[0].y = 145.0;
        const World world = after({profile, {.fixedRandom = 0.0}}, 99);
        QCOMPARE(world.outcome, Outcome::Lost);
        QCOMPARE(world.step, 11);
    }

    void aimingFromThePlayersOwnPositionGoesDown()
    {
        Profile profile = dodger();
        profile.player.hitbox.form = Hitbox::Circle{0};
        const World world = after({profile, {.fixedRandom = 0.0, .invincibleUntil = never, .playerStart = Vec2{}}}, 2);
        COMPARE_NEAR(positionsOf(world, "bullet"), std::vector(20, Vec2{0, 3}));
    }

    void aTriangularPlayerIsHitAtAnUprightEdgeByABulletsRadius()
    {
        Profile profile = dodger();
        profile.player.hitbox.form = Hitbox::Triangle{{{{0, -20}, {0, 20}, {20, 20}}}};
        profile.emitters[0].origin = {};
        profile.timeline[0].x = 215.0;
        profile.timeline[0].y = 200.0;
        QCOMPARE(after({profile, {.fixedRandom = 0.0}}, 99).step, 11); // 30 px at 3 px a step.
    }
};

GRAZE_SUITE(GamesTest);

} // namespace games_test

#include "GamesTest.moc"
