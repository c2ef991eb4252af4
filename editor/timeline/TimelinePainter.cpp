#include "editor/timeline/TimelinePainter.h"

#include "core/draw/Painting.h"
#include "editor/timeline/BarWords.h"
#include "editor/timeline/DifficultyStrip.h"
#include "editor/timeline/PhaseStrip.h"
#include "editor/timeline/PlotStrip.h"
#include "editor/timeline/RoomStrip.h"
#include "editor/widgets/Style.h"

#include <QCoreApplication>

namespace graze {
namespace {

using Layout = TimelineLayout;

struct TimelinePainter {
    Q_DECLARE_TR_FUNCTIONS(Timeline)

public:
    const TrackPainter& tracks;
    const Analysis& analysis;
    const Ratings& ratings;
    QPainter& painter = tracks.painter;
    const Layout& layout = tracks.layout;
    const Preview& preview = tracks.preview;
    const Theme& theme = currentTheme();
    const QRectF lanes{Layout::headerWidth, 0, layout.size.width() - Layout::headerWidth, layout.size.height()};

    void paint(const QString& emptyText) const
    {
        painter.fillRect(QRectF({}, layout.size), theme.panel);
        painter.fillRect(lanes.adjusted(0, Layout::rulerHeight, 0, 0), theme.field);
        painter.setFont(sizedFont(11));
        paintRuler();
        paintGraph();
        DifficultyStrip{layout, ratings.report()}.paint(painter);
        paintRoomStrip(painter, layout, analysis);
        paintAnalysisHeader();
        for (std::size_t plot = 0; plot < layout.plots; ++plot)
            PlotStrip{layout, preview, plot}.paint(painter);
        PhaseStrip{layout, tracks.document, preview}.paint(painter);
        tracks.paint();
        painter.setClipRect(lanes);
        if (tracks.tracks.bars.empty()) {
            painter.setFont(sizedFont(12));
            painter.setPen(theme.muted);
            painter.drawText(lanes.adjusted(0, layout.tracksTop(), 0, 0), Qt::AlignCenter, emptyText);
        }
        paintMarks();
    }

    void paintRuler() const
    {
        painter.setClipRect(lanes);
        const double minor = layout.tick(8);
        const double major = layout.tick(56);
        const auto xOfTick = [&](int n) { return std::round(layout.xOf(layout.extent.min + n * minor)); };
        for (int n = std::max(0, static_cast<int>((layout.secondsAt(0) - layout.extent.min) / minor));
             xOfTick(n) < lanes.right(); ++n) {
            const double x = xOfTick(n);
            const bool labelled = n % qRound(major / minor) == 0;
            painter.fillRect(QRectF(x, Layout::rulerHeight - (labelled ? 12 : 4), 1, labelled ? 12 : 4),
                             labelled ? theme.muted : theme.border);
            if (!labelled)
                continue;
            painter.fillRect(QRectF(x, Layout::rulerHeight, 1, lanes.height()), faded(theme.border, 0.5));
            painter.setPen(theme.muted);
            painter.drawText(QPointF(x + 4, 14), BarWords::timeText(n * minor));
        }
    }

    void paintGraph() const
    {
        const Track& track = preview.track();
        const std::uint32_t most = track.mostLive(0, never);
        const auto stepAt = [&](double x) {
            return static_cast<Step>(std::floor(layout.secondsAt(x) * preview.stepRate()));
        };
        const QRectF strip = layout.bodiesStrip();
        const QColor fill = blended(theme.field, theme.accent, layout.isAnalysisFolded ? 0.35 : 0.5);
        for (int x = Layout::headerWidth; most > 0 && x < lanes.right(); ++x) {
            const double height = (strip.height() - 4) * track.mostLive(stepAt(x), stepAt(x + 1)) / most;
            painter.fillRect(QRectF(x, strip.bottom() - 1 - height, 1, height), fill);
        }
    }

    void paintAnalysisHeader() const
    {
        const QRectF strip = layout.bodiesStrip();
        painter.setClipping(false);
        painter.fillRect(QRectF(0, strip.bottom() - 1, strip.width(), 1), theme.border);
        paintFoldArrow(painter, {spacing::wide, strip.center().y()}, layout.isAnalysisFolded, theme.text);
        const Ratings::Report& report = ratings.report();
        const QString text = !layout.isAnalysisFolded
                                 ? tr("Live bodies, peak %L1").arg(preview.track().mostLive(0, never))
                             : report.whole ? tr("Analysis, difficulty %1").arg(figureText(report.whole->value))
                                            : tr("Analysis");
        const QRectF room = Layout::headerOf(strip).adjusted(2 * spacing::wide - 2, 0, 0, 0);
        painter.setPen(theme.muted);
        painter.drawText(room, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(room.width())));
    }

    void paintMarks() const
    {
        const auto xOf = [&](double seconds) {
            return std::round(std::clamp(layout.xOf(seconds), -100.0, lanes.right() + 100));
        };
        if (const std::optional<double>& end = tracks.tracks.end) { // Nothing happens later.
            const QRectF after(xOf(*end), Layout::rulerHeight, layout.size.width(), lanes.height());
            painter.fillRect(after, faded(theme.panel, 0.6));
        }
        if (preview.track().stopped()) {
            const double stop = xOf(static_cast<double>(preview.track().known()) / preview.stepRate());
            painter.fillRect(QRectF(stop, Layout::rulerHeight, layout.size.width(), lanes.height()),
                             QBrush(faded(theme.error, 0.6), Qt::BDiagPattern));
        }
        if (const std::optional<Range>& loop = preview.loop()) {
            const QRectF range(QPointF(xOf(loop->min), 0), QPointF(xOf(loop->max), lanes.bottom()));
            painter.fillRect(range, faded(theme.warning, 0.1));
            painter.fillRect(QRectF(range.left(), 0, range.width(), 3), theme.warning);
            for (const double x : {range.left() - 2, range.right() - 2})
                painter.fillRect(QRectF(x, 0, 5, Layout::rulerHeight), theme.warning);
        }
        const double x = xOf(preview.seconds());
        painter.fillRect(QRectF(x, 8, 1, lanes.height()), theme.text);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.text);
        painter.drawPolygon(QPolygonF(QList<QPointF>{{-5, 8}, {6, 8}, {6, 15}, {0.5, 22}, {-5, 15}}).translated(x, 0));
    }
};

} // namespace

void paintTimeline(const TrackPainter& tracks, const Analysis& analysis, const Ratings& ratings,
                   const QString& emptyText)
{
    TimelinePainter{tracks, analysis, ratings}.paint(emptyText);
}

} // namespace graze
