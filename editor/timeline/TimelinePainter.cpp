#include "editor/timeline/TimelinePainter.h"

#include "core/io/Translate.h"
#include "core/profile/Stage.h"
#include "editor/timeline/ClipTimes.h"
#include "editor/timeline/DifficultyStrip.h"
#include "editor/timeline/PhaseStrip.h"
#include "editor/timeline/RoomStrip.h"
#include "editor/widgets/Style.h"

#include <QCoreApplication>

namespace graze {
namespace {

using Layout = TimelineLayout;

struct TimelinePainter {
    Q_DECLARE_TR_FUNCTIONS(Timeline)

public:
    QPainter& painter;
    const Layout& layout;
    const Document& document;
    const Preview& preview;
    const Analysis& analysis;
    const Ratings& ratings;
    const Profile& profile = document.profile();
    const Theme& theme = currentTheme();
    const QRectF lanes{Layout::headerWidth, 0, layout.size.width() - Layout::headerWidth, layout.size.height()};

    void paint() const
    {
        painter.fillRect(QRectF({}, layout.size), theme.panel);
        painter.fillRect(lanes.adjusted(0, Layout::rulerHeight, 0, 0), theme.field);
        painter.setFont(sizedFont(11));
        paintRuler();
        paintGraph();
        DifficultyStrip{layout, ratings.report()}.paint(painter);
        paintRoomStrip(painter, layout, analysis);
        PhaseStrip{layout, document, preview}.paint(painter);
        painter.setFont(sizedFont(12));
        for (std::size_t i = layout.rowAt(layout.rowsTop);
             i < profile.timeline.size() && i <= layout.rowAt(layout.size.height()); ++i)
            paintRow(i);
        painter.setClipRect(lanes);
        if (profile.timeline.empty()) {
            painter.setPen(theme.muted);
            painter.drawText(lanes.adjusted(0, layout.rowsTop, 0, 0), Qt::AlignCenter,
                             tr("No clips yet. Add an emitter, or drag a pattern here from the gallery."));
        }
        paintMarks();
    }

    static QString timeText(double seconds)
    {
        return tr("%1 s").arg(shown(numberText(std::round(seconds * 100) / 100)));
    }

    void paintRuler() const
    {
        painter.setClipRect(lanes);
        const double minor = layout.tick(8);
        const double major = layout.tick(56);
        for (int n = std::max(0, static_cast<int>(layout.secondsAt(0) / minor)); layout.xOf(n * minor) < lanes.right();
             ++n) {
            const double x = std::round(layout.xOf(n * minor));
            const bool labelled = n % qRound(major / minor) == 0;
            painter.fillRect(QRectF(x, Layout::rulerHeight - (labelled ? 12 : 4), 1, labelled ? 12 : 4),
                             labelled ? theme.muted : theme.border);
            if (!labelled)
                continue;
            painter.fillRect(QRectF(x, Layout::rulerHeight, 1, lanes.height()), faded(theme.border, 0.5));
            painter.setPen(theme.muted);
            painter.drawText(QPointF(x + 4, 14), timeText(n * minor));
        }
    }

    void paintGraph() const
    {
        const Track& track = preview.track();
        const std::uint32_t most = track.mostLive(0, never);
        const auto stepAt = [&](double x) {
            return static_cast<Step>(std::floor(layout.secondsAt(x) * preview.stepRate()));
        };
        const QColor fill = blended(theme.field, theme.accent, 0.5);
        for (int x = Layout::headerWidth; most > 0 && x < lanes.right(); ++x) {
            const double height = (Layout::graphHeight - 4.0) * track.mostLive(stepAt(x), stepAt(x + 1)) / most;
            painter.fillRect(QRectF(x, layout.difficultyStrip().top() - 1 - height, 1, height), fill);
        }
        painter.setClipping(false);
        painter.fillRect(QRectF(0, layout.difficultyStrip().top() - 1, layout.size.width(), 1), theme.border);
        painter.setPen(theme.muted);
        painter.drawText(
            QRectF(spacing::normal, Layout::rulerHeight, Layout::headerWidth - spacing::wide, Layout::graphHeight),
            Qt::AlignVCenter, tr("Live bodies, peak %L1").arg(most));
    }

    bool isSelected(std::size_t index) const
    {
        const Place selected = document.selection();
        return document.isSelected({Part::Clip, index}) ||
               (selected.part == Part::Emitter &&
                profile.emitters[selected.index].name == profile.timeline[index].emitter);
    }

