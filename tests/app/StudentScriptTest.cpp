// A student's `hit(a, b)`: its score, its errors and its limits, in both languages; and the lab's own JavaScript
// listings, run as one.
#include "core/io/BuiltIn.h"
#include "core/io/Listings.h"
#include "core/marking/Runner.h"
#include "core/marking/Sandbox.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QTemporaryDir>

namespace student_script_test {

using namespace graze;
using namespace graze::test;

namespace {

constexpr double ampleSeconds = 200;

Scene lesson(const QString& name)
{
    return loadBuiltInScene(builtInLessons().filter(name).at(0));
}

/// It is Python if it has a `def` or starts with a comment of that language.
tl::expected<ScriptReport, ScriptError> graded(Scene scene, const QString& script, double seconds = ampleSeconds)
{
    scene.script = script.toStdString();
    scene.language =
        script.contains("def ") || script.startsWith('#') ? ScriptLanguage::Python : ScriptLanguage::JavaScript;
    return runStudentTest(scene, ScriptTask::Grade, {.seconds = seconds});
}

/// Empty for a full mark and a map without shading.
QString shortfallOf(const tl::expected<ScriptReport, ScriptError>& report)
{
    if (!report)
        return shown(report.error().message);
    const auto& cells = report->map.value().cells;
    if (report->marking.mark == 100 && std::ranges::count(cells, Agreement::Agrees) == std::ssize(cells))
        return {};
    return QString("mark %1. %2").arg(report->marking.mark).arg(shown(report->summary(inEnglish)));
}

const QString circlesInPython =
    "def hit(a, b):\n    return (a.x - b['x']) ** 2 + (a.y - b.y) ** 2 <= (a.r + b.r) ** 2\n";

} // namespace

class StudentScriptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShownJavaScriptScoresFull_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("touchingHits");
        for (const char* name : {"two-circles", "two-boxes", "circle-and-box"}) {
            QTest::addRow("%s, touching hits", name) << name << true;
            QTest::addRow("%s, touching misses", name) << name << false;
        }
    }

    void theShownJavaScriptScoresFull()
    {
        QFETCH(QString, name);
        QFETCH(bool, touchingHits);
        Scene scene = lesson(name);
        scene.touchingHits = touchingHits;
        QCOMPARE(shortfallOf(graded(scene, shown(listingOf(scene, explain(scene), Language::JavaScript).text()))), "");
    }

    void aTextbookSolutionInFloatingPointScoresFull_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("method");
        for (const char* name : {"two-boxes", "circle-and-box", "point-in-a-triangle", "rotation-swells",
                                 "separating-axes", "push-out", "grown-outline"})
            QTest::addRow("%s by axes", name) << name << "separating_axes";
        for (const char* name : {"circle-and-box", "rotation-swells", "grown-outline"})
            QTest::addRow("%s by edges", name) << name << "nearest_edge";
        QTest::newRow("barycentric") << "point-in-a-triangle"
                                     << "barycentric";
        QTest::newRow("swept") << "tunnelling"
                               << "swept";
    }

    void aTextbookSolutionInFloatingPointScoresFull()
    {
        QFETCH(QString, name);
        QFETCH(QString, method);
        QCOMPARE(shortfallOf(
                     graded(lesson(name), contentsOf(dataPath("students/textbook.py")) + "METHOD = '" + method + "'")),
                 "");
    }

    void aTestWithNoSweepIsNotPraisedWhereTheSceneSweeps()
    {
        VERIFY_SAYS(shortfallOf(graded(lesson("tunnelling"),
                                       contentsOf(dataPath("students/textbook.py")) + "METHOD = 'nearest_edge'")),
                    {"No sweep"});
    }

    void printingShowsOneCallAndCannotForgeAnswers()
    {
        const auto python =
            graded(lesson("two-circles"), "import os\nos.write(1, b'{\"answers\": \"1\"}\\n')\n" + circlesInPython +
                                              "right = hit\ndef hit(a, b):\n    print('r', a.r)\n"
                                              "    return right(a, b)");
        QCOMPARE(shortfallOf(python), "");
        QCOMPARE(python->output, "{\"answers\": \"1\"}\nr 40\n");
        const auto script =
            graded(lesson("two-circles"), "console.log('top'); function hit(a, b) { console.log([a.r], 2);"
                                          "return Math.hypot(a.x - b.x, a.y - b.y) <= a.r + b.r; }");
        QCOMPARE(shortfallOf(script), "");
        QCOMPARE(script->output, "top\n[40] 2\n");
    }

    void anErrorOutsideTheFunctionIsNotedAndCostsNothing()
    {
        const auto report =
            graded(lesson("two-circles"), "\nr = float(input())\nprint(r)\n" + circlesInPython + "exit()");
        QCOMPARE(shortfallOf(report), "");
        VERIFY_SAYS(shown(report->errors.at(0)), {"Line 2", "asks for input"});
    }

    void anErrorInSomeCasesCostsThoseCases()
    {
        const auto report =
            graded(lesson("two-circles"), QString(circlesInPython).replace("return", "1 / (a.x - b.x)\n    return"));
        QVERIFY(report && report->marking.mark > 30 && report->marking.mark < 60 && report->marking.faults > 0);
        VERIFY_SAYS(shown(report->errors.at(0)), {"Line 2", "ZeroDivisionError"});
    }

    void aMissingReturnIsASlip()
    {
        const auto report =
            graded(lesson("two-circles"),
                   "function hit(a, b) { if (Math.hypot(a.x - b.x, a.y - b.y) <= a.r + b.r) return true; }");
        VERIFY_SAYS(shortfallOf(report), {"mark 95", "Returns nothing"});
    }

    void aFieldThatJavaScriptLeavesUndefinedIsPointedOut()
    {
        const auto report = graded(lesson("two-circles"), "function hit(a, b) { return a.x < b.radius; }");
        VERIFY_SAYS(shown(report.value().errors.at(0)), {"b has no “radius”", "x, y, r"});
    }

    void aCaretForAPowerIsPointedOut()
    {
        const auto report =
            graded(lesson("two-circles"), "// d^2\nconst hit = (a, b) => (a.x - b.x)^2 < 9 ? true : false;");
        VERIFY_SAYS(shown(report.value().errors.at(0)), {"Line 2", "** 2"});
    }

    void aMissingInterpreterIsExplained()
    {
        Scene scene;
        VERIFY_SAYS(shortfallOf(runStudentTest(scene, ScriptTask::Grade, {.interpreters = {}})), {"JavaScript"});
        scene.language = ScriptLanguage::Python;
        VERIFY_SAYS(shortfallOf(runStudentTest(scene, ScriptTask::Grade, {.interpreters = {}})), {"python.org"});
    }

    void aTurnedShapeArrivesWithItsCornersInPlace()
    {
        Scene scene = lesson("point-in-a-triangle");
        scene.shapes[0].angle = 90; // Its apex, 70 above its centre at (160, 105), now points right.
        const auto report = graded(scene, "function hit(a, b) { throw a.type + ' ' + a.points[0] + ' ' + b.type; }");
        QVERIFY(!report);
        QCOMPARE(report.error().message, "triangle 230,105 circle");
    }

    void hitMayBeAnArrowFunction()
    {
        QCOMPARE(shortfallOf(graded(lesson("two-circles"),
                                    "const hit = (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= (a.r + b.r) ** 2;")),
                 "");
    }

    void aWrongTestGetsAMapAndACaseThatReallyFails()
    {
        const auto report =
            graded(lesson("two-circles"), "function hit(a, b) { const r = a.r + b.r;"
                                          "return Math.abs(a.x - b.x) <= r && Math.abs(a.y - b.y) <= r; }");
        QVERIFY(report && report->marking.failure && report->marking.falseHits > 0);
        QCOMPARE(report->marking.missedHits, 0U);
        const Vec2 way = report->marking.failure->second().position - report->marking.failure->first().position;
        const double reach =
            report->marking.failure->first().shape().radius() + report->marking.failure->second().shape().radius();
        QVERIFY(largestComponent(way) <= reach && length(way) > reach);
        const double shaded = static_cast<double>(std::ranges::count(report->map->cells, Agreement::FalseHit));
        COMPARE_NEAR(shaded * report->map->cell * report->map->cell, (4 - 3.1416) * reach * reach, 100);
    }

    void theWrongComparisonIsShownATouchingCase()
    {
        const auto report =
            graded(lesson("two-circles"),
                   "function hit(a, b) { return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (a.r + b.r) ** 2; }");
        QVERIFY(report && report->marking.failure && report->marking.falseHits == 0);
        QCOMPARE(explain(*report->marking.failure).relation, Relation::Touching);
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
                                        << "has a “（”" << 2;
        QTest::newRow("no function") << "function Hit() { return true; }"
                                     << "no function called hit" << 0;
        QTest::newRow("another name") << "\nfunction collide(a, b) { return true; }"
                                      << "Rename collide to hit" << 2;
        QTest::newRow("no result") << "function hit() {}"
                                   << "returned undefined" << 0;
        QTest::newRow("a number") << "function hit() { return 1; }"
                                  << "returned 1" << 0;
        QTest::newRow("an array in itself") << "function hit() { const p = []; p.push(p); return p; }"
                                            << "must return" << 0;
        QTest::newRow("no Math") << "function hit(a) {\n  return sqrt(a.x) < 1;\n}"
                                 << "Did you mean Math.sqrt?" << 2;
        QTest::newRow("Python's True") << "function hit(a) {\n  return True;\n}"
                                       << "Did you mean true?" << 2;
        QTest::newRow("py syntax") << "def hit(a, b):\nreturn True"
                                   << "IndentationError" << 2;
        QTest::newRow("py wide colon") << "\ndef hit(a, b)：\n    return True"
                                       << "has a “：”" << 2;
        QTest::newRow("py typo") << "def hit(a, b):\n    reach = 1\n    return raech > 0"
                                 << "Did you mean reach?" << 3;
        QTest::newRow("py import") << "def hit(a, b):\n    return math.pi > 0"
                                   << "import math" << 2;
        QTest::newRow("py field") << "def hit(a, b):\n    return b.radius > 0"
                                  << "b has no “radius”" << 2;
        QTest::newRow("py key") << "def hit(a, b):\n    return a['w'] > 0"
                                << "a has no “w”" << 2;
        QTest::newRow("py recursion") << "def hit(a, b):\n    return hit(b, a)"
                                      << "RecursionError" << 2;
        QTest::newRow("py flood") << "# Past print.\nimport os\nwhile True: os.write(1, b'x' * 999)"
                                  << "too much" << 0;
        QTest::newRow("py exit") << "# Past sys.exit.\nimport os\nos._exit(0)"
                                 << "ended before" << 0;
        QTest::newRow("py no result") << "def hit(a, b):\n    print(True)"
                                      << "returned None" << 0;
        QTest::newRow("py no function") << "def test():\n    return True"
                                        << "def hit(a, b)" << 0;
        QTest::newRow("throws false") << "function hit() { throw false; }"
                                      << "false" << 0;
#ifndef Q_OS_WIN // Wine does not enforce the cap on memory, and Windows cannot fork.
        QTest::newRow("all the memory") << "for (const all = [];;) all.push(new Float64Array(1e7));"
                                        << "memory" << 1;
        QTest::newRow("py memory") << "def hit(a, b):\n    return bytearray(1 << 30)"
                                   << "512 MB" << 2;
        QTest::newRow("py process") << "# One is all.\nimport os\nos.fork()"
                                    << "PermissionError" << 3;
#endif
    }

    void anErrorSaysWhatAndWhere()
    {
        QFETCH(QString, script);
        QFETCH(QString, says);
        QFETCH(int, line);
        const auto report = graded(lesson("two-circles"), script);
        QVERIFY(!report);
        VERIFY_SAYS(shown(report.error().message), {says});
        if (report.error().line || says != "RangeError") // Not every Qt knows where the stack overflowed.
            QCOMPARE(report.error().line.value_or(0), line);
    }

    void anEndlessLoopIsInterrupted_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("at the top") << "for (;;) {}";
        QTest::newRow("in hit") << "function hit() { while (true) {} }";
        if (!Interpreters::installed().isNode) // Node.js knows at once that the array is empty.
            QTest::newRow("in a built-in") << "function hit() { return new Array(2e9).includes(1); }";
        QTest::newRow("in Python") << "def hit(a, b):\n    while True: print(a)";
        QTest::newRow("asleep") << "# Uses no processor time.\nimport time\ntime.sleep(1e6)";
        QTest::newRow("caught") << "function hit() { try { for (;;) {} } catch (e) {} return true; }";
        QTest::newRow("caught again and again") << "function hit() { for (;;) try { for (;;) {} } catch (e) {} }";
        QTest::newRow("caught at the top") << "try { for (;;) {} } catch (e) {} function hit() { return true; }";
    }

    void anEndlessLoopIsInterrupted()
    {
        QFETCH(QString, script);
        VERIFY_SAYS(shortfallOf(graded(lesson("two-circles"), script, 0.1)), {"ran too long"});
    }

    void cancellingEndsAnEndlessLoop()
    {
        Scene scene;
        scene.script = "function hit() { for (;;) {} }";
        QVERIFY(!runStudentTest(scene, ScriptTask::MapOnly, {[] { return true; }, 1000})); // Beyond a test's time.
    }

    void confinedPythonSeesNoFilesAndNoNetwork()
    {
        if (!canConfine())
            QSKIP(qPrintable(whyUnconfined()));
        const QTemporaryDir folder;
        putFile(folder.filePath("secret"), "secret");
        const QString start = "# Confined.\nimport os, socket\n";
        VERIFY_SAYS(shortfallOf(graded({}, start + "open('" + folder.filePath("secret") + "')")),
                    {"FileNotFoundError"});
        VERIFY_SAYS(shortfallOf(graded({}, start + "open('new', 'w')")), {"Read-only"});
        QCOMPARE(
            graded({}, start +
                           "print([name for _, name in socket.if_nameindex() if name[:2] in ('lo', 'en', 'et', 'wl')],"
                           " 'HOME' in os.environ)")
                .error()
                .output,
            "['lo'] False\n");
    }

    void aScriptHasNoWayToFilesOrTheNetwork()
    {
        NOT_ON_WINDOWS("Node.js runs it there, unconfined.");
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
