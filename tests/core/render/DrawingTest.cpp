// Drawings as data: their outlines, their order and their words, with no painter.
#include "core/authoring/StageEdits.h"
#include "core/format/Text.h"
#include "core/lab/LabDrawing.h"
#include "core/play/Card.h"
#include "core/render/WorldDrawing.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"
#include "tests/core/support/Scenes.h"

namespace drawing_test {

using namespace graze;
using namespace graze::test;

using namespace graze::render;

/// Each byte is half as wide as the font is tall.
class FixedWidth : public Typesetter {
public:
    Translator translator() const override { return inEnglish; }
    std::string number(double value, std::optional<int>) const override { return numberText(value); }

    Vec2 extentOf(const std::string& text, Font font, std::optional<double>) const override
    {
        return Vec2{static_cast<double>(text.size()) / 2, 1} * font.pixels;
    }

    Pixels rasterised(const Caption&, const Placement&, Size size) const override { return Pixels(size); }
};

template <class Kind>
std::vector<Kind> itemsIn(const Drawing& drawing)
{
    std::vector<Kind> found;
    for (const Item& item : drawing) {
        if (const auto* layer = std::get_if<Layer>(&item))
            std::ranges::copy(itemsIn<Kind>(layer->items), std::back_inserter(found));
        else if (const auto* wanted = std::get_if<Kind>(&item))
            found.push_back(*wanted);
    }
    return found;
}

class DrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aContourKeepsToTheBorderOfItsShape()
    {
        Chance chance(1);
        for (int round = 0; round < 300; ++round) {
            std::vector<Vec2> points(1 + chance.below(5));
            std::ranges::generate(points, [&] { return chance.point(20); });
            const Shape shape(points, chance.between(1, 10));
            const Contour contour = contourOf(shape);
            const Vec2* next = contour.points.data();
            for (const Contour::Verb verb : std::span(contour.verbs).first(contour.verbs.size() - 1)) {
                const bool curves = verb == Contour::Verb::Curve;
                const Vec2 on =
                    curves ? (next[-1] * 27 + next[0] * 27 + next[1] * 9 + next[2]) / 64 : *next; // At t = 1/4.
                // A quarter circle's curve is off by under 0.03 % of the radius.
                COMPARE_NEAR(separation(shape, Shape::circle(on, 0)).distance, 0, 3e-4 * shape.radius());
                next += curves ? 3 : 1;
            }
        }
    }

    void labelsKeepApartAndShadowsInViewWhereShapesAreSmallAndClose()
    {
        Chance chance(20);
        for (int round = 0; round < 100; ++round) {
            Scene scene = anyScene(chance, Topic::Pair, false);
            scene.layers = {LabLayer::Sweep, LabLayer::Shadows};
            scene.move = scene.second().position - scene.first().position;
            scene.view = fittingView(scene);
            const Explanation told = explain(scene);
            for (const Mark& mark : told.marks)
                QVERIFY(mark.kind != Mark::Kind::Bar ||
                        (scene.view.contains(mark.from) && scene.view.contains(mark.to)));
            std::vector<Caption> labels =
                itemsIn<Caption>(labFigureDrawing({{}, {640, 400}}, scene, told, nullptr, {FixedWidth(), Palette()}));
            std::erase_if(labels, [](const Caption& each) { return each.down != Caption::Down::Middle; });
            QVERIFY(labels.size() > 2);
            for (std::size_t one = 0; one < labels.size(); ++one) {
                for (std::size_t other = 0; other < one; ++other)
                    QVERIFY2(!labels[one].box.meets(labels[other].box), labels[one].text.c_str());
            }
        }
    }

