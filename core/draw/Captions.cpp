#include "core/draw/Captions.h"

#include "core/draw/Typefaces.h"
#include "core/io/Translate.h"

#include <QPaintEngine>
#include <QTextLayout>

namespace graze {
namespace {

QFont systemFontOf(render::Font font)
{
    return sizedFont(std::max(font.pixels, 1), font.bold ? QFont::Bold : QFont::Normal);
}

QFont fontOf(render::Font font)
{
    QFont made = systemFontOf(font);
    if (font.face != render::Typeface::System) {
        made.setFamilies({familyOf(font.face), made.family()});
        made.setWeight(QFont::Normal);
        made.setHintingPreference(QFont::PreferNoHinting);
    }
    return made;
}

/// Lines are as far apart as the system's font has them, whatever font their letters come from, as in the page.
double heightOfLines(std::size_t count, render::Font font)
{
    return (QFontMetricsF(systemFontOf(font)).height() + font.leading) * static_cast<double>(count) - font.leading;
}

void paintLine(QPainter& painter, QPointF start, const TextLine& line, const render::Caption& caption)
{
    // A mark at its start gives a line the direction of its paragraph.
    const bool needsMark = line.isRightToLeft != line.text.isRightToLeft();
    const QString text = needsMark ? QChar(line.isRightToLeft ? 0x200f : 0x200e) + line.text : line.text;
    if (caption.font.face == render::Typeface::System || painter.paintEngine()->type() == QPaintEngine::Raster)
        return painter.drawText(start, text);
    // Whoever opens an SVG file does not have the designer's font.
    QPainterPath outlines;
    outlines.setFillRule(Qt::WindingFill);
    outlines.addText(start, painter.font(), text);
    painter.fillPath(outlines, toQt(caption.color));
}

} // namespace

std::vector<TextLine> linesOfText(const std::string& text, render::Font font, std::optional<double> wrapAt)
{
    std::vector<TextLine> lines;
    for (const QString& paragraph : shown(text).remove('\r').replace('\t', ' ').split('\n')) {
        if (!wrapAt || paragraph.isEmpty()) {
            lines.push_back({paragraph, paragraph.isRightToLeft()});
            continue;
        }
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        QTextLayout layout(paragraph, fontOf(font));
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(std::clamp(*wrapAt, 1.0, 1e6));
            QString words = paragraph.sliced(line.textStart(), line.textLength());
            while (!words.isEmpty() && words.back().isSpace())
                words.chop(1);
            lines.push_back({words, paragraph.isRightToLeft()});
        }
        layout.endLayout();
    }
    return lines;
}

Vec2 extentOfText(const std::string& text, render::Font font, std::optional<double> wrapAt)
{
    const QFontMetricsF metrics(fontOf(font));
    const std::vector<TextLine> lines = linesOfText(text, font, wrapAt);
    double width = 0;
    for (const TextLine& line : lines)
        width = std::max(width, metrics.horizontalAdvance(line.text));
    return {width, heightOfLines(lines.size(), font)};
}

void paintCaption(QPainter& painter, const render::Caption& caption)
{
    using render::Caption;
    const Vec2 room = caption.box.size();
    const std::vector<TextLine> lines =
        linesOfText(caption.text, caption.font, caption.wraps ? std::optional(room.x) : std::nullopt);
    painter.setFont(fontOf(caption.font));
    painter.setPen(toQt(caption.color));
    const QFontMetricsF metrics(painter.font());
    double y = caption.box.min.y;
    if (caption.down != Caption::Down::Baseline)
        y += (room.y - heightOfLines(lines.size(), caption.font)) * static_cast<int>(caption.down) / 2 +
             QFontMetricsF(systemFontOf(caption.font)).ascent();
    for (const TextLine& line : lines) {
        const double share = caption.across == Caption::Across::Centre ? 0.5
                             : caption.wraps && line.isRightToLeft     ? 1
                                                                       : 0;
        paintLine(painter, {caption.box.min.x + (room.x - metrics.horizontalAdvance(line.text)) * share, y}, line,
                  caption);
        y += heightOfLines(1, caption.font) + caption.font.leading;
    }
}

} // namespace graze
