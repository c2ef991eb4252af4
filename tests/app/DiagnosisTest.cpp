// What Graze finds wrong with a student's `hit(a, b)`, and the credit that it gives.
#include "tests/app/support/Marker.h"

namespace diagnosis_test {

using namespace graze;
using namespace graze::test;

class DiagnosisTest : public Marker {
    Q_OBJECT

private Q_SLOTS:
    void oneTypoIsFoundAndItsFixIsRight_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("says");
        const QString python = "import math\ndef hit(a, b):\n    dx = a.x - b.x\n    dy = a.y - b.y\n    if "
                               "math.sqrt(dx * dx + dy * dy) <= a.r + b.r:\n        return True\n    return False\n";
        const QString script = "function hit(a, b) {\n  const dx = a.x - b.x, dy = a.y - b.y;\n  return (dx ** 2 + dy "
                               "** 2) <= (a.r + b.r) ** 2;\n}\n";
        const QString java = "class Hit {\n  static boolean hit(Circle a, Circle b) {\n    double d = Math.hypot(a.x - "
                             "b.x, a.y - b.y);\n    return d <= a.r + b.r;\n  }\n}\n";
        const auto row = [](QString right, const char* meant, const char* written, const char* says) {
            QTest::addRow("%s", says) << right.replace(meant, written) << says;
        };
        row(python, "b):", "b)", "Line 2 lacks “:”");
        row(python, "import math\n", "", "Line 1 lacks “import math”");
        row(python, "    dy =", "     dy =", "Line 4 is indented by 5 and needs to be indented by 4");
        row(python, "    dy =", "\tdy =", "Tabs and spaces are mixed, as in line 4");
        row(python, "dy)", "dy", "Line 5 lacks “)”");
        row(python, "return True", "retrun True", "Line 6 has “retrun” where it needs “return”");
        row(python, "a.y - b.y", "a.y - b.x", "Line 4 has “b.x” where it needs “b.y”");
        row(python, "<=", "< =", "Line 5 has “< =” where it needs “<=”");
        row(python, "b.r:", "b.r：", "Line 5 has “：” where it needs “:”");
        row(script, "**", "^", "Line 3 has “^” where it needs “**”");
        row(script, "(a.r + b.r)", "a.r + b.r", "Line 3 has “a.r + b.r” where it needs “(a.r + b.r)”");
        row(script, "}\n", "", "Line 3 lacks “}”");
        row(script, "b.r)", "b.raduis)", "Line 3 has “b.raduis” where it needs “b.radius”");
        row(script, " - ", " + ", "Line 2 has “+” where it needs “-”");
        row(script, "return ", "", "Line 3 lacks “return”");
        row(python, "    dx =", "    return False\n    dx =", "Line 3 has a “return False” too many");
        row(script,
            "(a, b) {\n  const dx = a.x - b.x, dy = a.y - b.y;\n  return (dx ** 2 + dy ** 2) <= (a.r + b.r) ** 2",
            "(p, q, s, t, u, v) {\n  return Math.hypot(p - s, q - t) <= u + v",
            "has “hit(p, q, s, t, u, v)” where it needs “hit(a, b) … var [p, q, s, t, u, v] = [a.x, a.y, b.x, b.y, "
            "a.r, b.r];”");
        row("def hit(a, b):\n    x, y, r = a\n    return (x - b[0]) ** 2 + (y - b[1]) ** 2 <= (r + b[2]) ** 2", "a, b",
            "a, b", "Line 2 has “a” where it needs “[a.x, a.y, a.r]”");
        row("def near(x, y, r, u, v, s):\n    return (x - u) ** 2 + (y - v) ** 2 <= (r + s) ** 2", "x", "x",
            "has “near(x, y, r, u, v, s)”");
        row(script, ";\n}\n", ";\n}\nfunction hit(a, b) {\n  return false;\n}\n",
            "Line 5 has a “function hit(a, b) { return false; }” too many");
        row(script, "** 2;", "** 2 and True;", "Line 3 has “and … True” where it needs “&& … true”");
        row(QString(python).replace("    ", ""), "    ", "", "From line 3 on, the code has lost its indentation");
        row(script, "return ", "return\n", "Line 3 ends after “return”");
        row(java, "b.y);", "b.y)", "Line 3 lacks “;”");
        row(java, "a.r + b.r", "a.r - b.r", "Line 4 has “-” where it needs “+”");
    }

