// Nothing fast passes through: one long step against the same motion in very small ones, and cases worked by hand.
#include "core/geometry/Sweep.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace sweep_test {

using namespace graze;
using namespace graze::test;

namespace {

#ifdef NDEBUG
constexpr int rounds = 1200;
#else
constexpr int rounds = 150;
#endif

QString anyHitbox(Chance& chance, double size)
{
    return QStringList{"{'type': 'circle', 'r': 2, 'offset': [%1, 0]}", "{'type': 'aabb', 'w': %1, 'h': 3}",
                       "{'type': 'capsule', 'points': [[0, 0], [0, -%1]], 'r': 1}",
                       "{'type': 'triangle', 'points': [[0, -%1], [3, 2], [-3, 2]]}"}[static_cast<int>(chance.below(4))]
        .arg(size);
}

/// A body that is born in step 1 flies for one second, at 4 steps a second or at 1,000 with no sweep. The player is a
/// target that stands still: itself, or an enemy for a shot.
struct Flown {
    explicit Flown(Chance& chance) : isShot(chance.below(3) == 0)
    {
        const auto number = [&](double low, double high) { return QString::number(chance.between(low, high)); };
        const QString target = anyHitbox(chance, chance.between(2, 6));
        const QString place = "'x': " + number(8, 112) + ", 'y': " + number(8, 92);
        const QString edge = QStringList{"bounce", "wrap", "vanish"}[static_cast<int>(chance.below(3))];
        text = "'canvas': {'width': 120, 'height': 100, 'margin': 1000}, 'rules': {'survive': 9, %1}, 'player': {" +
               (isShot ? "'x': 0, 'y': 0" : place + ", 'hitbox': " + target) +
               "}, 'bodies': {'t': {'role': 'enemy', 'hitbox': " + target + "}, 'b': {'role': '" +
               (isShot ? "shot" : "bullet") + "', 'edge': '" + edge +
               "', 'hitbox': " + anyHitbox(chance, chance.between(3, 30)) + ", 'facing': '" +
               (chance.below(2) == 0 ? "fixed" : "heading") +
               "', 'spin': " + (chance.below(2) == 0 ? "0" : number(-700, 700)) +
               "}}, 'emitters': {'t': {'body': 't', 'speed': 0, 'volleys': 1}, 'e': {'body': 'b', 'volleys': 1, "
               "'angle': " +
               number(0, 360) + ", 'speed': " + number(0, 700) +
               "}}, 'timeline': [{'emitter': 'e', 'x': " + number(35, 85) + ", 'y': " + number(35, 65) + "}" +
               (isShot ? ", {'emitter': 't', " + place + "}]" : "]");
    }

    bool hits(int stepRate, bool swept, double margin) const
    {
        const QString rules = QString("'stepRate': %1, 'swept': %2, 'hitMargin': %3")
                                  .arg(stepRate)
                                  .arg(swept ? "true" : "false")
                                  .arg(margin);
        const World world =
            after(World(profileOf(text.arg(rules).toUtf8()), isShot ? invincible : RunOptions{}), 1 + stepRate);
        return isShot ? world.score > 0 : world.lastHit.has_value();
    }

    /// A bounce goes by the hitbox as it is at the end of the step, so one that turns may fly otherwise in small steps.
    bool fliesAlike() const
    {
        const auto endAt = [&](int stepRate) {
            const QString rules = QString("'stepRate': %1, 'hitMargin': -99").arg(stepRate);
            return positionsOf(after(World(profileOf(text.arg(rules).toUtf8()), invincible), 1 + stepRate));
        };
        return mismatch(endAt(4), endAt(1000), 1e-6).isEmpty();
    }

    bool isShot;
    QString text;
};

/// A disc of radius 1 falls 20 px a step along x = 240, from 10 px above the floor, where the player is a point.
World atTheFloor(const QByteArray& edge, double playerY)
{
    return {profileOf("'player': {'y': " + QByteArray::number(playerY) +
                      ", 'hitbox': {'type': 'circle', 'r': 0}}, 'bodies': {'b': {'hitbox': {'type': 'circle', 'r': 1}, "
                      "'edge': '" +
                      edge +
                      "'}}, 'emitters': {'e': {'body': 'b', 'speed': 1200, 'volleys': 1}}, "
                      "'timeline': [{'emitter': 'e', 'x': 240, 'y': 630}]"),
            {}};
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLongStepFindsWhatVerySmallOnesDo()
    {
        // Between two small steps no point moves more than 0.7 px by flight and 0.4 px by turning.
        constexpr double slack = 1.1;
        Chance chance(13);
        int hits = 0;
        int unsweptMisses = 0;
        for (int round = 0; round < rounds; ++round) {
            const Flown flown(chance);
            if (!flown.fliesAlike())
                continue;
            const bool hit = flown.hits(4, true, 0);
            QVERIFY2(hit ? flown.hits(1000, false, slack) : !flown.hits(1000, false, -1e-6), qPrintable(flown.text));
            hits += hit ? 1 : 0;
            unsweptMisses += hit && !flown.hits(4, false, 0) ? 1 : 0;
        }
        QVERIFY2(hits > rounds / 8 && hits < rounds * 5 / 6 && unsweptMisses > rounds / 12,
                 qPrintable(QString("%1 hits, of which %2 need the sweep").arg(hits).arg(unsweptMisses)));
    }

    void theFlightToTheBorderAndBackIsSwept()
    {
        const World bounced = after(atTheFloor("bounce", 637), 2);
        QVERIFY(bounced.lastHit);
        COMPARE_NEAR(bounced.lastHit->contact, -1 + 6.0 / 20, 1e-6);
        QCOMPARE(bounced.lastHit->legs.size(), 2U);
        QVERIFY(after(atTheFloor("wrap", 637), 2).lastHit);
        QVERIFY(after(atTheFloor("wrap", 4), 2).lastHit);
        QVERIFY(!after(atTheFloor("wrap", 320), 2).lastHit); // The jump itself is not flown.
    }

    void aTurnIsSweptToWithinItsTolerance()
    {
        // The tip of a needle of 100 px passes straight up halfway through the step.
        const Shape needle = shapeOf({Hitbox::Capsule{{Vec2{}, Vec2{0, -100}}, 0}});
        const Shape point = Shape::circle({}, 0);
        const auto contactAt = [&](double distance) {
            SweepEffort effort{1'000'000};
            Flight turning = Flight::straight({}, {});
            turning.spin = {40, 80};
            return firstContact({point, Flight::straight({0, -distance}, {})}, {needle, turning}, {}, effort);
        };
        COMPARE_NEAR(contactAt(50).value_or(1), -0.5, 1e-4);
        QVERIFY(contactAt(100));
        QVERIFY(!contactAt(100 + 2 * turnTolerance));
    }

    void thousandsOfBouncesInAStepEndInAHitOrAtTheLimit()
    {
        const World world = after(World(profileOf(patternText("'count': 50, 'angle': 90.00001, 'speed': 1e9",
                                                              "'edge': 'bounce'", "'player': {'y': 168}")),
                                        {}),
                                  3);
        QVERIFY(world.lastHit || world.stopped);
    }
};

GRAZE_SUITE(SweepTest);

} // namespace sweep_test

#include "SweepTest.moc"
