// A run as a picture file: one frame as PNG or SVG, or a stretch as a looping GIF.
#pragma once

#include "core/draw/FramePainter.h"
#include "core/sim/Progress.h"

#include <functional>

namespace graze {

enum class PictureFormat { Png, Svg, Gif };

/// By the path's ending, in any letter case.
std::optional<PictureFormat> pictureFormatOf(const QString& path);

/// A PNG or an SVG of whatever `paint` draws, within `ExportJob::largestSide`.
Result<QByteArray> stillBytes(PictureFormat format, QSize size, const std::string& title,
                              const std::function<void(QPainter&)>& paint);

struct ExportJob {
    static constexpr double longestAnimation = 120; ///< Seconds.
    static constexpr int largestSide = 8192;

    World start;                ///< At or before the first frame.
    std::vector<Keys> inputs{}; ///< For each step from the first.
    std::optional<Keys> held{}; ///< After the inputs. Without it, the run ends with them.
    PictureFormat format = PictureFormat::Png;
    double from = 0; ///< Seconds.
    double to = 0;   ///< For a GIF; excluded.
    int framesPerSecond = 25;
    double scale = 1;
    Overlays overlays{};
};

/// Runs the job and writes the file. Returns false if cancelled; then, as after a failure, the file is untouched.
/// `progress` hears 1 only as the last question before the file is written.
Result<bool> exportPicture(
    ExportJob job, const QString& path, const Progress& progress = [](double) { return true; });

} // namespace graze
