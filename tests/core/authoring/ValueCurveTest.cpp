// The function `curve`, and the points that the editor reads back from it.
#include "core/authoring/ValueCurve.h"

#include "core/authoring/Nudging.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace value_curve_test {

using namespace graze;
using namespace graze::test;

class ValueCurveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCurveGoesStraightThroughItsPointsAndIsLevelBeyond()
    {
        const Formula formula = Formula::parse("1 + 2*curve(t, 1, 10, 3, 20, 3, 50, 2 + 2, -50) - i").value();
        for (const auto& [t, height] :
             {std::pair(-5.0, 10.0), {1, 10}, {2.5, 17.5}, {3, 50}, {3.25, 25}, {4, -50}, {9, -50}})
            QCOMPARE(formula.evaluate({.t = t, .i = 1}, {}), 2 * height);
        QCOMPARE(Formula::parse("curve(t, 1, 7)").value().evaluate({}, {}), 7);
        QVERIFY(std::isnan(Formula::parse("curve(0/0, 0, 1, 1, 2)").value().evaluate({}, {})));
    }

    void eachPointNeedsAnXAndAY()
    {
        for (const char* text : {"curve()", "curve(t)", "curve(t, 1)", "curve(t, 1, 2, 3)"})
            VERIFY_SAYS(shown(Formula::parse(text).error()), {"an x and a y"});
    }

    void aConstantMayBeCalledCurve()
    {
        const Profile profile =
            profileOf(patternText("'speed': 'curve * curve(rank, 0, 0, 1, 40)'", {}, "'constants': {'curve': 3}"));
        COMPARE_NEAR(velocitiesOf(after({profile, invincible}, 1)), {{0, 60}});
    }

    void onlyPlainPointsAreReadBack()
    {
        const ValueCurve curve{"health", {{0, -2.5}, {0.5, 1e-7}, {1, 8}}};
        const Value written = Formula::parse(formulaTextOf(curve)).value();
        QVERIFY(curveIn(written) == curve);
        COMPARE_NEAR(curveIn(shifted(written, -2)).value().points, {{0, -4.5}, {0.5, -2}, {1, 6}});
        for (const char* text : {"2*curve(t, 0, 1)", "curve(t, 0, 1)*2", "curve(t + 1, 0, 1)", "curve(t, 0, rank)",
                                 "curve(t, 0, 1 + 1)", "curve(t, 2, 1, 0, 1)", "t"})
            QVERIFY2(!curveIn(Formula::parse(text).value()), text);
    }
};

GRAZE_SUITE(ValueCurveTest);

} // namespace value_curve_test

#include "ValueCurveTest.moc"
