// Relation, distance, push-out and sweeps: against exact answers, and by properties that any right answer has.
#include "core/geometry/Collision.h"
#include "core/io/Answers.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace collision_test {

using namespace graze;
using namespace graze::test;

namespace {

constexpr int rounds = 1500;

/// From 1 to 6 points, with or without a radius: every kind of hitbox is one of these.
Shape anyShape(Chance& chance)
{
    const Vec2 centre = chance.point(8);
    std::vector<Vec2> points(1 + chance.below(6));
    for (Vec2& point : points)
        point = centre + chance.point(8);
    return Shape(points, points.size() < 3 || chance.below(4) == 0 ? chance.between(0.1, 5) : 0);
}

/// Small whole numbers, so that touching and degenerate shapes are common, and moving or scaling is exact.
Shape gridShape(Chance& chance)
{
    std::vector<Vec2> points(1 + chance.below(4));
    for (Vec2& point : points)
        point = {std::floor(chance.between(-4, 5)), std::floor(chance.between(-4, 5))};
    return Shape(points, std::floor(chance.between(0, 3)));
}

Shape scaled(const Shape& shape, double factor)
{
    std::vector<Vec2> points;
    for (const Vec2 point : shape.core())
        points.push_back(point * factor);
    return Shape(points, shape.radius() * factor);
}

QJsonObject objectOf(const QByteArray& line)
{
    return QJsonDocument::fromJson(line).object();
}

} // namespace

class CollisionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithTheOracle_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("generated") << "cases.jsonl";
        QTest::newRow("from bug reports") << "reports.jsonl";
    }

    void agreesWithTheOracle()
    {
        QFETCH(QString, file);
        const QByteArrayList lines = contentsOf(dataPath(file)).trimmed().split('\n');
        QVERIFY(lines.size() > 20);
        for (const QByteArray& line : lines) {
            const QJsonObject expected = objectOf(line)["expect"].toObject();
            const QJsonObject reply = objectOf(collisionReply(line));
            const double distance = expected["distance"].toDouble();
            QVERIFY2(reply["relation"].isString() && reply["relation"] == expected["relation"], line);
            QVERIFY2(std::abs(reply["distance"].toDouble() - distance) <= 1e-7, line);
            QVERIFY2(reply["toi"].type() == expected["toi"].type(), line);
            QVERIFY2(std::abs(reply["toi"].toDouble() - expected["toi"].toDouble()) <= 1e-6, line);
            QVERIFY2(reply.contains("push") == (expected["relation"] == "overlapping"), line);
            const Vec2 push{reply["push"][0].toDouble(), reply["push"][1].toDouble()};
            QVERIFY2(std::abs(length(push) - std::max(0.0, -distance)) <= 1e-6, line);
        }
    }

    void theOrderOfThePairDoesNotMatter()
    {
        Chance chance(1);
        for (int round = 0; round < rounds; ++round) {
            const Shape a = round % 2 == 0 ? anyShape(chance) : gridShape(chance);
            const Shape b = gridShape(chance);
            QCOMPARE(relation(a, b), relation(b, a));
            COMPARE_NEAR(separation(a, b).distance, separation(b, a).distance);
            const Vec2 move = chance.point(20);
            COMPARE_NEAR(firstContact(a, b, {move}).value_or(-1), firstContact(b, a, {-move}).value_or(-1), 1e-8);
        }
    }

    void windingAndRepeatedPointsDoNotMatter()
    {
        Chance chance(2);
        for (int round = 0; round < rounds; ++round) {
            const Shape a = anyShape(chance);
            const Shape b = anyShape(chance);
            std::vector<Vec2> points(b.core().rbegin(), b.core().rend());
            points.push_back(b.core().front());
            COMPARE_NEAR(separation(a, Shape(points, b.radius())).distance, separation(a, b).distance);
        }
    }

    void thePushIsTheShortestMoveThatPartsThePair()
    {
        Chance chance(3);
        int overlaps = 0;
        for (int round = 0; round < rounds; ++round) {
            const Shape a = anyShape(chance);
            const Shape b = anyShape(chance);
            const Separation found = separation(a, b);
            if (found.relation != Relation::Overlapping)
                continue;
            ++overlaps;
            COMPARE_NEAR(separation(a, b.placed(found.push())).distance, 0);
            QCOMPARE(relation(a, b.placed(found.push() + found.normal * 1e-6)), Relation::Apart);
            for (int heading = 0; heading < 360; heading += 30)
                QCOMPARE(relation(a, b.placed(polar(heading, -0.999 * found.distance))), Relation::Overlapping);
        }
        QVERIFY(overlaps > rounds / 5);
    }

    void aMarginMovesTheDistanceThatHits()
    {
        Chance chance(4);
        for (int round = 0; round < rounds; ++round) {
            const Shape a = anyShape(chance);
            const Shape b = anyShape(chance);
            const double distance = separation(a, b).distance;
            QVERIFY(hits(a, b, {distance + 1e-6}));
            QVERIFY(!hits(a, b, {distance - 1e-6}));
        }
    }

    void touchingAtTheMarginFollowsTheRule()
    {
        const Shape box = Shape::box({{0, 0}, {10, 10}});
        for (const double margin : {-2.0, 0.0, 3.0}) {
            const Shape other = box.placed({10 + margin, 0});
            QCOMPARE(relation(box, other, margin), Relation::Touching);
            QVERIFY(hits(box, other, {margin, true}));
            QVERIFY(!hits(box, other, {margin, false}));
        }
    }

    void aSweepAgreesWithSampling_data()
    {
        QTest::addColumn<double>("margin");
        QTest::newRow("no margin") << 0.0;
        QTest::newRow("wider") << 2.0;
        QTest::newRow("forgiving") << -2.0;
    }

    void aSweepAgreesWithSampling()
    {
        QFETCH(double, margin);
        Chance chance(5);
        int laterContacts = 0;
        for (int round = 0; round < 400; ++round) {
            const Shape a = anyShape(chance);
            const Vec2 move = chance.point(50);
            const Shape b = anyShape(chance).placed(-move / 2);
            const auto distanceAt = [&](double t) { return separation(a, b.placed(move * t)).distance; };
            const std::optional<double> contact = firstContact(a, b, {move}, {margin});
            QCOMPARE(hits(a, b, {margin}, {move}), contact.has_value());
            for (int sample = 0; sample <= 40 && sample / 40.0 < contact.value_or(2); ++sample)
                QVERIFY(distanceAt(sample / 40.0) > margin - 1e-6);
            if (contact == 0.0) {
                QVERIFY(distanceAt(0) <= margin);
            } else if (contact) {
                COMPARE_NEAR(distanceAt(*contact), margin, 1e-6);
                ++laterContacts;
            }
        }
        QVERIFY(laterContacts > 50);
    }

    void aThinBodyCannotReachAForgivenDepthByMoving()
    {
        // The needles cross, but never more than 1 deep; the region that one sweeps is 10 deep in the other.
        const Shape wall = Shape::box({{0, -10}, {0.5, 10}});
        const Shape needle = wall.placed({-20, 0});
        QVERIFY(hits(wall, needle, {0}, {{40, 0}}));
        QVERIFY(!hits(wall, needle, {-1}, {{40, 0}}));
    }

    void answersHoldFarFromTheOriginAndAtAnyScale()
    {
        Chance chance(6);
        const Vec2 far{999999000, -999999000};
        int touches = 0;
        for (int round = 0; round < 600; ++round) {
            const Shape a = gridShape(chance);
            const Shape b = gridShape(chance);
            const Separation found = separation(a, b);
            touches += found.relation == Relation::Touching ? 1 : 0;
            QCOMPARE(relation(a.placed(far), b.placed(far)), found.relation);
            COMPARE_NEAR(separation(a.placed(far), b.placed(far)).distance, found.distance);
            for (const double factor : {0x1p-600, 0x1p-40, 0x1p26})
                QCOMPARE(relation(scaled(a, factor), scaled(b, factor)), found.relation);
        }
        QVERIFY(touches > 10);
    }

    void oneRoundingStepDecides()
    {
        const Shape a = Shape::circle({0, 0}, 2);
        QCOMPARE(relation(a, Shape::circle({3, 4}, 3)), Relation::Touching);
        QVERIFY(separation(a, Shape::circle({3, 4}, std::nextafter(3.0, 0.0))).distance > 0);
        QVERIFY(separation(a, Shape::circle({3, 4}, std::nextafter(3.0, 4.0))).distance < 0);
    }
};

GRAZE_SUITE(CollisionTest);

} // namespace collision_test

#include "CollisionTest.moc"