    void whatHurtsIsDrawnOverWhatCannot()
    {
        const World world = after(
            World(profileOf(
                      "'bodies': {'bullet': {}, 'enemy': {'role': 'enemy'}, 'shot': {'role': 'shot'}}, 'emitters': {"
                      "'a': {'body': 'bullet'}, 'b': {'body': 'enemy'}, 'c': {'body': 'shot'}},"
                      "'timeline': [{'emitter': 'a'}, {'emitter': 'b', 'x': 99}, {'emitter': 'c'}]"),
                  {}),
            1);
        const FixedWidth words;
        std::vector<Step> order;
        for (const SpriteBatch& batch :
             itemsIn<SpriteBatch>(worldDrawing({world}, {}, {&words}, [](std::size_t) { return Bounds{}; }))) {
            if (batch.firstSlot < batch.endSlot)
                order.push_back(static_cast<Step>(batch.kind));
        }
        COMPARE_NEAR(order, {2, 1, 0});
    }

    void theHudShowsVariablesAndGoesOnInAnotherRow()
    {
        const World world =
            after(World(profileOf(R"('variables': {'chain': 0, 'a_long_name': 1234567.5, 'another_long_name': -3},
            'triggers': [{'on': 'step', 'set': {'chain': 'chain + 2'}}],
            'hud': {'show': ['chain', 'score', 'time', 'a_long_name', 'another_long_name']})"),
                        {}),
                  21);
        const FixedWidth words;
        const std::vector<Caption> texts = itemsIn<Caption>(hudDrawing({world}, words));
        std::vector<std::string> said;
        for (const Caption& text : texts) {
            said.push_back(text.text);
            QVERIFY(text.box.min.x + words.widthOf(text.text, text.font) <= 480);
        }
        QCOMPARE(joined(said, "|"), "chain|42|Score|0|Time|0.3 s|a_long_name|1234567.5|another_long_name|-3");
        QVERIFY(texts.back().box.min.y > texts.front().box.min.y + 16);
    }

    void anEndlessAnnouncementIsCut()
    {
        Profile profile = profileOf(patternText({}));
        profile.timeline[0].announce = "a\n  b " + std::string(5000, 'c');
        const FixedWidth words;
        const Caption banner = itemsIn<Caption>(hudDrawing({after(World(profile, {}), 1)}, words)).back();
        QCOMPARE(banner.text, "a b " + std::string(194, 'c') + "…"); // The first 200 characters.
    }

    void aPhasesNameFollowsItsClipsWords()
    {
        Profile profile = profileOf("");
        addBoss(profile, 0, inEnglish);
        profile.timeline[0].announce = "Warning";
        const auto banner = [&](int steps) {
            return itemsIn<Caption>(hudDrawing({after(World(profile, invincible), steps)}, FixedWidth())).back();
        };
        QCOMPARE(banner(60).text, "Warning");
        QCOMPARE(banner(180).text, "Attack 1");
        QCOMPARE(banner(180).font.pixels, banner(60).font.pixels);
    }

    void aResultListsThePhasesThatWerePlayed()
    {
        Profile profile = profileOf("'rules': {'lives': 0}");
        addBoss(profile, 0, inEnglish);
        addPhase(profile, *indexOf(profile.bodies, "boss"), inEnglish);
        const auto text = [&](Step from) {
            return shown(resultCard(after(World(profile, {.invincibleUntil = from}), 3000), RunOrigin::Played, {}, {},
                                    FixedWidth())
                             .text());
        };
        VERIFY_SAYS(text(0), {"Attack 1", "Attack 2", "bonus missed"});
        QVERIFY(text(1260).contains("Attack 2") && !text(1260).contains("Attack 1"));
    }

    void aResultNamesARecordOnlyForARunThatCounts()
    {
        const World world = after(World(profileOf("'rules': {'survive': 2}"), {}), 120);
        const auto text = [&](std::optional<Records> records) {
            return shown(resultCard(world, RunOrigin::Played, records, {}, FixedWidth()).text());
        };
        VERIFY_SAYS(text(Records{1, 0}), {"You Win", "Time 2 s\nNew best!"});
        VERIFY_SAYS(text(Records{3, 0}), {"Best 3 s"});
        QVERIFY(!text({}).contains("best", Qt::CaseInsensitive));
    }
};

GRAZE_SUITE(DrawingTest);

} // namespace drawing_test

#include "DrawingTest.moc"