    void oneTypoIsFoundAndItsFixIsRight()
    {
        QFETCH(QString, code);
        QFETCH(QString, says);
        if (!canRun(languageOf(code)))
            QSKIP("That language is not installed.");
        const Grade grade = graded(code);
        QVERIFY2(grade.typo && grade.mark() >= 65 && grade.mark() <= 85 && !grade.needsReview(),
                 qPrintable(textOf(grade)));
        VERIFY_SAYS(shown(typoText(*grade.typo, inEnglish)), {says});
    }

    void minAndMaxMayBeSwappedInEveryLine()
    {
        const Grade grade = graded("def hit(a, b):\n    x = min(a.x, max(b.x, a.x + a.w))\n"
                                   "    y = min(a.y, max(b.y, a.y + a.h))\n"
                                   "    return (b.x - x) ** 2 + (b.y - y) ** 2 <= b.r ** 2",
                                   "circle-and-box");
        VERIFY_SAYS(shown(typoText(grade.typo.value(), inEnglish)), {"“min … max” where it needs “max … min”"});
    }

    void aTypoThatWasCopiedIsFoundAmongRightUses()
    {
        const QString right = "function hit(a, b) {\n  let px = Math.max(b.x, a.x), py = Math.max(b.y, a.y);\n"
                              "  if (py > a.y + a.h)\n    py = a.y + a.h;\n  if (px > a.x + a.w)\n    px = a.x + a.w;\n"
                              "  return Math.hypot(px - b.x, py - b.y) <= b.r;\n}";
        const auto said = [&](const QString& code) {
            const Grade grade = graded(code, "circle-and-box");
            return grade.mark() >= 65 ? shown(findingsOf(grade, {}, Audience::AfterMarking, inEnglish).front())
                                      : textOf(grade);
        };
        const QString copied = QString(right).replace("a.h", "a.w");
        QCOMPARE(said(copied),
                 "Lines 3 and 4 have “a.w” where they need “a.h”. With both fixed, it is right in every case.");
        VERIFY_SAYS(said(QString(right).replace("a.w", "a.h")), {"Lines 5 and 6 have “a.h”"});
        VERIFY_SAYS(said(QString(right).replace("(py >", "(px >").replace("py = a.y", "px = a.y")),
                    {"Lines 3 and 4 have “px” where they need “py”"});
        QCOMPARE(said(QString(copied).replace("<=", "<")), "Fixing one typo makes it right in all but a detail.");
    }

    void aWrongHeadingCostsHalfATypo()
    {
        const QString swapped = "function hit(p, box) { return p.x >= box.x && p.x <= box.x + box.w && p.y >= box.y "
                                "&& p.y <= box.y + box.h; }";
        const QString misnamed = QString(circlesInPython).replace("hit", "collide");
        QCOMPARE(graded(swapped, "point-in-a-box").mark(), 87);
        QCOMPARE(graded(misnamed).mark(), 87);
        QCOMPARE(graded(QString(misnamed).replace("<=", "<")).mark(), 90 * 87 / 100);
        VERIFY_SAYS(textOf(graded(QString(swapped).replace("hit", "inside"), "point-in-a-box")),
                    {"mark 87", "A few small changes"});
    }

    void aMethodInWordsEarnsTheAttempt()
    {
        const QString words = "# Sorry\nfind the distance between the centres\nif it's under both radii, they hit";
        const Grade grade = graded(words);
        QVERIFY(grade.mark() == 30 * 75 / 100 && grade.needsReview());
        QCOMPARE(graded("# Sorry\nI was ill, and could not do it").mark(), 0);
    }

