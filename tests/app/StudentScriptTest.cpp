// A student's `hit(a, b)`: its score, its errors and its limits; and the lab's own JavaScript listings, run as one.
#include "app/lab/StudentTest.h"
#include "core/io/BuiltIn.h"
#include "core/io/Listings.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace student_script_test {

using namespace graze;
using namespace graze::test;

namespace {

constexpr double ampleSeconds = 200;

Scene lesson(int number)
{
    return loadBuiltInScene(builtInLessons().at(number - 1));
}

tl::expected<ScriptReport, ScriptError> graded(Scene scene, const QString& script, double seconds = ampleSeconds)
{
    scene.script = script.toStdString();
    return runStudentTest(
        scene, ScriptTask::Grade, [] { return false; }, seconds);
}

/// Empty for a full score and a map without shading.
QString shortfallOf(const tl::expected<ScriptReport, ScriptError>& report)
{
    if (!report)
        return report.error().message;
    const auto shaded = std::ssize(report->map.cells) - std::ranges::count(report->map.cells, Agreement::Agrees);
    if (report->cases >= 1000 && !report->failure && report->falseHits + report->missedHits == 0 && shaded == 0)
        return {};
    return QString("%1 false, %2 missed, %3 shaded").arg(report->falseHits).arg(report->missedHits).arg(shaded);
}

} // namespace

class StudentScriptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShownJavaScriptScoresFull_data()
    {
        QTest::addColumn<int>("number");
        QTest::addColumn<bool>("touchingHits");
        for (const int number : {2, 3, 5}) {
            QTest::addRow("lesson %d, touching hits", number) << number << true;
            QTest::addRow("lesson %d, touching misses", number) << number << false;
        }
    }

    void theShownJavaScriptScoresFull()
    {
        QFETCH(int, number);
        QFETCH(bool, touchingHits);
        Scene scene = lesson(number);
        scene.touchingHits = touchingHits;
        QCOMPARE(shortfallOf(graded(scene, listingOf(scene, explain(scene), Language::JavaScript).lines.join('\n'))),
                 "");
    }

    void aTurnedShapeArrivesWithItsCornersInPlace()
    {
        Scene scene = lesson(6);
        scene.shapes[0].angle = 90; // Its apex, 70 above its centre at (160, 105), now points right.
        const auto report = graded(scene, "function hit(a, b) { throw a.type + ' ' + a.points[0] + ' ' + b.type; }");
        QVERIFY(!report);
        QCOMPARE(report.error().message, "triangle 230,105 circle");
    }

    void hitMayBeAnArrowFunction()
    {
        QCOMPARE(shortfallOf(graded(lesson(2),
                                    "const hit = (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= (a.r + b.r) ** 2;")),
                 "");
    }

    void aWrongTestGetsAMapAndACaseThatReallyFails()
    {
        const auto report = graded(lesson(2), "function hit(a, b) { const r = a.r + b.r;"
                                              "return Math.abs(a.x - b.x) <= r && Math.abs(a.y - b.y) <= r; }");
        QVERIFY(report && report->failure && report->falseHits > 0);
        QCOMPARE(report->missedHits, 0U);
        const Vec2 way = report->failure->second().position - report->failure->first().position;
        QVERIFY(largestComponent(way) <= 70 && length(way) > 70);
        const double shaded = static_cast<double>(std::ranges::count(report->map.cells, Agreement::FalseHit));
        COMPARE_NEAR(shaded * report->map.cell * report->map.cell, (4 - 3.1416) * 70 * 70, 200);
    }

    void theWrongComparisonIsShownATouchingCase()
    {
        const auto report =
            graded(lesson(2), "function hit(a, b) { return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (a.r + b.r) ** 2; }");
        QVERIFY(report && report->failure && report->falseHits == 0);
        QCOMPARE(explain(*report->failure).relation, Relation::Touching);
    }

    void anErrorSaysWhatAndWhere_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("says");
        QTest::addColumn<int>("line");
        QTest::newRow("syntax") << "function hit(a, b) {\n\n  return a.x <;\n}"
                                << "SyntaxError" << 3;
        QTest::newRow("unknown name") << "function hit(a, b) {\n  return dx < 1;\n}"
                                      << "dx" << 2;
        QTest::newRow("in a callee") << "function f(p) {\n  return p.q.r;\n}\nfunction hit(a) { return f(a); }"
                                     << "TypeError" << 2;
        QTest::newRow("at the top") << "\n\n\nmissing();"
                                    << "missing" << 4;
        QTest::newRow("endless recursion") << "function hit(a, b) { return !hit(b, a); }"
                                           << "RangeError" << 1;
        QTest::newRow("a wide bracket") << "function hit(a, b) {\n  return Math.abs（a.x) < 1;\n}"
                                        << "has a （" << 2;
        QTest::newRow("no function") << "function Hit() { return true; }"
                                     << "no function called hit" << 0;
        QTest::newRow("no result") << "function hit() {}"
                                   << "returned undefined" << 0;
        QTest::newRow("a number") << "function hit() { return 1; }"
                                  << "returned 1" << 0;
        QTest::newRow("throws false") << "function hit() { throw false; }"
                                      << "false" << 0;
    }

    void anErrorSaysWhatAndWhere()
    {
        QFETCH(QString, script);
        QFETCH(QString, says);
        QFETCH(int, line);
        const auto report = graded(lesson(2), script);
        QVERIFY(!report);
        VERIFY_SAYS(report.error().message, {says});
        if (report.error().line || says != "RangeError") // Not every Qt knows where the stack overflowed.
            QCOMPARE(report.error().line.value_or(0), line);
    }

    void anEndlessLoopIsInterrupted_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("at the top") << "for (;;) {}";
        QTest::newRow("in hit") << "function hit() { while (true) {} }";
        QTest::newRow("caught") << "function hit() { try { for (;;) {} } catch (e) {} return true; }";
        QTest::newRow("caught again and again") << "function hit() { for (;;) try { for (;;) {} } catch (e) {} }";
        QTest::newRow("caught at the top") << "try { for (;;) {} } catch (e) {} function hit() { return true; }";
    }

    void anEndlessLoopIsInterrupted()
    {
        QFETCH(QString, script);
        VERIFY_SAYS(shortfallOf(graded(lesson(2), script, 0.1)), {"ran too long"});
    }

    void cancellingEndsAnEndlessLoop()
    {
        Scene scene;
        scene.script = "function hit() { for (;;) {} }";
        QVERIFY(!runStudentTest(
            scene, ScriptTask::MapOnly, [] { return true; }, 1e6));
    }

    void aScriptHasNoWayToFilesOrTheNetwork()
    {
        QCOMPARE(
            shortfallOf(graded({}, "throw [typeof XMLHttpRequest, typeof fetch, typeof require, typeof Qt].join()")),
            "undefined,undefined,undefined,undefined");
        for (const char* script : {"import * as other from 'other.mjs';", "import('other.mjs');"})
            VERIFY_SAYS(shortfallOf(graded({}, script)), {"SyntaxError"});
    }
};

GRAZE_SUITE(StudentScriptTest);

} // namespace student_script_test

#include "StudentScriptTest.moc"
