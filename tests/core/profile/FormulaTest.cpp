// Values: what a formula means, how its faults are worded, and how a drag changes one.
#include "core/authoring/Nudging.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace formula_test {

using namespace graze;

namespace {

constexpr Variables variables{.t = 2.5, .volley = 3, .i = 4, .n = 8, .rank = 0.25};

Formula formulaOf(const QByteArray& text)
{
    return Formula::parse(text.toStdString()).value();
}

double valueOf(const QByteArray& text, const Dice& dice = {})
{
    return formulaOf(text).evaluate(variables, dice);
}

QString faultIn(const QByteArray& text)
{
    const auto formula = Formula::parse(text.toStdString());
    return formula ? QString() : shown(formula.error());
}

QString shiftedText(const QByteArray& text, double amount)
{
    return shown(std::get<Formula>(shifted(formulaOf(text), amount)).text());
}

} // namespace

class FormulaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void evaluates_data()
    {
        QTest::addColumn<double>("expected");
        QTest::newRow("2 + 3*4") << 14.0;
        QTest::newRow("(2 + 3)*4") << 20.0;
        QTest::newRow("10 - 4 - 3") << 3.0;
        QTest::newRow("24/4/2") << 3.0;
        QTest::newRow("2*7 % 4") << 2.0;
        QTest::newRow("-1 % 3") << 2.0;
        QTest::newRow("1 % -3") << -2.0;
        QTest::newRow("-6 % 3") << 0.0;
        QTest::newRow("5.5 % 2") << 1.5;
        QTest::newRow("2^3^2") << 512.0;
        QTest::newRow("-2^2") << -4.0;
        QTest::newRow("(-2)^2") << 4.0;
        QTest::newRow("2^-1") << 0.5;
        QTest::newRow("3*2^2") << 12.0;
        QTest::newRow("1 - -1") << 2.0;
        QTest::newRow("+.5 + 1e2") << 100.5;
        QTest::newRow("sin(30) + cos(180)") << -0.5;
        QTest::newRow("abs(-3) + sqrt(16)") << 7.0;
        QTest::newRow("floor(-1.5)") << -2.0;
        QTest::newRow("min(1, 2) + 10*max(3, 4)") << 41.0;
        QTest::newRow("t + 10*volley + 100*i + 1000*n + rank") << 8432.75;
        QTest::newRow("tan(45) + 10*tan(-60)^2") << 31.0;
        QTest::newRow("ceil(1.2) + 10*ceil(-1.8)") << -8.0;
        QTest::newRow("ceil(100*0.07)") << 7.0;
        QTest::newRow("round(2.5) + 10*round(-2.5) + 100*round(0.49)") << -27.0;
        QTest::newRow("round(100*0.285)") << 29.0;
        QTest::newRow("clamp(-1, 2, 5) + 10*clamp(3, 2, 5) + 100*clamp(9, 2, 5)") << 532.0;
        QTest::newRow("lerp(10, 20, 0.25) + lerp(100, 0, 1.5)") << -37.5;
        QTest::newRow("bearing(0, -2) + bearing(3, 3)") << 135.0;
        QTest::newRow("bearing(-1, -sqrt(3))") << 330.0;
        QTest::newRow("if(i % 2, 1, 2) + if(-1, 10, 20)") << 12.0;
        QTest::newRow("if(i == 4, 7, 1/(i - 4))") << 7.0;
        QTest::newRow("if(0.1 + 0.2 - 0.3, 1, 2)") << 2.0;
        QTest::newRow("1 + 2 < 2*2") << 1.0;
        QTest::newRow("0.1 + 0.2 == 0.3") << 1.0;
        QTest::newRow("100*0.29 < 29") << 0.0;
        QTest::newRow("layer + 10*layers + distance") << 10.0;
        QTest::newRow(" SIN ( 90 ) * Volley ") << 3.0;
    }

    void evaluates()
    {
        QFETCH(double, expected);
        COMPARE_NEAR(valueOf(QTest::currentDataTag()), expected, 1e-12);
    }

    void noFunctionHidesAMissingNumber()
    {
        for (const char* text : {"1/0",
                                 "1 % 0",
                                 "sqrt(-1)",
                                 "(-8)^0.5",
                                 "10^400",
                                 "sin(1/0)",
                                 "min(1, 0/0)",
                                 "min(0/0, 1)",
                                 "max(1, 0/0)",
                                 "max(0/0, 1)",
                                 "rand(0, 0/0)",
                                 "(0/0)^0",
                                 "tan(90)",
                                 "round(0/0)",
                                 "ceil(1/0)",
                                 "0/0 < 1",
                                 "1 == 0/0",
                                 "if(0/0, 1, 1)",
                                 "clamp(0/0, 0, 1)",
                                 "clamp(0, 0/0, 1)",
                                 "clamp(0, 0, 0/0)",
                                 "lerp(0/0, 1, 1)",
                                 "bearing(0/0, 1)"})
            QVERIFY2(!std::isfinite(valueOf(text)), text);
    }

    void comparisonsAreThoseOfWholeNumbers()
    {
        for (const int a : {-1, 0, 2}) {
            for (const int b : {-1, 0, 2}) {
                const auto compared = [&](const char* sign) {
                    return valueOf(QByteArray::number(a) + sign + QByteArray::number(b));
                };
                QCOMPARE((QList{compared("<"), compared("<="), compared(">"), compared(">="), compared("==")}),
                         (QList<double>{1.0 * (a < b), 1.0 * (a <= b), 1.0 * (a > b), 1.0 * (a >= b), 1.0 * (a == b)}));
            }
        }
        QVERIFY(!Formula::parse("1 < 2", Formula::Dialect::BulletMl));
    }

    void aFaultNamesItsColumn()
    {
        VERIFY_SAYS(faultIn("0 < i < 5"), {"column 7:", "chained"});
        VERIFY_SAYS(faultIn("if(i = 1, 2, 3)"), {"column 6:", "=="});
        VERIFY_SAYS(faultIn("i <> 1"), {"column 3:", "!="});
        QCOMPARE(Formula::parse("(i != 1) + 2*(i != 0)")->evaluate({.i = 1}, {}), 2);
        VERIFY_SAYS(faultIn("if(1, 2)"), {"column 1:", "three arguments"});
        VERIFY_SAYS(faultIn(""), {"column 1:", "the end"});
        VERIFY_SAYS(faultIn("1 +"), {"column 4:", "the end"});
        VERIFY_SAYS(faultIn("1 + * 2"), {"column 5:", "\"*\""});
        VERIFY_SAYS(faultIn("(1 + 2"), {"column 7:", "\")\""});
        VERIFY_SAYS(faultIn("11volley"), {"column 3:"});
        VERIFY_SAYS(faultIn("2*voley"), {"column 3:", "\"voley\"", "nearest is \"volley\""});
        VERIFY_SAYS(faultIn("1 + min(2)"), {"column 5:", "two arguments"});
        VERIFY_SAYS(faultIn("sin(1, 2)"), {"column 1:", "one argument"});
        VERIFY_SAYS(faultIn("1,5"), {"column 2:", "point"});
        VERIFY_SAYS(faultIn("2 × 3"), {"column 3:", "×"});
        VERIFY_SAYS(faultIn("1 + 1e999"), {"column 5:"});
    }

    void lengthAndNestingHaveLimits()
    {
        const QByteArray longest = QByteArray("1+").repeated(499) + "10";
        QCOMPARE(valueOf(longest), 509);
        VERIFY_SAYS(faultIn(longest + '0'), {"limit of 1000"});
        QCOMPARE(valueOf(QByteArray("1+(").repeated(64) + '1' + QByteArray(64, ')')), 65);
        VERIFY_SAYS(faultIn(QByteArray(65, '(') + '1' + QByteArray(65, ')')), {"limit of 64"});
        VERIFY_SAYS(faultIn(QByteArray(999, '-') + '1'), {"limit of 64"});
    }

    void randIsEvenAndExcludesItsEnd()
    {
        std::array<int, 4> counts{};
        const Formula formula = formulaOf("rand(2, 6)");
        for (std::uint64_t key = 0; key < 8000; ++key) {
            const double sampled = formula.evaluate({}, {key});
            QVERIFY(sampled >= 2 && sampled < 6);
            ++counts[static_cast<std::size_t>(sampled) - 2];
        }
        for (const int count : counts)
            COMPARE_NEAR(count, 2000, 160); // Four standard deviations.
    }

    void aFixedSampleSpansTheRange()
    {
        QCOMPARE(valueOf("rand(2, 6)", {.fixed = 0.0}), 2);
        QCOMPARE(valueOf("rand(2, 6)", {.fixed = 0.25}), 3);
        QCOMPARE(valueOf("floor(rand(2, 6))", {.fixed = 1.0}), 5);
        QCOMPARE(valueOf("rand(2, 2)"), 2);
        QCOMPARE(valueOf("(rand(0, 1) < 1) + (1 > rand(0, 1))", {.fixed = 1.0}), 2);
        QCOMPARE(valueOf("floor(if(1, rand(2, 6), 0)) + 10*round(rand(0, 0.5))", {.fixed = 1.0}), 5);
    }

    void aSampleDependsOnItsPlaceInTheFormula()
    {
        QVERIFY(valueOf("rand(0, 1) - rand(0, 1)") != 0);
        COMPARE_NEAR(valueOf("5 + 2*rand(0, 1)"), 5 + 2 * valueOf("rand(0, 1)"));
    }

    void shiftingKeepsTheForm()
    {
        QVERIFY(shifted(0.1, 0.2) == Value(0.3));
        QVERIFY(shifted(Range{1, 2}, -3) == Value(Range{-2, -1}));
        QCOMPARE(shiftedText("11*volley", 5), "11*volley + 5");
        QCOMPARE(shiftedText("11*volley + 5", -7), "11*volley - 2");
        QCOMPARE(shiftedText("11*volley - 2", 2), "11*volley");
    }

    void shiftingAddsExactlyTheAmount()
    {
        for (const char* text :
             {"t", "-t", "t - 3", "t * - 3", "2 ^ - 3", "t - - 3", "t + 7 % 3", "(t + 3)", "t + -3", "t - 1e1",
              "t - 2^2", "min(t, 1 + 3)", "t + 3 ", " - 3", "t - n", "i < 3", "i > 1 + 2", "(i > 1) + 2"})
            COMPARE_NEAR(evaluate(shifted(formulaOf(text), 1.5), variables, {}), valueOf(text) + 1.5);
    }
};

GRAZE_SUITE(FormulaTest);

} // namespace formula_test

#include "FormulaTest.moc"
