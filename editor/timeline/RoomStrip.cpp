#include "editor/timeline/RoomStrip.h"

#include "core/draw/Painting.h"
#include "editor/fairness/Wording.h"
#include "editor/widgets/Style.h"

#include <QLocale>

namespace graze {

void paintRoomStrip(QPainter& painter, const TimelineLayout& layout, const Analysis& analysis)
{
    const PainterScope scope(painter);
    const Theme& theme = currentTheme();
    const Trace& trace = analysis.findings().trace();
    const QRectF strip = TimelineLayout::laneOf(layout.roomStrip());
    const QRectF header(spacing::normal, strip.top(), TimelineLayout::headerWidth - spacing::wide, strip.height());
    const bool isTight = !trace.room.empty() && trace.leastRoom() < Trace::mostRoom;
    painter.setClipping(false);
    painter.fillRect(QRectF(0, strip.bottom() - 1, layout.size.width(), 1), theme.border);
    QFont font = painter.font();
    font.setUnderline(isTight);
    painter.setFont(font);
    painter.setPen(isTight ? theme.accent : theme.muted);
    if (!layout.isAnalysisFolded)
        painter.drawText(header, Qt::AlignVCenter,
                         isTight
                             ? Wording::tr("Room, tightest %1 px").arg(QLocale().toString(trace.leastRoom(), 'f', 1))
                         : trace.room.empty() ? Wording::tr("Room on the route")
                                              : Wording::tr("Room, over %L1 px").arg(Trace::mostRoom));
    if (trace.room.empty())
        return;

    painter.setClipRect(strip);
    const RunSetup& setup = *analysis.question().start.setup;
    const Step last = std::ssize(trace.room) - 1;
    const auto stepAt = [&](int x) { return static_cast<Step>(std::floor(layout.secondsAt(x) * setup.stepRate)); };
    for (int x = TimelineLayout::headerWidth; x < strip.right() && stepAt(x) <= last; ++x) {
        if (stepAt(x) < std::max<Step>(0, analysis.question().shieldedUntil()))
            continue;
        const double room =
            *std::min_element(trace.room.begin() + stepAt(x), trace.room.begin() + std::min(stepAt(x + 1), last) + 1);
        if (layout.isAnalysisFolded && room >= 4) // Beside the other graphs, only the tight spots are marked.
            continue;
        // By the square root, since the last few pixels matter most.
        const double height = std::max(1.0, (strip.height() - 4) * std::sqrt(room / Trace::mostRoom));
        painter.fillRect(QRectF(x, strip.bottom() - 1 - height, 1, height),
                         room < 4 ? theme.warning : blended(theme.field, theme.muted, 0.6));
    }
    const Solution& solution = *analysis.findings().solution;
    if (solution.verdict != Verdict::Survivable) {
        const bool proved = solution.verdict == Verdict::Impossible;
        const double from = std::max(layout.xOf(setup.seconds(proved ? solution.by : last)), strip.left());
        painter.fillRect(
            QRectF(from, strip.top(), strip.width(), strip.height()),
            QBrush(proved ? theme.error : theme.warning, proved ? Qt::DiagCrossPattern : Qt::Dense7Pattern));
    }
    if (isTight) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme.panel);
        painter.setBrush(theme.accent);
        painter.drawPolygon(
            QPolygonF{{-6, 1}, {6, 1}, {0, 12}}.translated(layout.xOf(setup.seconds(trace.tightest)), strip.top()));
    }
}

} // namespace graze
