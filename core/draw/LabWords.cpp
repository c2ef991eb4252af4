// `paintLabWords`: every pair gets the same layout.
#include "core/draw/LabPainter.h"

#include "core/io/Translate.h"

#include <QCoreApplication>

namespace graze {
namespace {

QString textOf(const Term& term)
{
    return std::visit([](const auto& words) { return shown(words); }, term.text);
}

/// What follows the relation.
QString hitText(const Explanation& explanation)
{
    const bool hit = *explanation.hit;
    if (explanation.relation == (hit ? Relation::Apart : Relation::Overlapping)) // A sweep or a margin has a say.
        return hit ? QCoreApplication::translate("Lab", ": yet a hit")
                   : QCoreApplication::translate("Lab", ": yet no hit");
    return hit ? QCoreApplication::translate("Lab", ": a hit") : QCoreApplication::translate("Lab", ": no hit");
}

/// Lays the words out at one size; with no painter it only measures.
class Writer {
public:
    Writer(QPainter* painter, const QRectF& area, const LabStyle& style, double size)
        : m_painter(painter), m_area(area), m_style(style), m_size(size), m_y(area.top())
    {
    }

    bool write(const Explanation& explanation)
    {
        verdict(explanation);
        paragraph(shown(explanation.why), m_style.theme.text);
        m_y += m_size * 0.3;
        for (const Line& line : explanation.formula)
            formulaLine(line);
        m_y += m_size * 0.3;
        for (const Message& note : explanation.notes)
            paragraph(shown(note), m_style.theme.accent);
        return m_fits && m_y <= m_area.bottom();
    }

private:
    double put(double x, const QString& text, const QFont& font, const QColor& color)
    {
        const QFontMetricsF metrics(font);
        if (m_painter) {
            m_painter->setFont(font);
            m_painter->setPen(color);
            m_painter->drawText(QPointF(x, m_y + metrics.ascent()), text);
        }
        x += metrics.horizontalAdvance(text);
        m_fits = m_fits && x <= m_area.right();
        return x;
    }

    void verdict(const Explanation& explanation)
    {
        const QFont font = sizedFont(qRound(m_size * 1.4), QFont::Bold);
        double x = m_area.left();
        if (explanation.hit) { // Two rings as far apart as the verdict says.
            const double radius = m_size * 0.5;
            const double apart = std::array{2.7, 2.0, 1.1}[static_cast<std::size_t>(explanation.relation)] * radius;
            for (const double side : {-0.5, 0.5}) {
                QPainterPath ring;
                ring.addEllipse(QPointF(x + 2.45 * radius + side * apart, m_y + m_size * 0.85), radius, radius);
                if (m_painter)
                    m_painter->strokePath(ring, QPen(m_style.colorOf(side < 0 ? Ink::A : Ink::B), m_size / 8));
            }
            x += 6 * radius;
        }
        x = put(x, shown(explanation.verdict), font, m_style.theme.text);
        if (explanation.hit)
            put(x, hitText(explanation), sizedFont(font.pixelSize()),
                *explanation.hit ? m_style.theme.error : m_style.theme.muted);
        m_y += m_size * 1.85;
    }

    void paragraph(const QString& text, const QColor& color)
    {
        const QFont font = sizedFont(qRound(m_size));
        const QRectF room(m_area.left(), m_y, m_area.width(), m_area.height());
        if (m_painter) {
            m_painter->setFont(font);
            m_painter->setPen(color);
            m_painter->drawText(room, Qt::TextWordWrap, text);
        }
        m_y += QFontMetricsF(font).boundingRect(room, Qt::TextWordWrap, text).height() + m_size * 0.1;
    }

    void formulaLine(const Line& line)
    {
        double x = m_area.left() + m_size;
        for (const Term& term : line.terms)
            x = put(x, textOf(term), sizedFont(qRound(m_size), term.ink == Ink::Plain ? QFont::Normal : QFont::Bold),
                    m_style.colorOf(term.ink));
        m_y += m_size * 1.35;
    }

    QPainter* m_painter;
    QRectF m_area;
    const LabStyle& m_style;
    double m_size;
    double m_y;
    bool m_fits = true;
};

} // namespace

void paintLabWords(QPainter& painter, const QRectF& area, const Explanation& explanation, const LabStyle& style)
{
    double size = style.textSize;
    while (size > style.textSize * 0.45 && !Writer(nullptr, area, style, size).write(explanation))
        size *= 0.94;
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    Writer(&painter, area, style, size).write(explanation);
}

QString labWordsText(const Explanation& explanation)
{
    QStringList lines{shown(explanation.verdict) + (explanation.hit ? hitText(explanation) : QString()),
                      shown(explanation.why)};
    for (const Line& line : explanation.formula) {
        lines << QString();
        for (const Term& term : line.terms)
            lines.back() += textOf(term);
    }
    for (const Message& note : explanation.notes)
        lines << shown(note);
    return lines.join('\n');
}

} // namespace graze
