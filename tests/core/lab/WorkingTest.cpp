// The working that the lab shows, held to the oracle's answers and to the engine's verdict.
#include "core/geometry/Working.h"
#include "core/lab/Explanation.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"
#include "tests/core/support/Scenes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace working_test {

using namespace graze;
using namespace graze::test;

constexpr double tolerance = 1e-7;

struct Case {
    QByteArray line;
    Scene scene;
    Relation relation = Relation::Apart;
    double distance = 0;
    bool whole = false; ///< Small whole numbers, on which arithmetic is exact.
};

LabShape labShapeOf(const QJsonObject& json)
{
    const QString type = json["type"].toString();
    const Vec2 at{json["x"].toDouble(), json["y"].toDouble()};
    std::vector<Vec2> points;
    for (const auto& point : json["points"].toArray())
        points.push_back({point.toArray().at(0).toDouble(), point.toArray().at(1).toDouble()});
    if (type == "circle")
        return {{Hitbox::Circle{json["r"].toDouble()}}, at};
    if (type == "capsule")
        return {{Hitbox::Capsule{{points[0], points[1]}, json["r"].toDouble()}}};
    if (type == "triangle")
        return {{Hitbox::Triangle{{points[0], points[1], points[2]}}}};
    if (type == "polygon")
        return {{Hitbox::Polygon{points}}};
    // The lab places a box by its centre; where that would round an edge, its corners stand in.
    const Vec2 size{json["w"].toDouble(), json["h"].toDouble()};
    const Vec2 end = at + size;
    const LabShape box{{Hitbox::Box{size.x, size.y}}, at + size / 2};
    return box.shape().bounds() == Bounds{at, end}
               ? box
               : LabShape{{Hitbox::Polygon{{at, {end.x, at.y}, end, {at.x, end.y}}}}};
}

std::vector<Case> oracleCases()
{
    std::vector<Case> cases;
    for (const char* file : {"cases.jsonl", "reports.jsonl"}) {
        for (const QByteArray& line : contentsOf(dataPath(file)).trimmed().split('\n')) {
            const QJsonObject json = QJsonDocument::fromJson(line).object();
            const QJsonObject expected = json["expect"].toObject();
            Case& added = cases.emplace_back();
            added.line = line;
            added.scene.shapes = {labShapeOf(json["a"].toObject()), labShapeOf(json["b"].toObject())};
            added.relation = static_cast<Relation>(
                QStringList{"apart", "touching", "overlapping"}.indexOf(expected["relation"].toString()));
            added.distance = expected["distance"].toDouble();
            added.whole = json["family"].toString() == "grid";
        }
    }
    return cases;
}

Relation relationAt(double gap)
{
    return gap > 0 ? Relation::Apart : gap < 0 ? Relation::Overlapping : Relation::Touching;
}

/// What the sign in the formula's last comparison claims.
std::optional<Relation> claimOf(const Explanation& explanation)
{
    const QString text = textOf(explanation.formula.back());
    static const QRegularExpression comparison("  ([<=>≈])  ");
    const QString sign = comparison.match(text).captured(1);
    if (sign.isEmpty())
        return text.endsWith(" = 0") ? std::optional(Relation::Touching) : std::nullopt;
    // A cross product is positive inside; a distance or a gap is greater outside.
    return relationAt((sign == ">" ? 1 : sign == "<" ? -1 : 0) * (explanation.code == "point" ? -1 : 1));
}

double distanceTo(const Shape& shape, Vec2 point)
{
    return separation(shape, Shape::circle(point, 0)).distance;
}

class WorkingTest : public QObject {
    Q_OBJECT

    const std::vector<Case> m_cases = oracleCases();

private Q_SLOTS:
    void initTestCase() { QVERIFY(m_cases.size() > 3000); }

    void verdictFormulaAndLitLineAgreeWithTheOracle_data()
    {
        QTest::addColumn<double>("margin");
        QTest::addColumn<bool>("touchingHits");
        QTest::addColumn<bool>("shadows");
        QTest::newRow("touching hits") << 0.0 << true << false;
        QTest::newRow("touching misses") << 0.0 << false << false;
        QTest::newRow("shadows") << 0.0 << false << true;
        QTest::newRow("wider") << 1.0 << true << false;
        QTest::newRow("wider, with shadows") << 2.0 << true << true;
        QTest::newRow("forgiving") << -1.0 << false << false;
    }

    void verdictFormulaAndLitLineAgreeWithTheOracle()
    {
        QFETCH(double, margin);
        QFETCH(bool, touchingHits);
        QFETCH(bool, shadows);
        for (const Case& each : m_cases) {
            Scene scene = each.scene;
            scene.hitMargin = margin;
            scene.touchingHits = touchingHits;
            if (shadows)
                scene.layers = {LabLayer::Shadows};
            const double gap = each.distance - margin;
            const Relation expected = margin == 0 ? each.relation
                                      : std::abs(gap) > tolerance
                                          ? relationAt(gap)
                                          : relation(scene.first().shape(), scene.second().shape(), margin);
            const bool hit = expected == Relation::Overlapping || (expected == Relation::Touching && touchingHits);
            const Explanation told = explain(scene);
            QVERIFY2(told.relation == each.relation, each.line);
            QVERIFY2(told.hit == hit, each.line);
            QVERIFY2(told.code == "point-box" || told.code == "segments" || claimOf(told) == expected, each.line);
            QVERIFY2(!shadows || told.code.ends_with("axes"), each.line);

            const double excess = told.measured - told.threshold;
            if (std::abs(gap) > tolerance)
                QVERIFY2(relationAt(excess) == expected, each.line);
            // A cross product is no distance, and neither is a gap along one axis or a clamped centre's way.
            if (told.code == "circles" || told.code == "rounded" ||
                (told.code != "point" && expected == Relation::Touching))
                QVERIFY2(std::abs(excess - gap) <= tolerance, each.line);

            const QStringList possible =
                hit ? QStringList{"compare", "hit", "cores", "down", "sides"}
                    : QStringList{"compare", "across", "down", "outside", "gap", "sides", "along"};
            QVERIFY2(possible.contains(shown(std::string(told.decidingLine))), each.line);
        }
    }

