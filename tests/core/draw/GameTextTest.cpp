// Dialogue, the panel beside the canvas and the designer's font, in real fonts and in exported pictures.
#include "core/draw/Captions.h"
#include "core/draw/Export.h"
#include "core/draw/LookWarnings.h"
#include "tests/core/support/Chance.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QBuffer>
#include <QTemporaryDir>

namespace game_text_test {

using namespace graze;
using namespace graze::test;
using namespace graze::render;

namespace {

std::shared_ptr<const std::string> urlOf(const char* type, const QByteArray& file)
{
    return std::make_shared<const std::string>("data:" + std::string(type) + ";base64," + file.toBase64().data());
}

/// tests/data/fonts/make.py says what it holds.
QByteArray squaresFile()
{
    return contentsOf(dataPath("fonts/squares.ttf"));
}

FontData fontFrom(const QByteArray& file)
{
    return {{urlOf("font/ttf", file)}};
}

/// 40 by 20: red, with a green quarter at each end.
Picture flag()
{
    QImage image(40, 20, QImage::Format_RGB32);
    image.fill(Qt::green);
    QPainter(&image).fillRect(10, 0, 20, 20, Qt::red);
    QBuffer file;
    image.save(&file, "png");
    return {"flag", {{urlOf("image/png", file.data())}}};
}

Profile saying(const std::string& text)
{
    Profile profile = profileOf("'canvas': {'background': '#000000'}, 'hud': {'show': []}, 'timeline': [{'say': "
                                "[{'speaker': 'Ann', 'text': 'a', 'seconds': 1}, {'speaker': 'Bo', 'text': 'Bye'}]}]");
    profile.timeline[0].say[0].text = text;
    return profile;
}

QByteArray exported(const Profile& profile, PictureFormat format, double seconds, const Overlays& overlays = {})
{
    const QTemporaryDir folder;
    const ExportJob job{
        .start = {profile, {}}, .held = Keys{}, .format = format, .from = seconds, .overlays = overlays};
    return exportPicture(job, folder.filePath("out")).value() ? contentsOf(folder.filePath("out")) : QByteArray();
}

QImage pictureOf(const Profile& profile, double seconds, const Overlays& overlays = {})
{
    return QImage::fromData(exported(profile, PictureFormat::Png, seconds, overlays));
}

/// Around all pixels of that colour.
QRect extentOf(const QImage& picture, QColor color)
{
    QRect all;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            all |= picture.pixelColor(x, y) == color ? QRect(x, y, 1, 1) : QRect();
    }
    return all;
}

struct Contents {
    std::map<std::string, Bounds> texts; ///< With the boxes that their letters take.
    std::optional<Bounds> firstPatch;
};

void collect(const Drawing& drawing, const Placement& at, Contents& all)
{
    for (const Item& item : drawing) {
        if (const auto* layer = std::get_if<Layer>(&item)) {
            collect(layer->items, {at(layer->placement.shift), at.scale * layer->placement.scale}, all);
        } else if (const auto* text = std::get_if<Caption>(&item)) {
            const Vec2 size =
                extentOfText(text->text, text->font, text->wraps ? std::optional(text->box.size().x) : std::nullopt);
            all.texts[text->text] =
                at(boxAt(text->box.min - Vec2{0, text->down == Caption::Down::Baseline ? 0.8 * size.y : 0}, size));
        } else if (const auto* patch = std::get_if<Patch>(&item); patch && !all.firstPatch) {
            all.firstPatch = at(boxAt(patch->contour.points.front(), {}));
            for (const Vec2 point : patch->contour.points)
                all.firstPatch = all.firstPatch->united(at(boxAt(point, {})));
        }
    }
}

Contents contentsIn(const Drawing& drawing)
{
    Contents all;
    collect(drawing, {}, all);
    return all;
}

bool encloses(const Bounds& outer, const Bounds& inner)
{
    return outer.grown(0.5).contains(inner.min) && outer.grown(0.5).contains(inner.max);
}

QStringList linesAt(const QString& text, double width, Font font = {20})
{
    QStringList lines;
    for (const TextLine& line : linesOfText(text.toStdString(), font, width))
        lines << line.text;
    return lines;
}

} // namespace

class GameTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void linesBreakWhereTheScriptAllows()
    {
        const Font squares{.pixels = 20, .face = typesetter().typefaceOf(fontFrom(squaresFile()))};
        QCOMPARE(linesAt("AB CD\n\nABCDEFG", 70, squares), (QStringList{"AB", "CD", "", "ABC", "DEF", "G"}));
        QCOMPARE(linesAt("你飞了，这么远。", 65), (QStringList{"你飞", "了，这", "么远。"}));
        const QStringList clusters{"e\u0301", "👩\u200d🚀", "🇯🇵", "o\u0308"};
        QCOMPARE(linesAt(clusters.join(""), 1), clusters);
    }

    void aParagraphFromTheRightStartsAtTheRight()
    {
        const auto inkOf = [](const char* text) {
            const Caption caption{.text = text, .font = {40}, .color = white, .box = {{}, {400, 60}}, .wraps = true};
            return extentOf(toQt(typesetter().rasterised(caption, {}, {400, 60})), Qt::white);
        };
        QVERIFY(inkOf("Hi שלום").left() < 10 && inkOf("Hi שלום").right() < 200);
        QVERIFY(inkOf("שלום Hi").right() > 390 && inkOf("שלום Hi").left() > 200);
    }

    void aPictureFitsOrFillsItsBox()
    {
        const Picture picture = flag();
        const auto drawn = [&](PictureBox::Fit fit) {
            StoredPictures decoder;
            Renderer renderer(decoder, nullptr);
            renderer.begin({{100, 100}}, {});
            renderer.add({PictureBox{&picture, {{10, 10}, {90, 90}}, fit}});
            Pixels pixels({100, 100});
            raster::CpuPainter().paint(renderer.finish(), raster::Surface::of(pixels));
            return toQt(pixels);
        };
        QCOMPARE(extentOf(drawn(PictureBox::Fit::Contain), Qt::green), QRect(10, 30, 80, 40));
        QCOMPARE(extentOf(drawn(PictureBox::Fit::Cover), Qt::red), QRect(10, 10, 80, 80));
        QVERIFY(extentOf(drawn(PictureBox::Fit::Cover), Qt::green).isEmpty());
    }

    void aLineIsWholeAndClearOfThePlayerOnAnyCanvas()
    {
        const QStringList pieces{"a ", "unforgivable ", "WWWWWWWWWWWW", "女王", "飞了，", "שלום ", "\n"};
        Chance chance(1);
        for (int round = 0; round < 60; ++round) {
            QString text = "a";
            for (const std::size_t length = chance.below(round % 2 == 0 ? 80 : 580); text.size() < qsizetype(length);)
                text += pieces[static_cast<qsizetype>(chance.below(pieces.size()))];
            Profile profile = saying(text.trimmed().toStdString());
            profile.canvas.width = static_cast<int>(chance.between(200, 1600));
            profile.canvas.height = static_cast<int>(chance.between(200, 1600));
            profile.player.y = profile.canvas.height * (round % 3 == 0 ? 0.1 : chance.between(0.7, 1));
            profile.pictures = {flag()};
            DialogueLine& line = profile.timeline[0].say[0];
            line.picture = round % 4 < 2 ? std::optional("flag") : std::nullopt;
            line.speaker = std::string(1 + chance.below(70), 'M');
            const World world = after(World(profile, {}), 5);
            const Contents shown = contentsIn(dialogueDrawing({world}, typesetter(), false));
            const Bounds box = shown.firstPatch.value();
            QVERIFY(encloses(profile.canvas.bounds(), box) && !box.grown(5).contains(world.player));
            QVERIFY(shown.texts.contains(line.text) && shown.texts.contains(line.speaker) && shown.texts.size() == 3);
            for (const auto& [words, place] : shown.texts) {
                QVERIFY2(encloses(box, place), words.c_str());
                for (const auto& [other, its] : shown.texts)
                    QVERIFY2(other == words || !its.meets(place), words.c_str());
            }
        }
    }

    void aPortraitShowsForAsLongAsItsLine()
    {
        Profile profile = saying("Hello");
        profile.pictures = {flag()};
        profile.timeline[0].say[0].picture = "flag";
        QCOMPARE(extentOf(pictureOf(profile, 0.5), Qt::green).size(), QSize(84, 42));
        QVERIFY(extentOf(pictureOf(profile, 1.5), Qt::green).isEmpty());
        QVERIFY(extentOf(pictureOf(profile, 0.5, {.hud = false}), Qt::green).isEmpty());
        VERIFY_SAYS(QString(exported(profile, PictureFormat::Svg, 0.5)), {"<image", ">Hello<", ">Ann<"});
        VERIFY_SAYS(QString(exported(profile, PictureFormat::Svg, 1.5)), {">Bye<", ">Bo<"});
    }

    void thePanelGivesWayOnANarrowScreen()
    {
        const Profile profile = profileOf("'hud': {'place': 'beside'}");
        QCOMPARE(screenLayoutOf(profile).whole, (Bounds{{}, {680, 640}}));
        QCOMPARE(screenLayoutOf(profile, Vec2{844, 390}).whole, (Bounds{{}, {680, 640}}));
        QCOMPARE(screenLayoutOf(profile, Vec2{390, 844}).whole, (Bounds{{0, -64}, {480, 640}}));
        QCOMPARE(screenLayoutOf(profileOf(""), Vec2{844, 390}).whole, (Bounds{{}, {480, 640}}));
        const Placement upright = Screen{{480, 904}}.fitting(profile);
        QCOMPARE(upright(Vec2{0, -64}), (Vec2{0, 100}));
        QCOMPARE(upright.scale, 1);
    }

    void thePanelTakesTheFiguresOffTheCanvas()
    {
        Profile profile = profileOf("'hud': {'place': 'beside', 'color': '#ff00ff'}");
        const QImage picture = pictureOf(profile, 1);
        QCOMPARE(picture.size(), QSize(680, 640));
        QVERIFY(extentOf(picture, Qt::magenta).left() > 480);
        QCOMPARE(pictureOf(profile, 1, {.hud = false}).size(), QSize(480, 640));
    }

    void anyNumberOfFiguresStaysInThePanel()
    {
        Profile profile = profileOf("'name': 'Night', 'hud': {'place': 'beside'}, 'player': {'bombs': 30, 'power': 2}");
        for (std::size_t count = 0; count < 20; ++count) {
            World world(profile, {});
            world.score = 1e15;
            for (const Vec2 view : {Vec2{900, 500}, Vec2{400, 900}}) {
                const Bounds panel = screenLayoutOf(profile, view).panel.value();
                const Contents shown = contentsIn(hudPanelDrawing({world}, typesetter(), panel));
                for (const char* word : {"Score", "Time", "Lives", "Bombs", "30", "Power", "2"})
                    QVERIFY2(shown.texts.contains(word), word);
                QVERIFY(count == 0 || shown.texts.contains(profile.hudItems.back()));
                for (const auto& [words, place] : shown.texts)
                    QVERIFY2(encloses(panel, place), words.c_str());
            }
            profile.hudItems.emplace_back(1 + 3 * count, 'w');
            profile.variables.emplace_back().name = profile.hudItems.back();
        }
    }

    void theDesignersFontIsUsedWhereItHasTheLetter()
    {
        Profile profile = saying("ABCD");
        profile.font = fontFrom(squaresFile());
        const GameTypesetter own(typesetter(), profile);
        COMPARE_NEAR(own.widthOf("ABCD", {20, true}), 80, 0.1);
        COMPARE_NEAR(own.widthOf("A弹幕", {20}), 20 + typesetter().widthOf("弹幕", {20}), 1);
        COMPARE_NEAR(own.widthOf("iiii", {20}), typesetter().widthOf("iiii", {20}), 2);
        const QSize block = extentOf(pictureOf(profile, 0.5), toQt(darkPalette.text)).size();
        QVERIFY(std::abs(block.width() - 64) <= 1 && std::abs(block.height() - 16) <= 1);
        QVERIFY(!exported(profile, PictureFormat::Svg, 0.5).contains("<text"));
        QCOMPARE(reportOf(pictureWarnings(profile)), "");
    }

    void aDamagedFontIsNamedAndTheSystemsIsUsed()
    {
        Profile profile = saying("ABCD");
        const QImage plain = pictureOf(profile, 0.5);
        profile.fontFile = "art/title.ttf";
        const QByteArray whole = squaresFile();
        for (const QByteArray& file : {QByteArray("no font"), whole.first(100), whole.chopped(40),
                                       whole.first(172) + QByteArray(whole.size() - 172, '\0')}) {
            profile.font = fontFrom(file);
            VERIFY_SAYS(reportOf(pictureWarnings(profile)), {"font.file", "art/title.ttf", "damaged"});
            QCOMPARE(pictureOf(profile, 0.5), plain);
        }
        Chance chance(2);
        for (int round = 0; round < 60; ++round) {
            QByteArray file = whole;
            for (int k = 0; k < 4; ++k)
                file[static_cast<qsizetype>(chance.below(file.size()))] = static_cast<char>(chance.below(256));
            profile.font = fontFrom(file);
            QCOMPARE(pictureOf(profile, 0.5).size(), plain.size());
        }
    }
};

GRAZE_SUITE(GameTextTest);

} // namespace game_text_test

#include "GameTextTest.moc"
