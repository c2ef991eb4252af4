// No text is cut, and none hides what matters: seeded random texts and places, in real fonts and both languages.
#include "core/authoring/StageEdits.h"
#include "core/authoring/Warnings.h"
#include "core/draw/DrawingPainter.h"
#include "core/geometry/Collision.h"
#include "core/io/Language.h"
#include "core/lab/LabDrawing.h"
#include "core/lab/Travel.h"
#include "core/lab/Why.h"
#include "core/play/CardLayout.h"
#include "core/profile/TextLimits.h"
#include "core/render/WorldDrawing.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

namespace text_layout_test {

using namespace graze;
using namespace graze::test;

using namespace graze::render;

namespace {

/// From 1 to `most` characters of English or Chinese.
std::string anyText(Chance& chance, std::size_t most)
{
    static const QStringList english =
        QString("a we Queen flew WWW unforgivable Lunatic 1000 Sign: (Extra)").split(' ');
    static const QStringList chinese = QString("女王 你 飞了 这么远， 符卡 「极难」 弹幕。").split(' ');
    const bool isChinese = chance.below(2) == 0;
    const QStringList& words = isChinese ? chinese : english;
    const auto length = 1 + static_cast<qsizetype>(chance.below(most));
    QString text;
    while (text.size() < length)
        text += words[static_cast<qsizetype>(chance.below(words.size()))] + (isChinese ? "" : " ");
    return text.left(length).trimmed().toStdString();
}

/// A text with the box that its letters take on the screen.
struct Written {
    std::string text;
    Bounds box;
    bool isLabel = false;
};

void collect(const Drawing& drawing, const Placement& placement, std::vector<Written>& all)
{
    for (const Item& item : drawing) {
        if (const auto* layer = std::get_if<Layer>(&item))
            collect(layer->items, {placement(layer->placement.shift), placement.scale * layer->placement.scale}, all);
        const auto* caption = std::get_if<Caption>(&item);
        if (!caption || caption->text.empty())
            continue;
        const Vec2 room = caption->box.size();
        const Vec2 size =
            typesetter().extentOf(caption->text, caption->font, caption->wraps ? std::optional(room.x) : std::nullopt);
        const std::array downs{0.0, (room.y - size.y) / 2, room.y - size.y, -0.8 * size.y};
        const Vec2 inset{caption->across == Caption::Across::Centre ? (room.x - size.x) / 2 : 0,
                         downs[static_cast<std::size_t>(caption->down)]};
        all.push_back(
            {caption->text, placement(boxAt(caption->box.min + inset, size)), caption->down == Caption::Down::Middle});
    }
}

std::vector<Written> textsIn(const Drawing& drawing)
{
    std::vector<Written> all;
    collect(drawing, {}, all);
    return all;
}

bool holds(const Bounds& outer, const Bounds& inner)
{
    return outer.grown(0.5).contains(inner.min) && outer.grown(0.5).contains(inner.max);
}

bool showsWhole(const std::vector<Written>& all, const std::string& text, const Bounds& within)
{
    return std::ranges::any_of(all, [&](const Written& each) { return each.text == text && holds(within, each.box); });
}

const KeyCaps caps{[](Key) { return "K"; }, "P", "R", "H", "Y", "G"};

/// A game that a body of any shape, size and speed has just ended, with the player anywhere.
World anyLostGame(Chance& chance)
{
    Profile profile = profileOf(patternText("'aim': 'player'", "'facing': 'heading'"));
    profile.player.x = chance.between(10, 470);
    profile.player.y = chance.between(10, 630);
    profile.player.hitbox = sampleHitbox(static_cast<Hitbox::Type>(chance.below(4)), chance.between(2, 20));
    profile.bodies[0].hitbox = sampleHitbox(static_cast<Hitbox::Type>(chance.below(5)), chance.between(2, 40));
    profile.emitters[0].speed = 100 + std::pow(chance.between(0, 40), 2);
    profile.timeline[0].x = chance.between(0, 480);
    profile.timeline[0].y = chance.between(0, 640);
    return after(World(profile, {}), 600);
}

} // namespace

class TextLayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "en";
        QTest::newRow("Chinese") << "zh_CN";
    }

    void init()
    {
        QFETCH_GLOBAL(const QString, language);
        useLanguage(QLocale(language));
    }

    void cleanup() { useLanguage(QLocale::c()); }

    void announcementsAndPhaseNamesAreWholeOnAnyCanvas()
    {
        Chance chance(1);
        for (int round = 0; round < 80; ++round) {
            Profile profile = profileOf("");
            profile.canvas.width = static_cast<int>(chance.between(200, 1600));
            profile.canvas.height = static_cast<int>(chance.between(200, 1600));
            addBoss(profile, 0, inEnglish);
            profile.timeline[0].announce = anyText(chance, limits::shownText);
            std::optional<std::string>& name = profile.bodies[*indexOf(profile.bodies, "boss")].phases[0].name;
            name = anyText(chance, limits::shownText);
            QVERIFY(!reportOf(warningsIn(profile)).contains("200"));
            const std::vector<Written> all = textsIn(hudDrawing({after(World(profile, invincible), 30)}, typesetter()));
            for (const std::string& text : {*profile.timeline[0].announce, *name})
                QVERIFY2(showsWhole(all, text, profile.canvas.bounds()), text.c_str());
        }
    }

    void aTextThatIsCutGetsAWarning()
    {
        Profile profile = profileOf("'levels': [{'name': 'a', 'rank': 0.5}], 'timeline': [{'announce': 'a'}]");
        profile.timeline[0].announce = QString("弹").repeated(200).toStdString();
        QCOMPARE(reportOf(warningsIn(profile)), "");
        *profile.timeline[0].announce += "幕";
        profile.levels[0].name = std::string(201, 'a');
        VERIFY_SAYS(reportOf(warningsIn(profile)), {"timeline[0].announce", "levels[0].name", "200"});
    }

    void levelsAreNamedInFullOnButtonsThatAFingerCanHit()
    {
        Chance chance(2);
        for (int round = 0; round < 150; ++round) {
            Profile profile = profileOf("");
            profile.name = anyText(chance, 80);
            const std::size_t longest = 4 + chance.below(40);
            profile.levels.resize(1 + chance.below(9));
            for (Level& level : profile.levels)
                level.name = anyText(chance, longest);
            const Bounds view{{}, {chance.between(300, 1200), chance.between(680, 1000)}};
            const World world(profile, {});
            const LaidOutCard card = layOutCard(readyCard(world, true, caps, typesetter()),
                                                cardRoom(RunState::Ready, world, view, {}), typesetter());
            const std::vector<Written> all = textsIn(card.drawing);
            QVERIFY(holds(view, card.box) && showsWhole(all, profile.name, card.box));
            QCOMPARE(card.choices.size(), profile.levels.size());
            for (std::size_t k = 0; k < card.choices.size(); ++k) {
                const Bounds& button = card.choices[k];
                const std::string name = std::to_string(k + 1) + ' ' + profile.levels[k].name;
                QVERIFY2(showsWhole(all, name, button), name.c_str());
                QVERIFY(button.size().y >= 44 - 1e-9 && button.size().x >= 44 && holds(card.box, button));
                QVERIFY(card.choiceAt(button.centre()) == k);
            }
            QVERIFY(card.choiceAt(card.choices.front().min - Vec2{10, 10}) == 0U);
            QVERIFY(!card.choiceAt(card.box.max));
        }
    }

    void aCardStaysInsideAnyView()
    {
        Chance chance(3);
        const World world(loadProfile(":/profiles/assault.json").value(), {});
        for (int round = 0; round < 50; ++round) {
            const Bounds view{{}, {chance.between(60, 500), chance.between(60, 500)}};
            QVERIFY(holds(view, layOutCard(readyCard(world, true, caps, typesetter()),
                                           cardRoom(RunState::Ready, world, view, {{}, 0.3}), typesetter())
                                    .box));
        }
    }

    void theResultLeavesTheHitInSight()
    {
        Chance chance(4);
        for (int round = 0; round < 150; ++round) {
            const World world = anyLostGame(chance);
            QCOMPARE(world.outcome, Outcome::Lost);
            Card result = resultCard(world, RunOrigin::Played, Records{}, caps, typesetter());
            result.choices.assign(chance.below(5), "Hard");
            const Bounds view{{}, {chance.between(360, 900), chance.between(600, 900)}};
            const double scale = std::min(view.max.x / 480, view.max.y / 640);
            const Placement toScreen{view.centre() - Vec2{240, 320} * scale, scale};
            const Bounds card = layOutCard(result, cardRoom(RunState::Over, world, view, toScreen), typesetter()).box;
            QVERIFY(holds(view, card));
            QVERIFY(!card.meets(toScreen(world.setup->playerShapes[0].placed(world.player).bounds()).grown(20)));
        }
    }

    void thePauseCardSaysSo()
    {
        QFETCH_GLOBAL(const QString, language);
        for (const bool hasFocus : {true, false})
            VERIFY_SAYS(shown(pausedCard(hasFocus, caps, typesetter()).title), {language == "en" ? "Paused" : "暂停"});
    }

    void theLabelsOfWhyLieOnNoOutlineAndOnNoOtherText()
    {
        Chance chance(5);
        for (int round = 0; round < 120; ++round) {
            const Scene scene = sceneOfLastHit(anyLostGame(chance), inUsersLanguage);
            const Bounds area{{}, {chance.between(560, 1000), chance.between(350, 600)}};
            const Placement at = labPlacement(scene, area);
            const std::vector<Written> all =
                textsIn(labFigureDrawing(area, scene, explain(scene), nullptr, {typesetter(), Palette()}));
            const Leg first = legsOf(scene, scene.second().position).front();
            for (const Written& label : all) {
                if (!label.isLabel)
                    continue;
                const QByteArray which = QByteArray::number(round) + ' ' + label.text.c_str();
                QVERIFY2(holds(at(scene.view), label.box), which);
                for (const Written& other : all)
                    QVERIFY2(&other == &label || !other.box.meets(label.box), which);
                const Bounds box{at.inverse(label.box.min), at.inverse(label.box.max)};
                for (const Shape& shape :
                     {scene.first().shape(), scene.second().shape(), shapeOn(scene, first, first.from)}) {
                    // A label may stand well inside a shape that is many times its size.
                    const bool isInside =
                        separation(shape, Shape::circle(box.centre(), 0)).distance < -box.size().y / 2 &&
                        largestComponent(shape.bounds().size()) > 3 * box.size().y;
                    QVERIFY2(isInside || relation(shape, Shape::box(box)) == Relation::Apart, which);
                }
            }
            QVERIFY(std::ranges::count_if(all, &Written::isLabel) >= 2);
        }
    }
};

GRAZE_SUITE(TextLayoutTest);

} // namespace text_layout_test

#include "TextLayoutTest.moc"
