// The cases and the marking rule, for every built-in pair lesson and every pairing of kinds of shape.
#include "core/lab/Marking.h"
#include "core/io/BuiltIn.h"
#include "core/lab/ShapeDice.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace marking_test {

using namespace graze;

namespace {

using Student = std::function<bool(const TestCase&)>;

Marking markOf(const Scene& scene, const std::vector<TestCase>& cases, const Student& student)
{
    std::vector<Answer> answers;
    answers.reserve(cases.size());
    for (const TestCase& each : cases)
        answers.push_back(student(each) ? Answer::Hit : Answer::Miss);
    return markAnswers(scene, cases, answers);
}

Student flawed(const Scene& scene, Flaw flaw)
{
    return [&scene, flaw](const TestCase& each) {
        return flawedHit(flaw, sceneWith(scene, each.pair), each.pair.b.position);
    };
}

Scene sceneOf(const Hitbox& a, const Hitbox& b, Vec2 move = {})
{
    Scene scene;
    scene.shapes = {{a, {100, 100}}, {b, {200, 100}}};
    scene.move = move;
    return scene;
}

QString mistakeOf(const Marking& marking)
{
    return marking.mistake ? shown(std::string(marking.mistake->key)) : QString();
}

auto kindOf(const Hitbox& hitbox)
{
    return std::tuple(hitbox.type(), hitbox.radius() && *hitbox.radius() == 0, isRectangle(hitbox));
}

#ifdef NDEBUG
constexpr bool triesEveryKind = true;
#else
constexpr bool triesEveryKind = false; // Making the cases is slow there.
#endif

const Hitbox box{Hitbox::Box{40, 20}};
const Hitbox circle{Hitbox::Circle{10}};
const Hitbox point{Hitbox::Circle{0}};
const Hitbox segment{Hitbox::Capsule{{Vec2{-10, 0}, Vec2{10, 5}}, 0}};
const Hitbox capsule{Hitbox::Capsule{{Vec2{-10, 0}, Vec2{10, 5}}, 4}};
const Hitbox triangle{Hitbox::Triangle{{Vec2{0, -10}, Vec2{10, 10}, Vec2{-10, 10}}}};
const Hitbox rectangle{Hitbox::Polygon{{{-20, -10}, {20, -10}, {20, 10}, {-20, 10}}}};
const Hitbox polygon{Hitbox::Polygon{{{-20, -10}, {10, -10}, {20, 10}, {-20, 10}}}};

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRuleOrdersStudentsAsATeacherWould_data()
    {
        QTest::addColumn<Scene>("scene");
        QTest::newRow("swept boxes") << sceneOf(box, box, {30, 0});
        if (!triesEveryKind)
            return;
        for (const QString& path : builtInLessons()) {
            if (const Scene scene = loadBuiltInScene(path); scene.topic == Topic::Pair && isConvexPair(scene))
                QTest::newRow(qPrintable(path)) << scene;
        }
        const std::array kinds{box, circle, point, segment, capsule, triangle, rectangle, polygon};
        for (std::size_t a = 0; a < kinds.size(); ++a) {
            for (std::size_t b = a; b < kinds.size(); ++b) {
                if (kinds[a] != point || (kinds[b] != point && kinds[b] != segment))
                    QTest::addRow("kinds %zu and %zu", a, b) << sceneOf(kinds[a], kinds[b]);
            }
        }
        QTest::newRow("swept polygons") << sceneOf(triangle, polygon, {30, 0});
    }

    void theRuleOrdersStudentsAsATeacherWould()
    {
        QFETCH(Scene, scene);
        const std::vector<TestCase> cases = casesFor(scene);
        for (const TestCase& each : cases) {
            QVERIFY(kindOf(each.pair.a.hitbox) == kindOf(scene.first().hitbox));
            QVERIFY(kindOf(each.pair.b.hitbox) == kindOf(scene.second().hitbox));
            QVERIFY(!faultOf(each.pair.a.hitbox) && !faultOf(each.pair.b.hitbox));
            QCOMPARE(sweeps(sceneWith(scene, each.pair)), sweeps(scene));
        }
        QCOMPARE(markOf(scene, cases, &TestCase::hit).mark, 100);
        for (const bool always : {false, true})
            QCOMPARE(markOf(scene, cases, [&](const TestCase&) { return always; }).mark, 0);

        Scene other = scene;
        other.touchingHits = !scene.touchingHits;
        const Marking slip = markOf(scene, cases, [&](const TestCase& each) { return rightAnswer(other, each.pair); });
        QCOMPARE(slip.mark, 90);
        QCOMPARE(mistakeOf(slip), "border");

        for (std::size_t index = 0; index < flawWords().size(); ++index) {
            const Marking wrong = markOf(scene, cases, flawed(scene, static_cast<Flaw>(index)));
            const bool errsOffTheBorder = std::ranges::any_of(wrong.groups, [](const GroupScore& score) {
                return score.group != CaseGroup::Touching && score.right < score.total;
            });
            QVERIFY(!errsOffTheBorder || (wrong.mark < slip.mark && wrong.mistake));
        }
        for (const std::size_t lapse : {std::size_t{0}, cases.size() / 2, cases.size() - 1}) {
            const Marking nearly =
                markOf(scene, cases, [&](const TestCase& each) { return each.hit != (&each == &cases[lapse]); });
            QVERIFY(nearly.mark < 100 && nearly.mark >= 50);
            QVERIFY(pairOf(nearly.failure.value()) == cases[lapse].pair);
        }
    }

