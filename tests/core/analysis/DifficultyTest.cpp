// How hard a pattern is: room on a route, safe spots and the reachable region.
#include "core/analysis/SafeSpots.h"
#include "core/analysis/Solver.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace difficulty_test {

using namespace graze;
using namespace graze::test;

namespace {

bool always(double)
{
    return true;
}

Question asked(const QByteArray& emitter, const QByteArray& body, double seconds)
{
    return {profileOf(patternText(emitter, body)), {}, seconds};
}

} // namespace

class DifficultyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void roomIsTheGapBetweenTheHitboxes()
    {
        // It falls 4 px a step along x = 250 and draws level with the player, 10 px aside, in step 101.
        const Trace trace = routeOf(asked("'origin': {'shape': 'point', 'x': 10}, 'speed': 240, 'volleys': 1", {}, 3),
                                    std::vector<Keys>(180), always)
                                .trace;
        QCOMPARE(trace.tightest, 101);
        COMPARE_NEAR(trace.room[101], 10 - 4 - 3);
        COMPARE_NEAR(trace.room[99], std::hypot(10, 8) - 7);
        QCOMPARE(trace.room[20], Trace::mostRoom);
    }

    void theRoomierRouteTakesTheRoomThatThereIs()
    {
        // One slow bullet on a wide canvas leaves all the room that is told apart, whether or not it is aimed.
        for (const QByteArray aim : {"", "'aim': 'player', "}) {
            const Question question = asked(aim + "'speed': 200, 'volleys': 1", {}, 3);
            double first = -1;
            const Solution solution =
                solve(question, {1e9}, [&](const Solution& found) { first = found.route.trace.leastRoom(); });
            QVERIFY(first >= 0 && solution.route.trace.leastRoom() >= std::max(first, 0.85 * Trace::mostRoom));
        }
    }

    void aStreamLeavesAllButItsLaneSafe()
    {
        const SafeSpots spots = safeSpotsOf(asked("'speed': 600", {}, 2), false, always).value();
        const Region& region = spots.region;
        for (int row = 1; row + 1 < region.cells.rows(); ++row) {
            for (int column = 1; column + 1 < region.cells.columns(); ++column) {
                const Vec2 spot = region.centreOf(column, row);
                QCOMPARE(region.cells.has(column, row), length(spot - Vec2{240, std::max(spot.y, 160.0)}) > 7);
            }
        }
    }

    void anAimedShotLeavesOnlyWhatItCannotReach()
    {
        // It flies 120 px, wherever the player stands.
        const Region region =
            safeSpotsOf(asked("'aim': 'player', 'volleys': 1", "'life': 1", 1.2), true, always)->region;
        for (int row = 0; row < region.cells.rows(); ++row) {
            for (int column = 0; column < region.cells.columns(); ++column)
                QCOMPARE(region.cells.has(column, row), length(region.centreOf(column, row) - Vec2{240, 160}) > 127);
        }
    }

    void theReachableRegionGrowsAtThePlayersSpeed()
    {
        const ReachHistory history = reachHistoryOf(asked("'speed': 0", {}, 0.5), always);
        const Region& region = *history.at(20);
        for (const double heading : {0, 45, 90, 135, 180, 270}) {
            QVERIFY(region.contains(Vec2{240, 560} + polar(heading, 60)));
            QVERIFY(!region.contains(Vec2{240, 560} + polar(heading, 64)));
        }
        QVERIFY(!history.partialFrom && !history.at(31));
        QCOMPARE(reachHistoryOf(asked("'aim': 'player'", {}, 0.1), always).partialFrom, 1);
    }
};

GRAZE_SUITE(DifficultyTest);

} // namespace difficulty_test

#include "DifficultyTest.moc"
