// Scenes: the maps of wrong tests, the lessons' claims, scene files, and the lab on paper.
#include "core/draw/LabExport.h"
#include "core/draw/LabPainter.h"
#include "core/io/BuiltIn.h"
#include "core/lab/SheetQuestions.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"
#include "tests/core/support/Scenes.h"

#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <numbers>

namespace scene_test {

using namespace graze;
using namespace graze::test;

namespace {

constexpr double pi = std::numbers::pi;

Scene pairOf(Hitbox::Form a, Hitbox::Form b)
{
    Scene scene;
    scene.shapes = {{{std::move(a)}, {160, 100}}, {{std::move(b)}, {40, 40}}};
    return scene;
}

/// The areas of false hits (x) and of missed hits (y).
Vec2 errorsOf(Mistake mistake, const Scene& scene)
{
    const ErrorMap map = *mapOf(
        scene, mistake, [&](Vec2 at) { return mistakenHit(mistake, scene, at); }, 160);
    const auto area = [&](Agreement kind) {
        return static_cast<double>(std::ranges::count(map.cells, kind)) * map.cell * map.cell;
    };
    return {area(Agreement::FalseHit), area(Agreement::MissedHit)};
}

/// The whole numbers in a line of the formula.
QList<int> numbersIn(const Line& line)
{
    QList<int> numbers;
    for (const Term& term : line.terms) {
        bool isNumber = false;
        if (const int number = shown(Message{translate("Lab", "%1"), {term.text}}).toInt(&isNumber); isNumber)
            numbers << number;
    }
    return numbers;
}

Result<Stored> parsed(QByteArray text)
{
    text.replace("TWO", "'shapes': [ONE, ONE]")
        .replace("ONE", "{'hitbox': {'type': 'circle', 'r': 1}, 'x': 0, 'y': 0}");
    return parseStored("{\"format\": \"scene\", " + text.replace('\'', '"') + '}');
}

} // namespace

// An area that should be empty must be exactly so; the others are sampled.
#define COMPARE_AREAS(actual, falseHits, missedHits)                                                                   \
    do {                                                                                                               \
        const Vec2 areas = actual;                                                                                     \
        COMPARE_NEAR(areas.x, falseHits, 0.05 * (falseHits));                                                          \
        COMPARE_NEAR(areas.y, missedHits, 0.05 * (missedHits));                                                        \
    } while (false)

class SceneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachMistakeErrsOverTheAreaThatGeometryPredicts()
    {
        const Scene circles = pairOf(Hitbox::Circle{50}, Hitbox::Circle{20});
        COMPARE_AREAS(errorsOf(Mistake::BoundingBoxes, circles), (4 - pi) * 70 * 70, 0.0);
        COMPARE_AREAS(errorsOf(Mistake::CentrePoint, circles), 0.0, pi * (70 * 70 - 50 * 50));
        COMPARE_AREAS(errorsOf(Mistake::CrossingEdges, circles), 0.0, pi * 30 * 30);

        // Two planks can form a cross, with no corner of one in the other.
        const Scene planks = pairOf(Hitbox::Box{120, 20}, Hitbox::Box{20, 80});
        COMPARE_AREAS(errorsOf(Mistake::CornerInside, planks), 0.0, 100.0 * 60);
        COMPARE_AREAS(errorsOf(Mistake::BoundingBoxes, planks), 0.0, 0.0);

        // A box's axes see a diamond as its bounding box, which has four more corners.
        const Scene diamond = pairOf(Hitbox::Box{60, 40}, Hitbox::Polygon{{{0, -50}, {50, 0}, {0, 50}, {-50, 0}}});
        COMPARE_AREAS(errorsOf(Mistake::OneShapesAxes, diamond), 4 * 50.0 * 50 / 2, 0.0);

        // The shadow behind the wall: the step's length times the height of wall and bullet.
        COMPARE_AREAS(errorsOf(Mistake::NoSweep, lesson(11)), 0.0, 90.0 * (120 + 20));
    }

    void slopesAreRightOnlyForAPointAndAnUprightTriangle()
    {
        Scene scene = lesson(6);
        COMPARE_AREAS(errorsOf(Mistake::Slopes, scene), 0.0, 0.0);
        turnTo(scene.shapes[0], 180);
        COMPARE_AREAS(errorsOf(Mistake::Slopes, scene), 0.0, 140.0 * 120 / 2);
        scene = lesson(6);
        scene.shapes[1].hitbox = {Hitbox::Circle{10}};
        COMPARE_AREAS(errorsOf(Mistake::Slopes, scene), 0.0, 10 * (140 + 2 * std::hypot(70, 120)) + pi * 100);
    }

