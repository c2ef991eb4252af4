// Frames and sound as an MP4 or WebM file, through ffmpeg.
//
// ffmpeg works in a temporary folder, on files with fixed names. No text of the user's is among its arguments.
#pragma once

#include "core/profile/Problem.h"
#include "core/sound/Samples.h"

#include <QFile>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace graze {

/// What to tell a user who has no ffmpeg; none if it is installed.
std::optional<Message> lackOfFfmpeg();

class VideoWriter {
public:
    enum class Container { Mp4, WebM };

    /// While ffmpeg is busy, `keepGoing` is asked several times a second. Once it says no, every call fails.
    VideoWriter(Container container, std::function<bool()> keepGoing);
    ~VideoWriter();
    Q_DISABLE_COPY_MOVE(VideoWriter)

    /// Both sides must be even.
    Result<void> begin(QSize size, int framesPerSecond);
    /// Premultiplied, so that what is transparent comes out black.
    Result<void> add(const QImage& frame);
    Result<void> add(const Samples& sound);
    /// The file's bytes, which last as long as this does.
    Result<QByteArray> finish();

private:
    Result<void> run(const QStringList& arguments);
    Result<void> waitForTheEnd();
    Problem complaint();

    Container m_container;
    std::function<bool()> m_keepGoing;
    QTemporaryDir m_folder;
    QFile m_sound;
    QFile m_result;
    QProcess m_ffmpeg;
};

} // namespace graze