    void eachClassicFlawIsCaughtAndNamed_data()
    {
        QTest::addColumn<Scene>("scene");
        QTest::addColumn<int>("flaw");
        const auto add = [](const Scene& scene, Flaw flaw) {
            QTest::newRow(std::string(flawWords()[static_cast<std::size_t>(flaw)].key).c_str())
                << scene << static_cast<int>(flaw);
        };
        add(sceneOf(triangle, rectangle), Flaw::CrossingEdges);
        if (!triesEveryKind)
            return;
        add(sceneOf(box, circle), Flaw::BoundingBoxes);
        add(sceneOf(box, box), Flaw::CornerInside);
        add(sceneOf(box, circle), Flaw::CentrePoint);
        add(sceneOf(triangle, point), Flaw::Slopes);
        add(sceneOf(triangle, rectangle), Flaw::OneShapesAxes);
        add(sceneOf(box, circle, {90, 0}), Flaw::NoSweep);
    }

    void eachClassicFlawIsCaughtAndNamed()
    {
        QFETCH(Scene, scene);
        QFETCH(int, flaw);
        const Student student = flawed(scene, static_cast<Flaw>(flaw));
        const Marking marking = markOf(scene, casesFor(scene), student);
        QVERIFY2(marking.mark < (flaw == static_cast<int>(Flaw::Slopes) ? marks::borderSlip : marks::wrongMethod),
                 qPrintable(QString::number(marking.mark)));
        QCOMPARE(mistakeOf(marking), QTest::currentDataTag());
        const TestPair failure = pairOf(marking.failure.value());
        QVERIFY(student({failure}) != rightAnswer(scene, failure));
    }

    void aWrongMethodGainsNothingByASlipAndIsStillNamed()
    {
        const Scene scene = sceneOf(box, circle);
        Scene strict = scene;
        strict.touchingHits = false;
        const std::vector<TestCase> cases = casesFor(scene);
        const Marking both = markOf(scene, cases, flawed(strict, Flaw::BoundingBoxes));
        QCOMPARE_LE(both.mark, markOf(scene, cases, flawed(scene, Flaw::BoundingBoxes)).mark);
        QCOMPARE(mistakeOf(both), "boundingBoxes");
    }

    void aRadiusThatIsNotSquaredIsNamed()
    {
        const Scene scene = sceneOf(circle, circle);
        const Marking marking = markOf(scene, casesFor(scene), [](const TestCase& each) {
            const Vec2 way = each.pair.b.position - each.pair.a.position;
            return dot(way, way) <= *each.pair.a.hitbox.radius() + *each.pair.b.hitbox.radius();
        });
        QCOMPARE(mistakeOf(marking), "unsquared");

        const Scene boxed = sceneOf(box, circle);
        const Marking clamping = markOf(boxed, casesFor(boxed), [](const TestCase& each) {
            const Vec2 way = each.pair.b.position - each.pair.a.shape().bounds().nearest(each.pair.b.position);
            return dot(way, way) <= *each.pair.b.hitbox.radius();
        });
        QCOMPARE(mistakeOf(clamping), "unsquared");
    }

    void aRightMethodWithAKnownSlipOutranksEveryWrongOne()
    {
        const Scene scene = sceneOf(box, circle);
        const std::vector<TestCase> cases = casesFor(scene);
        const auto distance = [](const TestCase& each, Vec2 shift = {}) {
            const Vec2 centre = each.pair.b.position;
            return length(centre - each.pair.a.shape().bounds().moved(shift).nearest(centre));
        };
        const auto radius = [](const TestCase& each) { return *each.pair.b.hitbox.radius(); };
        const std::map<QString, Student> slips{
            {"opposite", [](const TestCase& each) { return !each.hit; }},
            {"oversquared", [&](const TestCase& each) { return distance(each) <= radius(each) * radius(each); }},
            {"boxCentre",
             [&](const TestCase& each) {
                 return distance(each, each.pair.a.shape().bounds().size() / -2) <= radius(each);
             }},
            {"specialCase", [](const TestCase& each) { return each.hit && each.group != CaseGroup::Degenerate; }}};
        for (const auto& [name, student] : slips) {
            const Marking marking = markOf(scene, cases, student);
            QCOMPARE(mistakeOf(marking), name);
            QVERIFY(marking.mark >= marks::oneSlip && marking.mark < marks::borderSlip);
        }
    }

    void guessingIsGivenNoName()
    {
        const Scene scene = sceneOf(box, circle);
        ShapeDice dice(5);
        const Marking marking = markOf(scene, casesFor(scene), [&](const TestCase&) { return dice.coin(); });
        QVERIFY(marking.mark < 30 && !marking.mistake);
    }

    void whereShapesCanOnlyTouchNeverHittingIsNoSlip()
    {
        for (const Hitbox& other : {point, segment}) {
            const Scene scene = sceneOf(other, point);
            QCOMPARE(markOf(scene, casesFor(scene), [](const TestCase&) { return false; }).mark, 0);
        }
    }

    void aFaultThatOnlyTheMapShowsCostsTheFullMark()
    {
        const Scene scene = sceneOf(box, circle);
        std::vector<Answer> answers;
        const std::vector<TestPair> pairs = mapPairs(scene);
        answers.reserve(pairs.size());
        for (const TestPair& pair : pairs)
            answers.push_back(rightAnswer(scene, pair) ? Answer::Hit : Answer::Miss);
        Marking marking = markOf(scene, casesFor(scene), &TestCase::hit);
        countMap(marking, scene, mapOfAnswers(scene, answers));
        QCOMPARE(marking.mark, 100);
        answers[7] = Answer::Fault;
        countMap(marking, scene, mapOfAnswers(scene, answers));
        QCOMPARE(marking.mark, 79);
        QVERIFY(pairOf(marking.failure.value()) == pairs[7]);
    }
};

GRAZE_SUITE(MarkingTest);

} // namespace marking_test

#include "MarkingTest.moc"