    void paintButton(const QRectF& button, const QString& letter, bool on) const
    {
        painter.setPen(on ? theme.accent : theme.border);
        painter.setBrush(on ? QBrush(theme.accent) : QBrush());
        painter.drawRoundedRect(button.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.setPen(on ? theme.onAccent : theme.muted);
        painter.drawText(button, Qt::AlignCenter, letter);
    }

    void paintRow(std::size_t index) const
    {
        const Clip& clip = profile.timeline[index];
        const QRectF row = layout.row(index);
        const QRectF rows(0, layout.rowsTop, layout.size.width(), layout.size.height());
        const bool soloed = preview.soloed().contains(index);
        const bool silent = preview.soloed().empty() ? clip.muted : !soloed;
        const PainterScope scope(painter);
        painter.setClipRect(rows);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isSelected(index))
            painter.fillRect(row, faded(theme.accent, 0.16));
        const QRectF name(spacing::normal, row.top(), layout.muteButton(index).left() - spacing::wide, row.height());
        painter.setPen(silent ? theme.muted : theme.text);
        painter.drawText(name, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(nameOf(profile, {Part::Clip, index}).simplified(),
                                                          Qt::ElideRight, qRound(name.width())));
        paintButton(layout.muteButton(index), tr("M", "mute"), clip.muted);
        paintButton(layout.soloButton(index), tr("S", "solo"), soloed);
        painter.setClipRect(rows & lanes);
        paintBar(index, silent || !preview.startOf(index).comes);
    }

    void paintBar(std::size_t index, bool silent) const
    {
        const Clip& clip = profile.timeline[index];
        const Emitter* emitter = emitterOf(profile, clip);
        QColor color = emitter ? toQt(colorOf(profile.bodies[*indexOf(profile.bodies, emitter->body)])) : theme.muted;
        color.setAlpha(255);
        const ClipTimes times = timesOf(preview, clip, index, layout.length);
        const QRectF bar = layout.bar(layout.row(index), times.seconds);
        QPainterPath shape;
        if (!times.isEndless) {
            shape.addRoundedRect(bar, 4, 4);
        } else { // An endless clip ends in a point.
            shape.addPolygon(QList<QPointF>{bar.topLeft(),
                                            bar.topRight(),
                                            {bar.right() + 8, bar.center().y()},
                                            bar.bottomRight(),
                                            bar.bottomLeft(),
                                            bar.topLeft()});
        }
        const bool selected = document.isSelected({Part::Clip, index});
        painter.setBrush(silent ? QBrush() : QBrush(blended(theme.field, color, 0.38)));
        painter.setPen(QPen(selected ? theme.text : blended(color, theme.muted, silent ? 0.8 : 0.35), selected ? 2 : 1,
                            silent ? Qt::DashLine : Qt::SolidLine));
        painter.drawPath(shape);

        paintVolleys(index, bar, color);
        QString label = clip.duration ? tr("%1 to %2").arg(timeText(times.seconds.min), timeText(times.seconds.max))
                                      : tr("from %1").arg(timeText(clip.start));
        if (clip.after)
            label = tr("%1 after “%2”").arg(timeText(clip.start), shown(*clip.after).simplified());
        if (clip.mirror)
            label = tr("%1, mirrored").arg(label);
        if (clip.announce)
            label = tr("%1  “%2”").arg(label, shown(*clip.announce).simplified());
        // The words of a short bar go beside it.
        const bool fits =
            bar.width() > std::min(painter.fontMetrics().horizontalAdvance(label) + 10.0, lanes.right() - bar.right());
        const QRectF room = ((fits ? bar : QRectF(bar.topRight(), QPointF(lanes.right(), bar.bottom()))) & lanes)
                                .adjusted(6, 0, -4, -2);
        painter.setPen(silent || !fits ? theme.muted : theme.text);
        if (room.width() > 40)
            painter.drawText(room, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(label, Qt::ElideRight, qRound(room.width())));
    }

    /// A tick along the bar's foot for each.
    void paintVolleys(std::size_t index, const QRectF& bar, const QColor& color) const
    {
        const Schedule::ClipTimes& seen = preview.schedule().clips[index];
        double last = -infinity;
        for (const Step volley : seen.volleys) {
            const double x = std::round(layout.xOf(
                preview.startOf(index).seconds + preview.start().setup->seconds(volley - seen.first.value_or(volley))));
            if (x > last && x >= bar.left() - 1 && x <= bar.right())
                painter.fillRect(QRectF(last = x, bar.bottom() - 4, 1, 4), blended(color, theme.text, 0.4));
        }
    }

    void paintMarks() const
    {
        const auto xOf = [&](double seconds) {
            return std::round(std::clamp(layout.xOf(seconds), -100.0, lanes.right() + 100));
        };
        if (profile.rules.survive) { // The game is won here; nothing happens later.
            const QRectF after(xOf(*profile.rules.survive), Layout::rulerHeight, layout.size.width(), lanes.height());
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

void paintTimeline(QPainter& painter, const TimelineLayout& layout, const Document& document, const Preview& preview,
                   const Analysis& analysis, const Ratings& ratings)
{
    TimelinePainter{painter, layout, document, preview, analysis, ratings}.paint();
}

} // namespace graze