    void aTouchingPositionTouchesAndIsWithinReach()
    {
        Chance chance(1);
        for (int round = 0; round < 50; ++round) {
            const Shape other = LabShape{sampleHitbox(static_cast<Hitbox::Type>(round % 5), 60), {160, 100}}.shape();
            const LabShape moving{sampleHitbox(static_cast<Hitbox::Type>(round / 5 % 5), 30),
                                  Vec2{160, 100} + chance.point(90)};
            const std::optional<Vec2> found = touchingPosition(moving, other, 200, 1);
            QVERIFY2(found, QByteArray::number(round));
            QCOMPARE(relation(other, moving.shapeAt(*found)), Relation::Touching);
            QVERIFY(length(*found - moving.position) <= 200);
        }
        QVERIFY(!touchingPosition({{Hitbox::Circle{5}}, {30, 0}}, Shape::circle({}, 5), 19, 1));
    }

    void thePoolStarvesOnlyInTheWrongOrder()
    {
        Scene scene = lesson(14);
        int flying = 20;
        for (const std::size_t second : {0U, 10U, 30U}) {
            const Explanation told = explain(scene, second);
            const QList<int> wrong = numbersIn(told.formula.at(0));
            QVERIFY(second == 0 ? wrong.at(0) == 20 : wrong.at(0) < flying);
            flying = wrong.at(0);
            QCOMPARE(wrong, (QList{flying, 20 - flying, 20}));
            QCOMPARE(numbersIn(told.formula.at(1)), QList{20});
        }
        scene.shapes[1].position = {-500, -500};
        QCOMPARE(numbersIn(explain(scene, 30).formula.at(0)), (QList{20, 0, 20}));
    }

    void theGridFindsEveryBulletThatTestingAllWould()
    {
        Scene scene = lesson(12);
        Chance chance(2);
        for (int round = 0; round < 5; ++round) {
            scene.shapes[1].position = Vec2{160, 100} + chance.point(90);
            const Explanation told = explain(scene);
            int bullets = 0;
            int hit = 0;
            for (const Mark& mark : told.marks) {
                if (mark.kind != Mark::Kind::Ring)
                    continue;
                ++bullets;
                hit += length(mark.from - scene.second().position) <= 22 + length(mark.to - mark.from) ? 1 : 0;
            }
            const QList<int> counts = numbersIn(told.formula.at(0)).sliced(1);
            QCOMPARE(counts.at(1), hit);
            QVERIFY(counts.at(0) >= hit && counts.at(0) < bullets / 4);
            QCOMPARE(numbersIn(told.formula.at(1)), (QList{bullets, bullets - 1, bullets * (bullets - 1) / 2}));
        }
    }

    void aimKeepsItsSpeedAndFiresDownFromTheSameSpot()
    {
        Scene scene = lesson(13);
        const auto velocityFor = [&](Vec2 way) {
            scene.shapes[1].position = scene.first().position + way;
            const Mark arrow = explain(scene).marks.back();
            return arrow.to - arrow.from;
        };
        COMPARE_NEAR(velocityFor({3, -4}), Vec2{24, -32}, 1e-6);
        COMPARE_NEAR(velocityFor({120, 90}), Vec2{32, 24}, 1e-6);
        COMPARE_NEAR(velocityFor({}), Vec2{0, 40});
        QVERIFY(explain(scene).decidingLine == "zero");
    }

    void everyPartOfASceneSurvivesSaving()
    {
        Scene scene = lesson(1);
        scene.text = "<b>\"≤\"</b>\n\\";
        scene.script = "function hit() {}";
        scene.topic = Topic::Aim;
        scene.view = {{-0.1, 5}, {90, 60}};
        scene.shapes.push_back({{Hitbox::Capsule{{{{0, 1}, {2, 3}}}, 4}, {5, 6}}, {1.0 / 3, -1e-9}, -33.3});
        scene.a = 2;
        scene.b = 0;
        scene.move = {0.1, -7};
        scene.swept = scene.touchingHits = false;
        scene.layers = {LabLayer::Minkowski, LabLayer::Grown, LabLayer::Nearest};
        scene.flaw = Mistake::CornerInside;
        QVERIFY(std::get<Scene>(parseStored(sceneBytes(scene)).value()) == scene);
    }

