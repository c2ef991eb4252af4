// A run as a picture file: one frame as PNG or SVG, or a stretch as a looping GIF or a video with sound.
#pragma once

#include "core/draw/FramePainter.h"
#include "core/sim/Progress.h"

#include <functional>

namespace graze {

enum class PictureFormat { Png, Svg, Gif, Mp4, WebM };

/// Without their dots, in the order of the formats.
QStringList pictureEndings();

inline bool isVideo(PictureFormat format)
{
    return format == PictureFormat::Mp4 || format == PictureFormat::WebM;
}

inline bool moves(PictureFormat format)
{
    return format == PictureFormat::Gif || isVideo(format);
}

/// By the path's ending, in any letter case.
std::optional<PictureFormat> pictureFormatOf(const QString& path);

/// A PNG or an SVG of whatever `paint` draws, within `ExportJob::largestSide`.
Result<QByteArray> stillBytes(PictureFormat format, QSize size, const std::string& title,
                              const std::function<void(QPainter&)>& paint);

struct ExportJob {
    static constexpr double longestAnimation = 120; ///< Seconds.
    static constexpr int largestSide = 8192;
    static constexpr double longestVideo = 60 * 60;

    World start;                ///< At or before the first frame.
    std::vector<Keys> inputs{}; ///< For each step from the first, on through later stages and continues.
    std::optional<Keys> held{}; ///< After the inputs. Without it, the run ends with them.
    PictureFormat format = PictureFormat::Png;
    double from = 0; ///< Seconds since the start of the first stage that is run.
    double to = 0;   ///< For what moves; excluded. If it is infinite, a video ends shortly after the run.
    int framesPerSecond = 25;
    double scale = 1;
    Overlays overlays{};

    /// In pixels.
    QSize size() const;
};

/// Runs the job and writes the file. Returns false if cancelled; then, as after a failure, the file is untouched.
/// `progress` hears 1 only as the last question before the file is written.
Result<bool> exportPicture(
    ExportJob job, const QString& path, const Progress& progress = [](double) { return true; });

} // namespace graze
