// The lab's picture and the words under it, for the window, for picture files and for worksheets alike.
#pragma once

#include "core/draw/Painting.h"
#include "core/draw/Theme.h"
#include "core/lab/Explanation.h"
#include "core/lab/Flaws.h"

namespace graze {

struct LabStyle {
    const Theme& theme;
    double textSize = 15; ///< In the painter's units; lines grow with it.

    QColor colorOf(Ink ink) const;
};

/// Takes the scene's view to the middle of `area`, as large as fits.
QTransform labTransform(const Scene& scene, const QRectF& area);

/// `map` may be null.
void paintLabPicture(QPainter& painter, const QRectF& area, const Scene& scene, const Explanation& explanation,
                     const ErrorMap* map, const LabStyle& style);

/// The verdict, the sentence, the formula and the notes. The text shrinks if it must, to fit the area.
void paintLabWords(QPainter& painter, const QRectF& area, const Explanation& explanation, const LabStyle& style);

/// The same words as plain text, a line each.
QString labWordsText(const Explanation& explanation);

} // namespace graze
