// Pictures of a run, read back from their files.
#include "core/draw/Export.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QBuffer>
#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <gif_lib.h>

namespace export_test {

using namespace graze;
using namespace graze::test;

namespace {

/// A red disc of radius 10 crosses a blue canvas from (20, 30), 60 px a second.
Profile crossing()
{
    return profileOf("'canvas': {'width': 200, 'height': 100, 'background': '#0000ff'}, 'hud': {'show': []}, "
                     "'bodies': {'b': {'hitbox': {'type': 'circle', 'r': 10}, 'look': {'color': '#ff0000'}}}, "
                     "'emitters': {'e': {'body': 'b', 'angle': 90, 'speed': 60, 'volleys': 1}}, "
                     "'timeline': [{'emitter': 'e', 'x': 20, 'y': 30}]");
}

ExportJob jobFor(const Profile& profile, PictureFormat format, double from, double to = 0)
{
    return {.start = {profile, invincible}, .held = Keys{}, .format = format, .from = from, .to = to};
}

/// The middle of the pixels in a row that are more red than blue.
double middleOfRed(const QImage& picture, int y)
{
    double sum = 0;
    int count = 0;
    for (int x = 0; x < picture.width(); ++x) {
        if (qRed(picture.pixel(x, y)) > qBlue(picture.pixel(x, y))) {
            sum += x + 0.5;
            ++count;
        }
    }
    return count == 0 ? -1 : sum / count;
}

struct Animation {
    std::vector<QImage> frames;
    std::vector<int> delays; ///< In hundredths of a second.
};

Animation readGif(const QString& path)
{
    Animation animation;
    GifFileType* file = DGifOpenFileName(qPrintable(path), nullptr);
    if (!file)
        return animation;
    const int count = DGifSlurp(file) == GIF_OK ? file->ImageCount : 0;
    for (int i = 0; i < count; ++i) {
        const GifImageDesc& description = file->SavedImages[i].ImageDesc;
        QImage frame(file->SavedImages[i].RasterBits, description.Width, description.Height, description.Width,
                     QImage::Format_Indexed8);
        QList<QRgb> palette;
        for (const GifColorType& color : std::span(description.ColorMap->Colors, description.ColorMap->ColorCount))
            palette << qRgb(color.Red, color.Green, color.Blue);
        frame.setColorTable(palette);
        animation.frames.push_back(frame.convertToFormat(QImage::Format_RGB32));
        GraphicsControlBlock timing{};
        DGifSavedExtensionToGCB(file, i, &timing);
        animation.delays.push_back(timing.DelayTime);
    }
    DGifCloseFile(file, nullptr);
    return animation;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path;

private Q_SLOTS:
    void init()
    {
        m_path = m_folder.filePath("picture");
        QFile::remove(m_path);
    }

    void aPngShowsTheMomentAtTheScaleAskedFor()
    {
        ExportJob job = jobFor(crossing(), PictureFormat::Png, 1);
        job.scale = 2;
        QVERIFY(exportPicture(job, m_path).value());
        const QImage picture(m_path, "png");
        QCOMPARE(picture.size(), QSize(400, 200));
        QCOMPARE(picture.pixelColor(399, 199), QColor(Qt::blue));
        COMPARE_NEAR(middleOfRed(picture, 60), 2 * (20 + 59), 1); // It first moves in step 2.
    }

    void aRecordedRunEndsWithItsInputs()
    {
        ExportJob job = jobFor(crossing(), PictureFormat::Png, 2);
        job.held.reset();
        job.inputs.resize(31);
        QVERIFY(exportPicture(job, m_path).value());
        COMPARE_NEAR(middleOfRed(QImage(m_path, "png"), 30), 20 + 30, 1);
    }

    void hitboxesAreDrawnOnlyWhenAskedFor()
    {
        Profile profile = crossing();
        profile.bodies[0].look.shape = Hitbox{Hitbox::Circle{1}};
        ExportJob job = jobFor(profile, PictureFormat::Png, 1);
        for (const bool hitboxes : {false, true}) {
            job.overlays.hitboxes = hitboxes;
            QVERIFY(exportPicture(job, m_path).value());
            QCOMPARE(QImage(m_path, "png").pixelColor(79, 39) != QColor(Qt::blue), hitboxes);
        }
    }

    void anSvgIsWellFormedWhateverTheProfileSays()
    {
        Profile profile = kitchenSink();
        profile.name = profile.description = "</svg> <&";
        profile.timeline[1].announce = "<Fish & \"chips\">\x01\uffff";
        ExportJob job = jobFor(profile, PictureFormat::Svg, 1);
        job.overlays.hitboxes = true;
        QVERIFY(exportPicture(job, m_path).value());
        QXmlStreamReader reader(contentsOf(m_path));
        QVERIFY(reader.readNextStartElement());
        QCOMPARE(reader.attributes().value("viewBox").toString(), "0 0 400 500");
        const QString text = reader.readElementText(QXmlStreamReader::IncludeChildElements);
        QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
        VERIFY_SAYS(text, {"<Fish & \"chips\">", "</svg> <&"});
    }

    void aGifLoopsAndRunsAtTheGamesSpeed_data()
    {
        QTest::addColumn<int>("framesPerSecond");
        QTest::addColumn<int>("delay");
        QTest::newRow("25 a second") << 25 << 4;
        QTest::newRow("30, which a GIF cannot state") << 30 << 3;
        QTest::newRow("60, faster than viewers play") << 60 << 2;
    }

    void aGifLoopsAndRunsAtTheGamesSpeed()
    {
        QFETCH(int, framesPerSecond);
        QFETCH(int, delay);
        ExportJob job = jobFor(crossing(), PictureFormat::Gif, 1, 1.6);
        job.framesPerSecond = framesPerSecond;
        QVERIFY(exportPicture(job, m_path).value());
        QVERIFY(contentsOf(m_path).contains(QByteArray("NETSCAPE2.0\3\1\0\0", 15)));
        const Animation animation = readGif(m_path);
        QCOMPARE(animation.delays, std::vector(60 / delay, delay));
        double x = 20 + 59;
        for (const QImage& frame : animation.frames) {
            QCOMPARE(frame.size(), QSize(200, 100));
            COMPARE_NEAR(middleOfRed(frame, 30), x, 1);
            x += 0.6 * delay;
        }
    }

    void cancellingLeavesNoFile()
    {
        for (const PictureFormat format : {PictureFormat::Png, PictureFormat::Svg, PictureFormat::Gif}) {
            const Result<bool> written =
                exportPicture(jobFor(crossing(), format, 1, 2), m_path, [](double share) { return share < 0.5; });
            QVERIFY(written && !*written);
            QVERIFY(!QFile::exists(m_path));
        }
    }

    void aFailureNamesItsCauseAndLeavesTheOldFile()
    {
        putFile(m_path, "old");
        ExportJob huge = jobFor(kitchenSink(), PictureFormat::Png, 0);
        huge.scale = 17;
        VERIFY_SAYS(reportOf(exportPicture(huge, m_path)), {"8192"});
        VERIFY_SAYS(reportOf(exportPicture(jobFor(crossing(), PictureFormat::Gif, 0, 121), m_path)), {"120 seconds"});
        const Profile broken = profileOf(patternText("'speed': '1/0'"));
        VERIFY_SAYS(reportOf(exportPicture(jobFor(broken, PictureFormat::Gif, 0, 1), m_path)), {"emitters.e.speed:"});
        QCOMPARE(contentsOf(m_path), "old");
    }

#ifdef QT_SVG_LIB
    void theIconsPixelsAreThoseOfTheirSource() // ./dev icons draws them anew.
    {
        const QImage sheet(":/icons/icons.png");
        const QByteArray source = contentsOf(":/icons/icons.svg");
        const QStringList groups = QString(source).split("<g id=\"").mid(1);
        QCOMPARE(sheet.height(), groups.size() * sheet.width());
        for (int row = 0; row < groups.size(); ++row) {
            QImage drawn(sheet.width(), sheet.width(), QImage::Format_ARGB32);
            drawn.fill(0);
            QPainter painter(&drawn);
            QSvgRenderer(source).render(&painter, groups[row].section('"', 0, 0), drawn.rect());
            int apart = 0;
            for (int at = 0; at < drawn.width() * drawn.height(); ++at) {
                const QPoint point(at % drawn.width(), at / drawn.width());
                apart += std::abs(qAlpha(drawn.pixel(point)) -
                                  qAlpha(sheet.pixel(point + QPoint(0, row * sheet.width())))) > 160
                             ? 1
                             : 0;
            }
            QVERIFY2(apart < 40, qPrintable(groups[row]));
        }
    }
#endif

    void anSvgHoldsAPictureOnceAndNothingBesideTheCanvas()
    {
        QImage red(8, 8, QImage::Format_RGB32);
        red.fill(Qt::red);
        QBuffer png;
        red.save(&png, "png");
        Profile profile = crossing();
        profile.bodies[0].look.image = Image{
            {std::make_shared<const std::string>("data:image/png;base64," + png.data().toBase64().toStdString())}};
        profile.emitters[0].count = 40.0;
        profile.emitters[0].spread = 360.0;
        const QTemporaryDir folder;
        QVERIFY(exportPicture(jobFor(profile, PictureFormat::Svg, 0.35), folder.filePath("a.svg")).value());
        const QByteArray svg = contentsOf(folder.filePath("a.svg"));
        QCOMPARE(svg.count("base64"), 1);
        QVERIFY(svg.contains("clip-path"));
        QImage drawn(200, 100, QImage::Format_RGB32);
        QPainter painter(&drawn);
#ifdef QT_SVG_LIB
        QSvgRenderer(svg).render(&painter);
#else
        QSKIP("There is no Qt SVG to draw it with");
#endif
        QCOMPARE(drawn.pixel(40, 30), qRgb(255, 0, 0));
        QCOMPARE(drawn.pixel(20, 30), qRgb(0, 0, 255));
    }

    void sayingNoAtAnyMomentLeavesTheFileAlone()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("kept");
        for (const PictureFormat format : {PictureFormat::Png, PictureFormat::Svg, PictureFormat::Gif}) {
            putFile(path, "mine");
            for (int allowed = 0;; ++allowed) {
                int asked = 0;
                double last = 0;
                const Result<bool> written =
                    exportPicture(jobFor(crossing(), format, 0.05, 0.1), path, [&](double share) {
                        last = share;
                        return asked++ < allowed;
                    });
                QCOMPARE(contentsOf(path) != "mine", written.value());
                if (*written) {
                    QVERIFY(last == 1 && asked == allowed);
                    break;
                }
            }
        }
    }
};

GRAZE_SUITE(ExportTest);

} // namespace export_test

#include "ExportTest.moc"
