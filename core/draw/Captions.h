// Captions in Qt's fonts, with its breaking of lines.
#pragma once

#include "core/draw/Painting.h"
#include "core/render/Drawing.h"

namespace graze {

/// As `Typesetter::extentOf`.
Vec2 extentOfText(const std::string& text, render::Font font, std::optional<double> wrapAt);
void paintCaption(QPainter& painter, const render::Caption& caption);

struct TextLine {
    QString text;
    bool isRightToLeft = false; ///< Its paragraph is.
};

/// The lines by Unicode's rules, without the blanks at which they break.
std::vector<TextLine> linesOfText(const std::string& text, render::Font font, std::optional<double> wrapAt);

} // namespace graze