    void noFixIsCalledTheWholeCauseThatLeavesItWrong()
    {
        const QString broken = QString(circlesInPython).replace("b):", "b)");
        const Grade strict = graded(QString(broken).replace("<=", "<"));
        const Grade twice = graded(QString(broken).replace("a.y", "a.x"));
        const Grade wrong = graded("def hit(a, b)\n    return abs(a.x - b.x) + abs(a.y - b.y) <= a.r + b.r");
        for (const Grade* each : {&strict, &twice, &wrong})
            QVERIFY(!each->typo && each->needsReview());
        QCOMPARE(strict.mark(), 90 * 75 / 100);
        QVERIFY(strict.mark() > twice.mark() && twice.mark() > wrong.mark() && wrong.mark() > 0 && wrong.mark(0) == 0);
    }

    void aKnownMistakeIsToldByItsAnswers()
    {
        const auto said = [&](const char* test, const char* exercise) {
            return textOf(graded(QString("function hit(a, b) { return %1; }").arg(test), exercise));
        };
        VERIFY_SAYS(said("Math.hypot(a.x - b.x, a.y - b.y) <= Math.hypot(a.r, b.r)", "two-circles"),
                    {"mark 70", "Add them first"});
        VERIFY_SAYS(said("Math.abs(a.x - b.x) <= a.r + b.r", "two-circles"), {"only x mattered"});
        VERIFY_SAYS(
            said("[b.x - a.x, a.x + a.w - b.x, a.y - b.y, b.y + a.h - a.y].every(gap => gap >= 0)", "point-in-a-box"),
            {"mark 70", "if y pointed up"});
        VERIFY_SAYS(said(qPrintable(circlesTest), qPrintable(shown(m_exercises.front().name))), {"had no margin"});
    }

    void aWrongIdeaIsNamedOnlyByItsVeryAnswers()
    {
        const auto check = [&](const QString& test, const char* exercise, const char* mistake, int least, int most) {
            const Grade grade = graded("const { abs, hypot, max } = Math;\nconst hit = (a, b) => " + test, exercise);
            QCOMPARE(shown(grade.mistake), mistake);
            QVERIFY2(grade.mark() >= least && grade.mark() <= most && grade.needsReview(), qPrintable(textOf(grade)));
        };
        check("abs(b.x - a.x) + abs(b.y - a.y) < a.r + b.r", "two-circles", "manhattan", 30, 35);
        check("abs(b.x - a.x) + abs(b.y - a.y) < 1.2 * (a.r + b.r)", "two-circles", "", 30, 79);
        check("max(a.x - b.x, 0, b.x - a.x - a.w) + max(a.y - b.y, 0, b.y - a.y - a.h) <= b.r", "circle-and-box",
              "manhattan", 45, 79);
        const QString around = "hypot(a.x + a.w / 2 - b.x, a.y + a.h / 2 - b.y) <= b.r + %1";
        for (const char* radius : {"a.h / 2", "max(a.w, a.h) / 2", "hypot(a.w, a.h) / 2"})
            check(around.arg(radius), "circle-and-box", "boxAsCircle", 30, 35);
        check(around.arg("a.w / 3"), "circle-and-box", "", 30, 68);
        const QString corners = "[%1.left, %1.right].some(x => %2.left <= x && x <= %2.right) && "
                                "[%1.top, %1.bottom].some(y => %2.top <= y && y <= %2.bottom)";
        check(corners.arg("b", "a"), "two-boxes", "cornersOfB", 35, 55);
        check(corners.arg("a", "b"), "two-boxes", "cornersOfA", 35, 55);
    }

    void textAroundTheCodeCostsNothing()
    {
        const QString script = "function hit(a, b) {\nreturn " + circlesTest + ";\n}";
        const QString shell =
            "Python 3.12.1 (main, Dec 08 2023)\n>>> " + QString(circlesInPython).replace("\n", "\n... ");
        for (const QString& code :
             {"```js\n" + script + "\n```", "Dear Sir, it's this:\n" + circlesInPython + "Thanks, Al", shell})
            VERIFY_SAYS(textOf(graded(code)), {"mark 100", "passed over"});
        QCOMPARE(graded("const hit = (a, b) => " + circlesTest + QString(5000, ' ')).mark(), 100);
        VERIFY_SAYS(textOf(graded("My answer\n" + QString(circlesInPython).replace("b):", "b)"))),
                    {"mark 75", "line 2"});
    }

