// Videos of a run, decoded again by ffmpeg.
#include "core/draw/Export.h"
#include "core/draw/VideoWriter.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"
#include "tests/core/support/Listening.h"

#include <QDir>

namespace video_test {

using namespace graze;
using namespace graze::test;

namespace {

/// At 0.5 s a red disc appears in the middle of a blue canvas, with a beep. The stage is won after 1 s.
Profile beeping()
{
    return profileOf(
        "'canvas': {'width': 201, 'height': 101, 'background': '#0000ff'}, 'hud': {'show': []}, "
        "'rules': {'survive': 1}, 'player': {'x': 10, 'y': 90}, "
        "'bodies': {'b': {'hitbox': {'type': 'circle', 'r': 20}, 'look': {'color': '#ff0000', 'style': 'flat'}}}, "
        "'emitters': {'e': {'body': 'b', 'speed': 0, 'volleys': 1, 'sound': 'beep'}}, "
        "'timeline': [{'emitter': 'e', 'start': 0.5, 'x': 100, 'y': 50}], 'sounds': {"
        "'beep': {'wave': 'sine', 'pitch': 1000, 'volume': 0.4, 'sustain': 0.2, 'decay': 0}, "
        "'tune': {'wave': 'sine', 'pitch': 300, 'volume': 0.3, 'sustain': 2, 'decay': 0}}");
}

ExportJob jobFor(const Profile& profile, PictureFormat format, double from, double to)
{
    return {.start = {profile, invincible},
            .held = Keys{},
            .format = format,
            .from = from,
            .to = to,
            .framesPerSecond = 60};
}

QByteArray outputOf(const QString& program, const QString& path, const QString& options)
{
    QProcess process;
    process.start(program, QStringList{"-loglevel", "error", "-i", "file:" + path} + options.split(' '));
    process.waitForFinished(-1);
    return process.readAllStandardOutput();
}

/// The colour at (100, 50) in each frame.
std::vector<QColor> middlesIn(const QString& path)
{
    const QByteArray bytes = outputOf("ffmpeg", path, "-vsync 0 -vf crop=2:2:100:50 -pix_fmt rgb24 -f rawvideo -");
    std::vector<QColor> colors;
    for (qsizetype at = 0; at < bytes.size(); at += 12)
        colors.emplace_back(uchar(bytes[at]), uchar(bytes[at + 1]), uchar(bytes[at + 2]));
    return colors;
}

Signal soundIn(const QString& path)
{
    const QByteArray bytes = outputOf("ffmpeg", path, "-af pan=mono|c0=c0 -ar 44100 -f f32le -");
    Signal signal(bytes.size() / sizeof(float));
    std::copy_n(bytes.begin(), signal.size() * sizeof(float), reinterpret_cast<char*>(signal.data()));
    return signal;
}

bool isClose(const QColor& a, const QColor& b)
{
    return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) + std::abs(a.blue() - b.blue()) < 24;
}

} // namespace

class VideoTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init()
    {
        NOT_ON_WINDOWS("Wine has no ffmpeg.");
        m_folder.emplace();
    }

    void theBeepComesWithTheFrameThatShowsIt()
    {
        for (const auto& [format, codecs] : {std::pair{PictureFormat::Mp4, "h264,202,102,yuv420p aac"},
                                             {PictureFormat::WebM, "vp9,202,102,yuv420p opus"}}) {
            const QString path = m_folder->filePath("-y a;b $(c) 'd' %03d");
            QCOMPARE(reportOf(exportPicture(jobFor(beeping(), format, 0.2, 0.95), path)), "");
            QCOMPARE(outputOf("ffprobe", path, "-show_entries stream=codec_name,width,height,pix_fmt -of csv=p=0")
                         .simplified(),
                     codecs);
            const std::vector<QColor> middles = middlesIn(path);
            QCOMPARE(middles.size(), 45);
            QVERIFY(isClose(middles[18], Qt::blue) && isClose(middles[19], Qt::red));
            const Signal sound = soundIn(path);
            const auto onset = std::ranges::find_if(sound, [](float sample) { return sample > 0.2; }) - sound.begin();
            COMPARE_NEAR(static_cast<double>(onset) / sampleRate, 0.3, 0.003);
            COMPARE_NEAR(amplitudeAt(between(sound, 0.35, 0.45), 1000), 0.4, 0.02);
            COMPARE_NEAR(static_cast<double>(sound.size()) / sampleRate, 0.75, 0.03);
        }
    }

    void aReplayGoesOnThroughTheStagesAndTheirMusic()
    {
        Profile second = beeping();
        second.canvas.background = rgb(0x00ff00);
        second.rules.stepRate = 120;
        second.music = "tune";
        Profile game;
        game.stages.resize(2);
        game.stages[0].profile = std::make_shared<const Profile>(beeping());
        game.stages[1].profile = std::make_shared<const Profile>(second);
        ExportJob job = jobFor(game, PictureFormat::Mp4, 0, infinity);
        job.held.reset();
        job.inputs.resize(60 + 120);
        const QString path = m_folder->filePath("whole.mp4");
        QCOMPARE(reportOf(exportPicture(job, path)), "");
        const std::vector<QColor> middles = middlesIn(path);
        QCOMPARE(middles.size(), 60 * (1 + 1 + 2));
        QVERIFY(isClose(middles[50], Qt::red) && isClose(middles[70], Qt::green) && isClose(middles[110], Qt::red));
        const Signal sound = soundIn(path);
        COMPARE_NEAR(amplitudeAt(between(sound, 0.8, 0.95), 300), 0, 0.01);
        COMPARE_NEAR(amplitudeAt(between(sound, 1.05, 1.45), 300), 0.3, 0.02);
        COMPARE_NEAR(amplitudeAt(between(sound, 1.52, 1.68), 1000), 0.4, 0.02);
        COMPARE_NEAR(peakOf(between(sound, 2.4, 3.9)), 0, 0.001);
    }

    void aCancelledVideoLeavesTheFileAsItWas()
    {
        const QString path = m_folder->filePath("old.webm");
        putFile(path, "old");
        const ExportJob job = jobFor(beeping(), PictureFormat::WebM, 0, 1);
        for (const double last : {0.5, 0.999})
            QVERIFY(!exportPicture(job, path, [&](double share) { return share < last; }).value());
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList{"old.webm"});
    }

    void whatIsWrongWithFfmpegIsSaid()
    {
        const QByteArray programs = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", programs); });
        qputenv("PATH", QFile::encodeName(m_folder->path()));
        const QString path = m_folder->filePath("a.mp4");
        const ExportJob job = jobFor(beeping(), PictureFormat::Mp4, 0, 1);
        VERIFY_SAYS(reportOf(exportPicture(job, path)), {"ffmpeg", "not found", "install"});
        putFile(m_folder->filePath("ffmpeg"), "#!/bin/sh\necho Unknown encoder >&2\nexit 1\n");
        QFile::setPermissions(m_folder->filePath("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner);
        VERIFY_SAYS(reportOf(exportPicture(job, path)), {"ffmpeg could not", "Unknown encoder"});
        QVERIFY(!QFile::exists(path));
    }
};

GRAZE_SUITE(VideoTest);

} // namespace video_test

#include "VideoTest.moc"
