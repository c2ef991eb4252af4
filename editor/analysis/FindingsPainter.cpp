#include "editor/analysis/FindingsPainter.h"

#include "core/draw/Painting.h"
#include "editor/Style.h"
#include "editor/analysis/Wording.h"

namespace graze {
namespace {

using Layer = Analysis::Layer;

/// Of the route, so much is drawn before and after the playhead.
constexpr double routeSeconds = 2;

/// Safe spots are hatched, so that colour is not all that tells the two regions apart.
void paintAreas(QPainter& painter, const QList<QRectF>& areas, Layer layer)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(layer == Layer::Reach ? faded(overlay::shot, 0.3) : faded(overlay::player, 0.22));
    painter.drawRects(areas);
    if (layer == Layer::SafeSpots) {
        painter.setBrush(QBrush(faded(overlay::player, 0.7), Qt::BDiagPattern));
        painter.drawRects(areas);
    }
}

void paintRegion(QPainter& painter, const Region& region, Layer layer)
{
    QList<QRectF> runs;
    for (int row = 0; row < region.cells.rows(); ++row) {
        for (int column = 0; column < region.cells.columns(); ++column) {
            const int first = column;
            while (column < region.cells.columns() && region.cells.has(column, row))
                ++column;
            if (column > first)
                runs << QRectF(toQt(region.corner) + QPointF(first, row) * region.cell,
                               QSizeF(column - first, 1) * region.cell);
        }
    }
    paintAreas(painter, runs, layer);
}

void paintRoute(QPainter& painter, const Trace& trace, Step playhead, Step steps)
{
    const Step last = std::ssize(trace.positions) - 1;
    const auto stretch = [&](Step from, Step to) {
        QPainterPath path(toQt(trace.positions[std::clamp<Step>(from, 0, last)]));
        for (Step k = std::max<Step>(from, 0); k <= std::min(to, last); ++k)
            path.lineTo(toQt(trace.positions[k]));
        return path;
    };
    strokeOverlay(painter, stretch(playhead - steps, playhead), overlay::hit, 1.25, Qt::DotLine);
    strokeOverlay(painter, stretch(playhead, playhead + steps), overlay::hit, 1.75);
    if (playhead <= last)
        strokeOverlay(painter, outlineOf(Shape::circle(trace.positions[playhead], 4 * pixelSize(painter))),
                      overlay::hit, 1.75);
}

} // namespace

void paintFindings(QPainter& painter, const Analysis& analysis, Step playhead)
{
    const Analysis::Findings& findings = analysis.findings();
    if (const Region* region = findings.reach && analysis.shows(Layer::Reach) ? findings.reach->at(playhead) : nullptr)
        paintRegion(painter, *region, Layer::Reach);
    if (findings.safeSpots && analysis.shows(Layer::SafeSpots))
        paintRegion(painter, findings.safeSpots->region, Layer::SafeSpots);
    if (!findings.trace().positions.empty() && analysis.shows(Layer::Route))
        paintRoute(painter, findings.trace(), playhead, analysis.question().start.stage->steps(routeSeconds));
}

QIcon swatchOf(Layer layer)
{
    QPixmap picture(32, 32);
    picture.setDevicePixelRatio(2);
    picture.fill(toQt(Canvas{}.background));
    QPainter painter(&picture);
    if (layer == Layer::Route) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(overlay::hit, 1.5));
        painter.drawPolyline(QPolygonF{{2, 12}, {7, 12}, {14, 4}});
    } else {
        paintAreas(painter, {QRectF(0, 0, 16, 16)}, layer);
    }
    return picture;
}

void paintRoomStrip(QPainter& painter, const TimelineLayout& layout, const Analysis& analysis)
{
    const PainterScope scope(painter);
    const Theme& theme = currentTheme();
    const Trace& trace = analysis.findings().trace();
    const QRectF strip = layout.roomStrip();
    const QRectF header(spacing::normal, strip.top(), TimelineLayout::headerWidth - spacing::wide, strip.height());
    const bool isTight = !trace.room.empty() && trace.leastRoom() < Trace::mostRoom;
    painter.setClipping(false);
    painter.fillRect(QRectF(0, strip.bottom() - 1, layout.size.width(), 1), theme.border);
    QFont font = painter.font();
    font.setUnderline(isTight);
    painter.setFont(font);
    painter.setPen(isTight ? theme.accent : theme.muted);
    painter.drawText(header, Qt::AlignVCenter,
                     isTight ? Wording::tr("Room, tightest %1 px").arg(QLocale().toString(trace.leastRoom(), 'f', 1))
                     : trace.room.empty() ? Wording::tr("Room on the route")
                                          : Wording::tr("Room, over %L1 px").arg(Trace::mostRoom));
    if (trace.room.empty())
        return;

    painter.setClipRect(strip);
    const Stage& stage = *analysis.question().start.stage;
    const Step last = std::ssize(trace.room) - 1;
    const auto stepAt = [&](int x) { return static_cast<Step>(std::floor(layout.secondsAt(x) * stage.stepRate)); };
    for (int x = TimelineLayout::headerWidth; x < strip.right() && stepAt(x) <= last; ++x) {
        if (stepAt(x) < 0)
            continue;
        const double room =
            *std::min_element(trace.room.begin() + stepAt(x), trace.room.begin() + std::min(stepAt(x + 1), last) + 1);
        // By the square root, since the last few pixels matter most.
        const double height = std::max(1.0, (strip.height() - 4) * std::sqrt(room / Trace::mostRoom));
        painter.fillRect(QRectF(x, strip.bottom() - 1 - height, 1, height),
                         room < 4 ? theme.warning : blended(theme.field, theme.muted, 0.6));
    }
    const Solution& solution = *analysis.findings().solution;
    if (solution.verdict != Verdict::Survivable) {
        const bool proved = solution.verdict == Verdict::Impossible;
        const double from = std::max(layout.xOf(stage.seconds(proved ? solution.by : last)), strip.left());
        painter.fillRect(
            QRectF(from, strip.top(), strip.width(), strip.height()),
            QBrush(proved ? theme.error : theme.warning, proved ? Qt::DiagCrossPattern : Qt::Dense7Pattern));
    }
    if (isTight) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme.panel);
        painter.setBrush(theme.accent);
        painter.drawPolygon(
            QPolygonF{{-6, 1}, {6, 1}, {0, 12}}.translated(layout.xOf(stage.seconds(trace.tightest)), strip.top()));
    }
}

} // namespace graze
