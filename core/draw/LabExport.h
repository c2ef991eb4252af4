// The lab on paper: a figure as a picture file, and a worksheet with its answer key.
#pragma once

#include "core/draw/Export.h"
#include "core/draw/LabPainter.h"
#include "core/lab/Reading.h"
#include "core/lab/SheetQuestions.h"

namespace graze {

struct FigureJob {
    Scene scene;
    std::optional<Reading> reading{};          ///< What a reader sees of it. Without one, the whole working is shown.
    std::optional<ErrorMap> map{};             ///< Without one, the map of the scene's flaw is worked out.
    PictureFormat format = PictureFormat::Png; ///< Not a GIF.
    double scale = 1;
};

/// The picture with its verdict and formula under it, in the light theme, 960 by 840 pixels at scale 1.
Result<void> exportFigure(const FigureJob& job, const QString& path);

struct Worksheet {
    static constexpr int mostQuestions = 60;

    std::uint64_t seed = 1;
    std::size_t questions = 12;
    Syllabus syllabus{};
};

/// Where the answer key of a worksheet at `path` goes.
QString answerKeyPath(const QString& path);

/// Writes two A4 PDF files: the questions to `path`, as numbers with no figure to measure, and the key beside it.
Result<void> exportWorksheet(const Worksheet& worksheet, const QString& path);

} // namespace graze