    void aBadSceneIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QStringList>("says");
        const auto row = [](const char* name, const QString& members, const QStringList& says) {
            QTest::newRow(name) << "'version': 1, " + members << says;
        };
        QTest::newRow("newer") << "'version': 2, 'novelty': 1, TWO" << QStringList{"newer Graze"};
        row("one shape", "'shapes': [ONE]", {"shapes", "at least two"});
        row("too many", "'shapes': [" + QString("ONE, ").repeated(16) + "ONE]", {"shapes", "16"});
        row("one shape twice", "TWO, 'pair': [1, 1]", {"pair", "different"});
        row("one shape twice, once in quotes", "TWO, 'pair': [1, '1']", {"pair"});
        row("no such shape", "TWO, 'pair': [0, 2]", {"pair"});
        row("view inside out", "TWO, 'view': {'from': [9, 9], 'to': [0, 0]}", {"view"});
        row("unknown layer", "TWO, 'layers': ['xray']", {"layers", "xray"});
        row("unknown key", "TWO, 'anwser': 'x'", {"anwser"});
        row("long text", "TWO, 'text': '" + QString(20'001, 'x') + "'", {"text", "20000"});
    }

    void aBadSceneIsRefusedWithItsCause()
    {
        QFETCH(QString, members);
        QFETCH(QStringList, says);
        VERIFY_SAYS(reportOf(parsed(members.toUtf8())), says);
    }

    void worksheetsAreSeededAndBalanced()
    {
        QVERIFY(worksheetQuestions(1, 4) == worksheetQuestions(1, 4));
        QVERIFY(worksheetQuestions(1, 4) != worksheetQuestions(2, 4));
        for (const std::uint64_t seed : {0U, 999'999U}) {
            std::array<int, 3> verdicts{};
            for (const Scene& question : worksheetQuestions(seed, 12))
                ++verdicts.at(static_cast<std::size_t>(explain(question).relation));
            QVERIFY((verdicts == std::array{4, 4, 4}));
        }
    }

    void aWorksheetsLettersAreInThePictureAndByTheirOwnShapes()
    {
        for (const std::uint64_t seed : {1U, 2U, 236U, 348U}) {
            for (const Scene& question : worksheetQuestions(seed, 12)) {
                for (const std::size_t own : {0U, 1U}) {
                    const Vec2 spot = letterSpots(question, own, 1.2).front();
                    const auto distanceTo = [&](std::size_t shape) {
                        return separation(question.shapes[shape].shape(), Shape::circle(spot, 0)).distance;
                    };
                    QVERIFY(question.view.grown(-0.7).nearest(spot) == spot);
                    const bool isPoint = question.shapes[own].shape().bounds().size() == Vec2{};
                    QVERIFY(isPoint || distanceTo(own) < distanceTo(1 - own));
                }
                QVERIFY(!labWordsText(explain(question)).simplified().contains("= 0 = 0"));
            }
        }
    }

    void aWorksheetAndItsKeyAreTwoPdfFiles()
    {
        const QTemporaryDir folder;
        QCOMPARE(reportOf(exportWorksheet({1, 5}, folder.filePath("sheet.1.pdf"))), "");
        for (const char* name : {"sheet.1.pdf", "sheet.1-answers.pdf"}) {
            const QByteArray bytes = contentsOf(folder.filePath(name));
            QVERIFY(bytes.startsWith("%PDF-"));
            QCOMPARE(QString::fromLatin1(bytes).count(QRegularExpression("/Type /Page\\b")), 2);
        }
        QVERIFY(!exportWorksheet({1, 1}, folder.filePath("missing/sheet.pdf")));
    }

    void aFigureIsAPngOrAWellFormedSvg()
    {
        const QTemporaryDir folder;
        QCOMPARE(reportOf(exportFigure({.scene = lesson(2), .scale = 0.5}, folder.filePath("f.png"))), "");
        const QImage picture(folder.filePath("f.png"));
        QCOMPARE(picture.size(), QSize(480, 420));
        QVERIFY(!picture.allGray());

        QCOMPARE(reportOf(exportFigure({.scene = lesson(4), .format = PictureFormat::Svg}, folder.filePath("f.svg"))),
                 "");
        QXmlStreamReader svg(contentsOf(folder.filePath("f.svg")));
        QVERIFY(svg.readNextStartElement() && svg.name() == u"svg");
        VERIFY_SAYS(svg.readElementText(QXmlStreamReader::IncludeChildElements), {"Touching", "<"});
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
    }

    void theFigureOfAHandoutLeavesOutTheFormulaOfItsHomework()
    {
        const QTemporaryDir folder;
        const Scene scene = lesson(2);
        const auto exported = [&](const Reading& reading) {
            const QString path = folder.filePath("f.svg");
            const bool isWritten =
                exportFigure({.scene = scene, .reading = reading, .format = PictureFormat::Svg}, path).has_value();
            return isWritten ? QString::fromUtf8(contentsOf(path)) : QString();
        };
        Reading handout(scene);
        handout.setHomework({scene.exercise.value()});
        handout.follow(scene);
        VERIFY_SAYS(exported(handout), {"give away"});
        QVERIFY(!exported(Reading(scene)).contains("give away"));
        QVERIFY(exported(Reading(scene)).count("<text") > exported(handout).count("<text"));
    }
};

GRAZE_SUITE(SceneTest);

} // namespace scene_test

#include "SceneTest.moc"