    void aProgramThatAsksAndPrintsGetsCreditForItsMethod()
    {
        const Grade grade = graded("# Asks.\nx, y, r, u, v, s = [int(input('?')) for _ in range(6)]\n"
                                   "print('yes' if (x - u) ** 2 + (y - v) ** 2 <= (r + s) ** 2 else 'no')");
        QVERIFY(!grade.typo && grade.mark() == 75 * 87 / 100);
    }

    void slowCodeIsMarkedBySmallShapes()
    {
        const Grade grade = graded("def hit(a, b):\n    for i in range(a.w + 1):\n        for j in range(a.h + 1):\n"
                                   "            for _ in range(3): pass\n"
                                   "            if (b.x, b.y) == (a.x + i, a.y + j): return True\n    return False",
                                   "point-in-a-box");
        VERIFY_SAYS(textOf(grade), {"mark 75", "ran too long", "small shapes"});
        QVERIFY(grade.needsReview());
    }

    void theMapShadesOnlyWrongAnswersToWholeNumbers()
    {
        for (const QString code :
             {"def hit(a, b): return b.x in range(a.x, a.x + a.w) and b.y in range(a.y, a.y + a.h)",
              "def hit(a, b): return a.x <= b.x <= a.x + a.w and a.y <= b.y <= a.y + a.h and b.x % 2 / (b.x % 2) > "
              "0"}) {
            const std::vector<Agreement> cells = graded(code, "point-in-a-box").map.value().cells;
            QCOMPARE(std::ranges::count(cells, Agreement::Agrees), std::ssize(cells));
        }
    }

    void answersInWordsGetCredit()
    {
        for (const QString& code :
             {"function hit(a, b) { console.log(" + circlesTest + " ? '碰撞' : 'clear by ' + a.x); }",
              "const hit = (a, b) => " + circlesTest + " ? 'true' : 'false';"})
            VERIFY_SAYS(textOf(graded(code)), {"mark 75", "in words"});
        VERIFY_SAYS(textOf(graded("function hit(a, b) { console.log(a); if (" + circlesTest + ") return true; }")),
                    {"mark 95", "returns nothing"});
    }

    void pythonIsToldOfTrueAndFalseWithCapitals()
    {
        const QString test = "(a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= (a.r + b.r) ** 2";
        VERIFY_SAYS(textOf(graded("def hit(a, b): print(" + test + ")")), {"must return True or False"});
        VERIFY_SAYS(textOf(graded("def hit(a, b):\n    if " + test + ": return True")), {"by returning False"});
        VERIFY_SAYS(textOf(graded("function hit(a, b) { if (" + test + ") return true; }")), {"by returning false"});
    }

    void onlyTheGroupsThatFailAreExplained()
    {
        const QString tooFew = textOf(graded("const hit = (a, b) => false"));
        VERIFY_SAYS(tooFew, {"“Crossing” means", "“Special cases” are"});
        QVERIFY(!textOf(graded("const hit = (a, b) => true")).contains("“Crossing”"));
    }

    void aWrongTestGetsAMapAndACaseThatReallyFails()
    {
        const Grade grade =
            graded({ScriptLanguage::JavaScript,
                    "const hit = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= a.r + b.r;"},
                   "two-circles", Grading::Depth::FineMap);
        const Vec2 way = grade.failure.value().b.position - grade.failure->a.position;
        const double reach = grade.failure->a.shape().radius() + grade.failure->b.shape().radius();
        QVERIFY(largestComponent(way) <= reach && length(way) > reach);
        const double shaded = static_cast<double>(std::ranges::count(grade.map.value().cells, Agreement::FalseHit));
        COMPARE_NEAR(shaded * grade.map->cell * grade.map->cell / (reach * reach), 4 - 3.1416, 0.15);
    }
};

GRAZE_SUITE(DiagnosisTest);

} // namespace diagnosis_test

#include "DiagnosisTest.moc"
