// What collisions are built on: portable trigonometry, outlines and the grid.
#include "core/geometry/Grid.h"
#include "core/geometry/Shape.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"

#include <numbers>

namespace primitives_test {

using namespace graze;
using namespace graze::test;

namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

bool isConvex(const std::vector<Vec2>& points)
{
    return isConvexOutline(points);
}

} // namespace

class PrimitivesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sineAndCosineMatchTheStandardLibrary()
    {
        Chance chance(1);
        for (const double reach : {1e-3, 720.0, 1e9, 1e15}) {
            for (int round = 0; round < 5000; ++round) {
                const double degrees = chance.between(-reach, reach);
                const double radians = std::fmod(degrees, 360) * radiansPerDegree;
                COMPARE_NEAR(sinCos(degrees).sin, std::sin(radians), 1e-12);
                COMPARE_NEAR(sinCos(degrees).cos, std::cos(radians), 1e-12);
            }
        }
    }

    void rightAnglesAreExact()
    {
        const std::array<Vec2, 4> compass{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
        for (int quarter = 0; quarter < 4; ++quarter) {
            for (const double turns : {-1e6, -1.0, 0.0, 1.0, 1e11})
                COMPARE_NEAR(direction(90 * quarter + 360 * turns), compass[quarter], 0);
            COMPARE_NEAR(headingOf(compass[quarter] * 7), 90 * quarter, 0);
        }
    }

    void headingsMatchTheStandardLibrary()
    {
        Chance chance(2);
        for (int round = 0; round < 20000; ++round) {
            const Vec2 v = chance.point(std::pow(10, chance.between(-200, 9)));
            const double expected = std::atan2(v.x, -v.y) / radiansPerDegree;
            COMPARE_NEAR(headingOf(v), expected < 0 ? expected + 360 : expected, 1e-12);
        }
        QCOMPARE(headingOf({}), 180);
    }

    void powersMatchTheStandardLibrary()
    {
        Chance chance(3);
        for (int round = 0; round < 10000; ++round) {
            const double base = chance.between(0.001, 1000);
            const double exponent = chance.between(-20, 20);
            COMPARE_NEAR(power(base, exponent) / std::pow(base, exponent), 1, 1e-12);
            COMPARE_NEAR(power(-base, std::floor(exponent)) / std::pow(-base, std::floor(exponent)), 1, 1e-12);
        }
        COMPARE_NEAR(power(3, 4), 81, 0);
        QVERIFY(std::isnan(power(-8, 0.5)));
    }

    void theShortestTurnPrefersClockwise()
    {
        QCOMPARE(shortestTurn(350, 10), 20);
        QCOMPARE(shortestTurn(10, 350), -20);
        QCOMPARE(shortestTurn(0, 180), 180);
        QCOMPARE(shortestTurn(180, 0), 180);
        QCOMPARE(shortestTurn(-700, 750), 10);
    }

    void degenerateOutlinesAreConvex()
    {
        QVERIFY(isConvex({{0, 0}, {4, 0}, {4, 4}, {0, 4}}));
        QVERIFY(isConvex({{0, 4}, {4, 4}, {4, 0}, {0, 0}}));
        QVERIFY(isConvex({{0, 0}, {0, 0}, {2, 0}, {4, 0}, {4, 4}, {0, 0}}));
        QVERIFY(isConvex({{0, 0}, {1, 1}, {2, 2}}));
        QVERIFY(isConvex({{1, 1}, {1, 1}, {1, 1}}));
        QVERIFY(isConvex({{0, 0}, {0.1, 0.3}, {0.2, 0.6}, {0.3, 0.9}, {1, 0}})); // Collinear only as typed.
    }

    void dentsAndCrossingsAreNotConvex()
    {
        QVERIFY(!isConvex({{0, 0}, {2, 1e-6}, {4, 0}, {4, 4}, {0, 4}}));
        QVERIFY(!isConvex({{0, 0}, {4, 4}, {4, 0}, {0, 4}}));
        QVERIFY(!isConvex({{0, 0}, {4, 0}, {0, 0}, {0, 4}}));                 // A square folded into an L.
        QVERIFY(!isConvex({{0, -10}, {6, 8}, {-10, -3}, {10, -3}, {-6, 8}})); // A star turns one way at every corner.
    }

    void theHullKeepsOnlyCornersClockwise()
    {
        const std::vector<Vec2> points{{4, 4}, {2, 2}, {0, 4}, {2, 0}, {0, 0}, {4, 0}, {4, 4}};
        COMPARE_NEAR(convexHull(points), {{0, 0}, {4, 0}, {4, 4}, {0, 4}});
    }

    void theGridFindsWhatANestedLoopFinds()
    {
        Chance chance(4);
        std::size_t pairs = 0;
        for (const double reach : {0.0, 20.0, 500.0, 1e9}) {
            const auto anyBox = [&] { // Whole numbers, so that boxes share borders.
                const Vec2 corner{std::floor(chance.between(-reach, reach)), std::floor(chance.between(-reach, reach))};
                const double side = std::floor(chance.between(0, chance.below(20) == 0 ? reach : 12));
                return Bounds{corner, corner + Vec2{side, 3}};
            };
            for (const std::size_t count : {0, 1, 300}) {
                std::vector<Bounds> boxes(count);
                std::ranges::generate(boxes, anyBox);
                const Grid grid(boxes);
                std::vector<std::uint32_t> found{99};
                for (int round = 0; round < 200; ++round) {
                    const Bounds area = anyBox();
                    std::vector<std::uint32_t> expected;
                    for (std::uint32_t i = 0; i < count; ++i) {
                        if (boxes[i].meets(area))
                            expected.push_back(i);
                    }
                    grid.find(area, found);
                    std::ranges::sort(found);
                    QCOMPARE(found, expected);
                    pairs += found.size();
                }
            }
        }
        QVERIFY(pairs > 1000);
    }
};

GRAZE_SUITE(PrimitivesTest);

} // namespace primitives_test

#include "PrimitivesTest.moc"
