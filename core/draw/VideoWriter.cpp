#include "core/draw/VideoWriter.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace graze {
namespace {

constexpr int patience = 100; ///< Milliseconds.

QString ffmpegPath()
{
    const QString beside = QStandardPaths::findExecutable("ffmpeg", {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? QStandardPaths::findExecutable("ffmpeg") : beside;
}

Problem temporaryFileProblem(const QString& reason)
{
    return {{translate("Export", "a temporary file could not be written (%1)"), {reason.toStdString()}}};
}

} // namespace

std::optional<Message> lackOfFfmpeg()
{
    if (!ffmpegPath().isEmpty())
        return std::nullopt;
    return Message{translate("Export", "a video needs the program ffmpeg, which was not found; install it from "
                                       "ffmpeg.org or with your package manager, or export a GIF")};
}

VideoWriter::VideoWriter(Container container, std::function<bool()> keepGoing)
    : m_container(container), m_keepGoing(std::move(keepGoing)), m_sound(m_folder.filePath("sound")),
      m_result(m_folder.filePath("whole"))
{
}

VideoWriter::~VideoWriter()
{
    m_ffmpeg.kill();
    m_ffmpeg.waitForFinished();
}

Result<void> VideoWriter::begin(QSize size, int framesPerSecond)
{
    if (const std::optional<Message> lack = lackOfFfmpeg())
        return failure({*lack});
    if (!m_folder.isValid())
        return failure(temporaryFileProblem(m_folder.errorString()));
    if (!m_sound.open(QIODevice::WriteOnly))
        return failure(temporaryFileProblem(m_sound.errorString()));
    // Browsers play only 4:2:0, and guess the colours of a file that does not state them.
    const QString common = QString("-f rawvideo -pix_fmt rgb32 -s %1x%2 -framerate %3 -i pipe:0 "
                                   "-vf scale=out_color_matrix=bt709:out_range=tv -pix_fmt yuv420p -color_range tv "
                                   "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 ")
                               .arg(size.width())
                               .arg(size.height())
                               .arg(framesPerSecond);
    const char* codec = m_container == Container::Mp4
                            ? "-c:v libx264 -preset fast -crf 18 -f mp4 picture"
                            : "-c:v libvpx-vp9 -deadline realtime -cpu-used 6 -row-mt 1 -crf 22 -b:v 0 -f webm picture";
    return run((common + codec).split(' '));
}

Result<void> VideoWriter::add(const QImage& frame)
{
    m_ffmpeg.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
    while (m_ffmpeg.state() == QProcess::Running && m_ffmpeg.bytesToWrite() > 0) {
        if (!m_ffmpeg.waitForBytesWritten(patience) && !m_keepGoing())
            return failure(complaint());
    }
    return m_ffmpeg.state() == QProcess::Running ? Result<void>() : failure(complaint());
}

Result<void> VideoWriter::add(const Samples& sound)
{
    const auto bytes = static_cast<qint64>(std::span(sound).size_bytes());
    if (bytes > 0 && m_sound.write(reinterpret_cast<const char*>(sound.data()), bytes) != bytes)
        return failure(temporaryFileProblem(m_sound.errorString()));
    return {};
}

Result<QByteArray> VideoWriter::finish()
{
    constexpr double fadeSeconds = 0.05; // So that music that is cut off does not click.
    if (!m_sound.flush())
        return failure(temporaryFileProblem(m_sound.errorString()));
    const double seconds = static_cast<double>(m_sound.size()) / sizeof(StereoSample) / sampleRate;
    m_sound.close();
    const QString common = QString("-i picture -f f32le -ar %1 -ac 2 -i sound -af afade=t=out:st=%2:d=%3 -c:v copy ")
                               .arg(sampleRate)
                               .arg(std::max(0.0, seconds - fadeSeconds), 0, 'f', 4)
                               .arg(fadeSeconds);
    const char* codec = m_container == Container::Mp4 ? "-c:a aac -b:a 192k -movflags +faststart -f mp4 whole"
                                                      : "-c:a libopus -b:a 160k -f webm whole";
    return waitForTheEnd()
        .and_then([&] { return run((common + codec).split(' ')); })
        .and_then([&] { return waitForTheEnd(); })
        .and_then([&]() -> Result<QByteArray> {
            const uchar* bytes = m_result.open(QIODevice::ReadOnly) ? m_result.map(0, m_result.size()) : nullptr;
            if (!bytes)
                return failure(temporaryFileProblem(m_result.errorString()));
            return QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), m_result.size());
        });
}

Result<void> VideoWriter::run(const QStringList& arguments)
{
    m_ffmpeg.setWorkingDirectory(m_folder.path());
    m_ffmpeg.setStandardOutputFile(QProcess::nullDevice());
    m_ffmpeg.start(ffmpegPath(), QStringList{"-nostdin", "-loglevel", "error"} + arguments);
    return m_ffmpeg.waitForStarted() ? Result<void>() : failure(complaint());
}

Result<void> VideoWriter::waitForTheEnd()
{
    m_ffmpeg.closeWriteChannel();
    while (m_ffmpeg.state() == QProcess::Running) {
        if (!m_ffmpeg.waitForFinished(patience) && !m_keepGoing())
            return failure(complaint());
    }
    const bool hasSucceeded = m_ffmpeg.exitStatus() == QProcess::NormalExit && m_ffmpeg.exitCode() == 0;
    return hasSucceeded ? Result<void>() : failure(complaint());
}

Problem VideoWriter::complaint()
{
    constexpr qsizetype longest = 300;
    const QString said = QString::fromLocal8Bit(m_ffmpeg.readAllStandardError()).simplified().left(longest);
    return {{translate("Export", "ffmpeg could not write the video (%1)"),
             {(said.isEmpty() ? m_ffmpeg.errorString() : said).toStdString()}}};
}

} // namespace graze