    void widestGapIsTheDistanceAndNearestPointsLieOnTheOutlines()
    {
        for (const Case& each : m_cases) {
            const Shape a = each.scene.first().shape();
            const Shape b = each.scene.second().shape();
            const Working working = workingOf(a, b);
            QVERIFY2(!working.axes.empty(), each.line);
            const double widest = std::ranges::max(working.axes, {}, &AxisWorking::gap).gap();
            QVERIFY2(std::abs(widest - each.distance) <= tolerance, each.line);
            QVERIFY2(std::abs(length(working.nearestB - working.nearestA) - std::abs(each.distance)) <= tolerance,
                     each.line);
            QVERIFY2(std::abs(distanceTo(a, working.nearestA)) <= 1e-6, each.line);
            QVERIFY2(std::abs(distanceTo(b, working.nearestB)) <= 1e-6, each.line);
        }
    }

    void minkowskiDifferenceHoldsTheOriginExactlyWhenTheShapesMeet()
    {
        for (const Case& each : m_cases) {
            const Shape a = each.scene.first().shape();
            const Shape b = each.scene.second().shape();
            const std::vector<Vec2> corners = minkowskiDifference(a, b);
            if (corners.size() > Shape::maxPoints)
                continue;
            const Separation origin = separation(Shape(corners, a.radius() + b.radius()), Shape());
            QVERIFY2(std::abs(origin.distance - each.distance) <= tolerance, each.line);
            QVERIFY2(!each.whole || origin.relation == each.relation, each.line);
        }
    }

    void steppingShowsAGapOnSomeAxisOnlyWhenApart()
    {
        for (std::size_t index = 0; index < m_cases.size(); index += 5) {
            const Case& each = m_cases[index];
            Scene scene = each.scene;
            scene.layers = {LabLayer::Shadows};
            bool gap = false;
            for (std::size_t stage = 0, stages = 1; stage < stages; ++stage) {
                const Explanation told = explain(scene, stage);
                stages = told.stages;
                QCOMPARE(told.stage, stage);
                QVERIFY2((told.decidingLine == "gap") == (claimOf(told) == Relation::Apart), each.line);
                gap = gap || told.decidingLine == "gap";
            }
            QVERIFY2(gap == (each.relation == Relation::Apart), each.line);
        }
    }

    void aPathThroughTheOtherShapeHitsOnlyWhenSwept()
    {
        Scene scene;
        scene.shapes = {{{Hitbox::Box{10, 100}}, {100, 100}}, {{Hitbox::Circle{5}}, {150, 100}}};
        scene.move = {100, 0}; // From 50, meeting the wall at 90.
        const Explanation swept = explain(scene);
        QCOMPARE(swept.relation, Relation::Apart);
        QVERIFY(swept.hit == true && swept.code == "sweep");
        VERIFY_SAYS(shown(swept.notes.at(0)), {"40 %"});
        scene.swept = false;
        QVERIFY(explain(scene).hit == false && explain(scene).code == "circle-box");
    }

    void aPairThatMetBeforeTheStepHasNoFirstContactInIt()
    {
        Scene scene;
        scene.shapes = {{{Hitbox::Circle{10}}, {0, 0}}, {{Hitbox::Circle{10}}, {15, 0}}};
        scene.layers = {LabLayer::Sweep};
        scene.move = {-2, 0}; // From 17.
        VERIFY_SAYS(shown(explain(scene).notes.at(0)), {"already met"});
        scene.move = {-10, 0}; // From 25, meeting at 20.
        VERIFY_SAYS(shown(explain(scene).notes.at(0)), {"50 %"});
    }

    void aRoundedRootIsNotCalledEqual()
    {
        Scene scene;
        scene.shapes = {{{Hitbox::Circle{1}}, {0, 0}}, {{Hitbox::Circle{1}}, {3, 4}}};
        VERIFY_SAYS(textOf(explain(scene).formula.at(1)), {"²) = 5"});
        scene.shapes[1] = {{Hitbox::Circle{1}}, {4, 4}};
        VERIFY_SAYS(textOf(explain(scene).formula.at(1)), {"²) ≈ 5.66"});
    }

    void aTinyGapIsNotShownAsZero()
    {
        Scene scene;
        scene.shapes = {{{Hitbox::Circle{3}}, {0, 0}}, {{Hitbox::Circle{2}}, {5.00002, 0}}};
        VERIFY_SAYS(shown(explain(scene).why), {"5.00002"});
        QCOMPARE(shortNumber(-0.001), "0");
        QCOMPARE(shortNumber(-100), "−100");
    }
};

GRAZE_SUITE(WorkingTest);

} // namespace working_test

#include "WorkingTest.moc"
