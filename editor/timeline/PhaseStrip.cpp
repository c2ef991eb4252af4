#include "editor/timeline/PhaseStrip.h"

#include "core/draw/Painting.h"
#include "core/io/Translate.h"
#include "editor/timeline/ClipTimes.h"
#include "editor/widgets/Style.h"

#include <ranges>

namespace graze {

void PhaseStrip::paint(QPainter& painter) const
{
    const QRectF strip = layout.phaseStrip();
    if (strip.isEmpty())
        return;
    const PainterScope scope(painter);
    const Theme& theme = currentTheme();
    painter.setClipping(false);
    painter.fillRect(QRectF(0, strip.bottom() - 1, strip.width(), 1), theme.border);
    const QRectF header(spacing::normal, strip.top(), TimelineLayout::headerWidth - spacing::wide, strip.height());
    painter.setPen(theme.muted);
    painter.drawText(header, Qt::AlignTop, tr("Phases, assuming"));
    QFont font = painter.font();
    font.setUnderline(true);
    painter.setFont(font);
    painter.setPen(theme.accent);
    const bool isPlayed = preview.track().keys().routeLength() > 0;
    painter.drawText(header.adjusted(0, 0, 0, -2), Qt::AlignBottom,
                     isPlayed                 ? tr("the run on show")
                     : preview.standInFires() ? tr("the stand-in's fire")
                                              : tr("their timeouts"));

    const QRectF lanes = strip.adjusted(TimelineLayout::headerWidth, 0, 0, -1);
    painter.setClipRect(lanes);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(sizedFont(12));
    const std::vector<Schedule::Span>& spans = preview.schedule().spans;
    for (const Schedule::Span& span : std::views::reverse(spans)) {
        const QRectF bar = layout.bar(lanes, timesOf(preview, span, layout.length)).adjusted(0.5, 0, -0.5, 0);
        const QColor color = toQt(colorOf(document.profile().bodies[span.phase.index])).rgb();
        const bool isOpen = span.end == Schedule::Span::End::Open;
        const bool isSelected = document.selection() == span.phase;
        painter.setBrush(blended(theme.field, color, *span.phase.phase % 2 == 0 ? 0.42 : 0.28));
        painter.setPen(QPen(isSelected ? theme.text : blended(color, theme.muted, 0.35), isSelected ? 2 : 1,
                            isOpen ? Qt::DashLine : Qt::SolidLine));
        painter.drawRoundedRect(bar, 4, 4);
        const QString name = nameOf(document.profile(), span.phase).simplified();
        const QRectF room = (bar & lanes).adjusted(6, 0, -4, 0);
        painter.setPen(theme.text);
        painter.drawText(room, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(isOpen ? tr("%1, until it is shot").arg(name) : name,
                                                          Qt::ElideRight, qRound(room.width())));
    }
}

const Schedule::Span* PhaseStrip::phaseAt(QPointF point) const
{
    if (point.x() < TimelineLayout::headerWidth)
        return nullptr;
    const std::vector<Schedule::Span>& spans = preview.schedule().spans;
    const auto found = std::ranges::find_if(spans, [&](const Schedule::Span& span) {
        return layout.bar(layout.phaseStrip(), timesOf(preview, span, layout.length)).contains(point);
    });
    return found == spans.end() ? nullptr : &*found;
}

QString PhaseStrip::tipAt(QPointF point) const
{
    const Schedule::Span* span = phaseAt(point);
    if (!span)
        return tr(
            "How long a phase lasts depends on the damage that it takes. Click to have the stand-in fire, or stop.");
    const std::array ends{tr("Nothing ends it in this preview."), tr("Here it ends by damage."),
                          tr("Here it ends by its timeout."), tr("Here its body goes before it ends.")};
    return tr("%1: click to go to its start, or double-click to practise it. %2")
        .arg(nameOf(document.profile(), span->phase), ends[static_cast<std::size_t>(span->end)]);
}

} // namespace graze
